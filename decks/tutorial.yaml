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
  # A hand of spells brings a turn with no part to play, which teaches the exchange.
  milk: 1
  sore-loser: 1
  exhumation: 1
  danse-macabre: 1
  funeral-feast: 1
  stray-dog: 7  # The bot draws these too, and has no tail to aim them at.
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
