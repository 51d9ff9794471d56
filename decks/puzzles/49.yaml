format: 1
name: {en: Metamorphosis, cs: Proměna za proměnou}
level: 5
teaches: [swaps]
hint:
  en: The wardrobe counts the swaps beside it, whatever comes in.
  cs: Almara počítá výměny vedle sebe, ať přijde cokoli.
goal: win
you:
  lives: 10
  hand: [bad-wig, bad-wig, locust-leg, moth-wing, moth-wing]
  skeletons:
    - card: wardrobe
      parts:
        - card: frog-prince
          counters: 2
          parts:
            - cursed-crown
        - tadpole-head
opponent:
  lives: 6
  skeletons:
    - card: chrysalis
      parts:
        - card: frog-prince
          counters: 2
          parts:
            - {card: bad-wig, side: front}
            - cursed-crown
