format: 1
name: {en: Moulting season, cs: Línání}
level: 4
teaches: [swaps]
hint:
  en: A swap can win you a second light part.
  cs: Výměnou můžeš získat druhý lehký prvek.
goal: win
you:
  lives: 12
  hand: [locust-leg, locust-leg, tadpole-head, wardrobe]
  skeletons:
    - card: chrysalis
      parts:
        - milk-tooth
opponent:
  lives: 3
  skeletons:
    - card: hedgehog-back
      parts:
        - pumpkin
