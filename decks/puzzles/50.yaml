format: 1
name: {en: A lucky break, cs: Kostička pro štěstí}
level: 4
teaches: [links, swaps]
hint:
  en: Swap in a bone with a joint to spare, and use that joint.
  cs: Výměnou nasaď kost, které zbude kloub, a ten využij.
goal: win
you:
  lives: 12
  hand: [ball-and-chain, beaver-skull, rust, stray-dog, wishbone]
  skeletons:
    - card: beaver-skull
      parts:
        - card: surgeon-arm
          parts:
            - femur
    - card: hen-leg
      parts:
        - magpie-skull
opponent:
  lives: 6
  skeletons:
    - card: centipede-back
      parts:
        - hen-leg
        - card: centipede-back
          parts:
            - skull
    - table-leg
