# The armoured turtle: sit tight, and let them break their teeth.
format: 1
name: {en: Home guard, cs: Domobrana}
cards:
  spine: 1
  ribcage: 2
  turtle-shell: 4
  snake-spine: 1
  giraffe-neck: 1
  croc-tail: 1
  skull: 3
  bull-skull: 2
  vampire-skull: 2
  kangaroo-leg: 1
  frog-leg: 2
  table-leg: 2
  gorilla-arm: 3
  crab-claw: 2
  lizard-tail: 1
  saucepan: 1
  coffin-lid: 1
  scythe: 2
  tin-opener: 1
  shield: 2
  milk: 2
  sore-loser: 2
  play-dead: 1
