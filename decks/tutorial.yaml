# The tutorial's deck. It is dealt as listed, so the first eight cards are the first hand.
format: 1
name: {en: First steps, cs: První krůčky}
cards:
  spine: 1
  skull: 1
  kangaroo-leg: 1
  arm: 1
  crab-claw: 1
  saucepan: 1
  club: 1
  milk: 1
  horse-leg: 2
  antlers: 1
  scythe: 1
  dino-hip: 2
  frog-leg: 2
  pumpkin: 2
  dentures: 2
