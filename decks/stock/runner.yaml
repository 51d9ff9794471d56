# The many-legged runner: get round the back, where the armour is not.
format: 1
name: {en: Leg day, cs: Nohy na ramena}
cards:
  centipede-back: 4
  snake-spine: 2
  hen-skull: 2
  skull: 3
  carp-head: 2
  bull-skull: 1
  horse-leg: 3
  femur: 2
  hen-leg: 3
  spider-leg: 2
  gorilla-arm: 1
  funny-bone: 2
  antlers: 2
  dentures: 2
  sandal: 1
  danse-macabre: 2
  banana-skin: 1
  milk: 2
  sore-loser: 2
  glue: 1
