format: 1
name: {en: Coronation, cs: Korunovace}
level: 4
teaches: [swaps]
hint:
  en: Swap the cocoon, and spend the play that it gives you.
  cs: Vyměň kuklu a využij kost, kterou pak smíš zahrát navíc.
goal: win
you:
  lives: 12
  hand: [cursed-crown, frog-prince, peg-leg, red-tape, tadpole-head]
  skeletons:
    - card: chrysalis
      counters: 2
      parts:
        - {card: frog-prince, counters: 2}
        - milk-tooth
        - frog-leg
opponent:
  lives: 6
  skeletons:
    - card: rex-skull
      parts:
        - hen-leg
        - card: spine
          parts:
            - skull
        - antlers
