# The all-rounder: a little of every attack.
format: 1
name: {en: Odds and ends, cs: Od každého kost}
cards:
  spine: 4
  ribcage: 2
  coat-rack: 1
  skull: 4
  bull-skull: 3
  femur: 3
  horse-leg: 1
  frog-leg: 3
  arm: 3
  gorilla-arm: 2
  lizard-tail: 2
  saucepan: 1
  antlers: 1
  cursed-crown: 1
  club: 1
  scythe: 2
  stray-dog: 1
  milk: 2
  sore-loser: 2
  night-shift: 1
