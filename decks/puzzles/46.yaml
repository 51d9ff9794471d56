format: 1
name: {en: Fireworks, cs: Ohňostroj}
level: 5
teaches: [sides, spells]
hint:
  en: Keep both bones, and point the rocket at them.
  cs: Nech si obě kosti a namiř rachejtli na soupeře.
goal: win
attack: face
you:
  lives: 1
  hand: [dustbin, every-rat, pied-pipe, skyrocket, wind-up-teeth]
  skeletons:
    - card: wind-up-teeth
      parts:
        - rat-tail
opponent:
  lives: 4
  skeletons:
    - card: ribcage
      parts:
        - hen-leg
        - skull
