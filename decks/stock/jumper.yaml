format: 1
name: {en: Falling rocks, cs: Padající kamení}
description:
  en: Put on weight, and get it off the ground.
  cs: Naber váhu a dostaň ji do vzduchu.
cards:
  spine: 2
  dino-hip: 2
  whale-rib: 3
  carp-head: 2
  pumpkin: 3
  bull-skull: 1
  vampire-skull: 2
  femur: 4
  elephant-leg: 1
  kangaroo-leg: 4
  frog-leg: 1
  bat-wing: 1
  saucepan: 3
  tombstone: 1
  wasp-nest: 1
  bedspring: 1
  balloon: 1
  milk: 2
  play-dead: 2
  night-shift: 2
  dumplings: 1
