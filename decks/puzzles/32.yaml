format: 1
name: {en: From tadpole to prince, cs: Z pulce princem}
level: 3
teaches: [swaps]
hint:
  en: Play a card only to swap it away.
  cs: Zahraj kartu jen proto, aby šla vyměnit.
goal: win
you:
  lives: 12
  hand: [frog-prince, frog-prince, peg-leg, tadpole-head]
  skeletons:
    - chrysalis
opponent:
  lives: 4
  hand: [butterfingers]
  skeletons:
    - card: surgeon-arm
      parts:
        - femur
        - surgeon-arm
