# The many-legged runner: get round the back, where the armour is not.
format: 1
name: {en: Leg day, cs: Nohy na ramena}
cards:
  centipede-back: 4
  snake-spine: 2
  skull: 2
  hen-skull: 3
  carp-head: 1
  bull-skull: 3
  horse-leg: 3
  frog-leg: 1
  hen-leg: 2
  spider-leg: 4
  arm: 2
  lizard-tail: 2
  antlers: 2
  sandal: 2
  milk: 2
  sore-loser: 2
  danse-macabre: 3
