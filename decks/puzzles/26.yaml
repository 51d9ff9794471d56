format: 1
name: {en: Tooth fairy, cs: Víla Zubnička}
level: 3
teaches: [swaps]
hint:
  en: A card may be swapped for its own twin.
  cs: Kartu smíš vyměnit i za úplně stejnou.
goal: survive
you:
  lives: 4
  hand: [bad-wig, milk-tooth, moth-wing, tadpole-head, tadpole-head]
  skeletons:
    - milk-tooth
opponent:
  lives: 12
  skeletons:
    - card: chrysalis
      parts:
        - card: frog-prince
          counters: 2
          parts:
            - tadpole-head
        - locust-leg
