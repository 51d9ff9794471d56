# The all-rounder: a little of every attack.
format: 1
name: {en: Odds and ends, cs: Od každého kost}
cards:
  spine: 4
  ribcage: 3
  skull: 3
  bull-skull: 2
  rex-skull: 1
  femur: 2
  elephant-leg: 2
  frog-leg: 2
  hen-leg: 2
  table-leg: 1
  arm: 3
  crab-claw: 1
  saucepan: 1
  antlers: 1
  cursed-crown: 1
  club: 1
  scythe: 1
  milk: 4
  sore-loser: 2
  play-dead: 3
