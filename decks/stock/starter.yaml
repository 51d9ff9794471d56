# The all-rounder: a little of every attack.
format: 1
name: {en: Odds and ends, cs: Od každého kost}
cards:
  spine: 3
  ribcage: 2
  coat-rack: 1
  dino-hip: 1
  skull: 3
  cat-skull: 2
  bull-skull: 2
  femur: 3
  horse-leg: 2
  frog-leg: 2
  arm: 2
  gorilla-arm: 1
  funny-bone: 1
  lizard-tail: 1
  saucepan: 1
  antlers: 1
  grave-candle: 1
  wasp-nest: 1
  club: 1
  scythe: 1
  shield: 1
  milk: 2
  sore-loser: 2
  play-dead: 1
  stray-dog: 1
  night-shift: 1
