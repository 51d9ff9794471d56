# The heavy jumper: put on weight, get it off the ground, land on someone.
format: 1
name: {en: Falling rocks, cs: Padající kamení}
cards:
  dino-hip: 3
  whale-rib: 2
  spine: 1
  rex-skull: 2
  pumpkin: 3
  skull: 1
  cat-skull: 2
  kangaroo-leg: 4
  elephant-leg: 1
  frog-leg: 4
  bat-wing: 2
  lizard-tail: 1
  tombstone: 2
  bedspring: 2
  wasp-nest: 2
  coffin-lid: 1
  dumplings: 2
  milk: 2
  sore-loser: 2
  night-shift: 1
