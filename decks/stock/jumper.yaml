# The heavy jumper: put on weight, get it off the ground, land on someone.
format: 1
name: {en: Falling rocks, cs: Padající kamení}
cards:
  spine: 2
  dino-hip: 4
  whale-rib: 1
  hen-skull: 1
  cat-skull: 1
  pumpkin: 3
  rex-skull: 2
  elephant-leg: 2
  kangaroo-leg: 4
  frog-leg: 2
  bat-wing: 2
  lizard-tail: 1
  coffin-lid: 1
  tombstone: 1
  wasp-nest: 2
  bedspring: 1
  milk: 4
  sore-loser: 1
  play-dead: 3
  dumplings: 2
