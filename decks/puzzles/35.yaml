format: 1
name: {en: The dear departed, cs: Drazí zesnulí}
level: 3
teaches: [paying]
hint:
  en: The widow counts every neighbour that she loses.
  cs: Vdova počítá každého souseda, o kterého přijde.
goal: win
attack: face
you:
  lives: 2
  hand: [funny-bone, holy-relic]
  discard: [holy-relic]
  skeletons:
    - card: open-coffin
      counters: 1
      parts:
        - widow-skull
        - {card: funeral-wreath, side: front}
opponent:
  lives: 2
  skeletons:
    - wind-up-teeth
    - rat-skull
