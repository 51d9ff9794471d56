format: 1
name: {en: Odds and ends, cs: Od každého kost}
description:
  en: A little of every attack.
  cs: Od každého útoku trochu.
cards:
  spine: 3
  ribcage: 2
  snake-spine: 3
  skull: 3
  cat-skull: 1
  bull-skull: 1
  rex-skull: 1
  femur: 1
  horse-leg: 1
  frog-leg: 1
  hen-leg: 4
  spider-leg: 2
  arm: 2
  gorilla-arm: 2
  crab-claw: 1
  funny-bone: 1
  saucepan: 1
  antlers: 2
  club: 1
  scythe: 2
  milk: 2
  play-dead: 1
  banana-skin: 1
  night-shift: 1
