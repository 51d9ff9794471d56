format: 1
name: {en: The grieving widow, cs: Truchlící pozůstalá}
level: 2
teaches: [links]
hint:
  en: You can win with no attack at all.
  cs: Vyhrát se dá i úplně bez útoku.
goal: win
you:
  lives: 12
  hand: [holy-relic, zombie-hand]
  skeletons:
    - sexton-skull
    - widow-skull
opponent:
  lives: 1
  skeletons:
    - card: cartwheel
      parts:
        - carp-head
