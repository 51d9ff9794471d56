# The heavy jumper: put on weight, get it off the ground, land on someone.
format: 1
name: {en: Falling rocks, cs: Padající kamení}
cards:
  spine: 1
  dino-hip: 3
  snake-spine: 1
  whale-rib: 3
  hen-skull: 2
  carp-head: 2
  pumpkin: 3
  rex-skull: 2
  elephant-leg: 1
  kangaroo-leg: 4
  frog-leg: 4
  bat-wing: 2
  tombstone: 2
  wasp-nest: 2
  bedspring: 1
  milk: 2
  sore-loser: 2
  night-shift: 1
  dumplings: 2
