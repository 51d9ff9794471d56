format: 1
name: {en: Kiss the frog, cs: Polib žábu}
level: 2
teaches: [swaps]
hint:
  en: A prince is stronger swapped in than played.
  cs: Princ je silnější, když přijde výměnou.
goal: win
you:
  lives: 12
  hand: [bad-wig, frog-prince, frog-prince, peg-leg]
  skeletons:
    - card: chrysalis
      counters: 1
      parts:
        - frog-leg
opponent:
  lives: 4
  skeletons:
    - card: hedgehog-back
      parts:
        - flea-leg
