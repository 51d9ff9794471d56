# The many-legged runner: get round the back, where the armour is not.
format: 1
name: {en: Leg day, cs: Nohy na ramena}
cards:
  spine: 1
  centipede-back: 4
  skull: 2
  hen-skull: 1
  bull-skull: 1
  rex-skull: 3
  vampire-skull: 1
  horse-leg: 2
  frog-leg: 1
  hen-leg: 4
  spider-leg: 3
  table-leg: 1
  antlers: 2
  dentures: 1
  sandal: 2
  milk: 2
  sore-loser: 1
  play-dead: 3
  banana-skin: 1
  dumplings: 1
  danse-macabre: 3
