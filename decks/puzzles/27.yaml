format: 1
name: {en: Reunion, cs: Šťastné shledání}
level: 3
teaches: [links, spells]
hint:
  en: Keep both halves, and put something heavy between them.
  cs: Nech si obě půlky a dej mezi ně něco těžkého.
goal: win
attack: face
you:
  lives: 2
  hand: [dino-hip, kangaroo-leg, night-shift, play-dead, saucepan]
  skeletons:
    - kangaroo-leg
    - vampire-skull
opponent:
  lives: 3
  skeletons:
    - card: beaver-skull
      parts:
        - wishbone
