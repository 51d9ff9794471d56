# The trickster: everything falls off, and it is always the other one who gets hurt.
format: 1
name: {en: Sore losers, cs: Zlá krev}
cards:
  coat-rack: 3
  snake-spine: 2
  ribcage: 2
  carp-head: 3
  cat-skull: 2
  bull-skull: 2
  horse-leg: 4
  frog-leg: 1
  arm: 1
  funny-bone: 3
  lizard-tail: 1
  wasp-nest: 2
  cursed-crown: 2
  balloon: 1
  shovel: 1
  beer-mug: 1
  scythe: 1
  red-tape: 2
  stray-dog: 2
  sore-loser: 2
  milk: 1
  banana-skin: 1
