format: 1
name: {en: Anvil from above, cs: Kovadlina z nebe}
level: 2
teaches: [sides]
hint:
  en: An anvil weighs most at the end, and then it needs a push.
  cs: Kovadlinka váží nejvíc na konci, a pak potřebuje postrčit.
goal: win
you:
  lives: 12
  hand: [ear-anvil, pumpkin, skyrocket, skyrocket]
  skeletons:
    - card: hedgehog-back
      parts:
        - card: puffer-head
          parts:
            - cartwheel
            - flea-leg
opponent:
  lives: 5
  skeletons:
    - card: spine
      parts:
        - tombstone
        - whale-rib
        - balloon
