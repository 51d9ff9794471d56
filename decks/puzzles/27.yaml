format: 1
name: {en: Moving day, cs: Stěhování}
level: 2
teaches: [links]
hint:
  en: Join everything, and make it as heavy as the leg can lift.
  cs: Spoj všechno a nalož tolik, s kolika noha ještě skočí.
goal: win
you:
  lives: 12
  hand: [bad-wig, milk-tooth, milk-tooth, wardrobe]
  skeletons:
    - frog-prince
    - locust-leg
opponent:
  lives: 5
  skeletons:
    - card: beaver-skull
      parts:
        - wishbone
