format: 1
name: {en: Home guard, cs: Domobrana}
description:
  en: Armour first, questions later.
  cs: Nejdřív brnění, potom otázky.
cards:
  turtle-shell: 4
  centipede-back: 1
  snake-spine: 1
  giraffe-neck: 3
  croc-tail: 1
  skull: 1
  bull-skull: 2
  rex-skull: 2
  vampire-skull: 1
  hen-leg: 1
  table-leg: 2
  gorilla-arm: 2
  crab-claw: 1
  lizard-tail: 1
  saucepan: 2
  antlers: 4
  coffin-lid: 2
  scythe: 2
  shield: 1
  play-dead: 3
  banana-skin: 3
