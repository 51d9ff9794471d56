format: 1
name: {en: A king needs subjects, cs: Král bez poddaných}
level: 2
teaches: [links]
hint:
  en: Sometimes the best link is none.
  cs: Někdy je nejlepší nespojovat nic.
goal: win
you:
  lives: 12
  hand: [banana-skin, crawling-hand, rat-king, rat-tail]
  skeletons:
    - card: rat-king
      parts:
        - rat-skull
opponent:
  lives: 3
  skeletons:
    - wind-up-teeth
    - cockroach-leg
