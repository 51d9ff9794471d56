format: 1
name: {en: Out of the cocoon, cs: Ven z kukly}
level: 1
teaches: [swaps]
hint:
  en: Some cards let you play another when they are swapped out.
  cs: Když některé karty vyměníš, smíš zahrát další.
goal: win
you:
  lives: 12
  hand: [cursed-crown, frog-prince, tadpole-head, tadpole-head, wardrobe]
  skeletons:
    - card: chrysalis
      parts:
        - milk-tooth
opponent:
  lives: 5
  skeletons:
    - card: rex-skull
      parts:
        - skull
        - spine
        - antlers
