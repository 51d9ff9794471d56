# The many-legged runner: get round the back, where the armour is not.
format: 1
name: {en: Leg day, cs: Nohy na ramena}
cards:
  dino-hip: 1
  centipede-back: 4
  coat-rack: 1
  skull: 3
  hen-skull: 1
  carp-head: 1
  bull-skull: 2
  elephant-leg: 1
  horse-leg: 2
  hen-leg: 4
  spider-leg: 2
  table-leg: 2
  funny-bone: 1
  antlers: 1
  cursed-crown: 1
  sandal: 1
  milk: 4
  play-dead: 2
  banana-skin: 4
  danse-macabre: 2
