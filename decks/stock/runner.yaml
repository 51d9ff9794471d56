format: 1
name: {en: Leg day, cs: Nohy na ramena}
description:
  en: Grow legs, and get round the back.
  cs: Nech si narůst nohy a oběhni soupeře.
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
