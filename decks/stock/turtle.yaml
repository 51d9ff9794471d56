# The armoured turtle: sit tight, and let them break their teeth.
format: 1
name: {en: Home guard, cs: Domobrana}
cards:
  spine: 1
  ribcage: 2
  turtle-shell: 4
  croc-tail: 1
  skull: 3
  bull-skull: 2
  vampire-skull: 2
  elephant-leg: 1
  hen-leg: 3
  table-leg: 2
  arm: 1
  gorilla-arm: 1
  crab-claw: 1
  antlers: 2
  cursed-crown: 1
  coffin-lid: 2
  scythe: 1
  shield: 1
  milk: 4
  play-dead: 3
  banana-skin: 2
