# The armoured turtle: sit tight, and let them break their teeth.
format: 1
name: {en: Home guard, cs: Domobrana}
cards:
  turtle-shell: 4
  ribcage: 2
  croc-tail: 1
  giraffe-neck: 1
  skull: 3
  vampire-skull: 2
  bull-skull: 2
  elephant-leg: 2
  femur: 1
  table-leg: 2
  arm: 2
  crab-claw: 1
  gorilla-arm: 2
  saucepan: 1
  coffin-lid: 2
  grave-candle: 1
  shield: 1
  tin-opener: 1
  scythe: 2
  play-dead: 2
  rust: 1
  milk: 2
  sore-loser: 2
