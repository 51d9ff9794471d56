# The trickster: everything falls off, and it is always the other one who gets hurt.
format: 1
name: {en: Sore losers, cs: Zlá krev}
cards:
  snake-spine: 4
  coat-rack: 3
  skull: 1
  hen-skull: 1
  cat-skull: 1
  carp-head: 4
  bull-skull: 2
  horse-leg: 3
  spider-leg: 1
  arm: 2
  funny-bone: 3
  cursed-crown: 1
  dentures: 2
  wasp-nest: 2
  balloon: 1
  scythe: 2
  stray-dog: 1
  milk: 2
  sore-loser: 4
