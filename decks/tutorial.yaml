# The tutorial's deck. The pupil draws it from the top, and the bot from the bottom.
format: 1
name: {en: First steps, cs: První krůčky}
cards:
  bull-skull: 1
  frog-leg: 1
  dino-hip: 1
  skull: 1
  gorilla-arm: 1
  tin-opener: 1
  dumplings: 1
  stray-dog: 7  # No tail is in sight, so a turn comes with nothing to play, and teaches the exchange.
  kangaroo-leg: 2
  scythe: 1
  arm: 1
  horse-leg: 1
  dentures: 1
  crab-claw: 1
  antlers: 1
  table-leg: 1
  rex-skull: 1
  ribcage: 1
