format: 1
name: {en: The dog and the saw, cs: Pes a pilka}
level: 4
teaches: [spells, swaps]
hint:
  en: Leave them only light pieces, and find a leg to jump with.
  cs: Nech soupeři jen lehké kusy a sežeň si nohu na skok.
goal: win
you:
  lives: 12
  hand: [ball-and-chain, femur, loose-screw, stray-dog]
  skeletons:
    - card: sawhorse
      parts:
        - card: magpie-skull
          parts:
            - card: surgeon-arm
              parts:
                - bone-saw
        - beaver-skull
        - beaver-skull
opponent:
  lives: 7
  skeletons:
    - card: dachshund-back
      parts:
        - dachshund-back
        - flail-tail
    - card: ostrich-skull
      parts:
        - baby-rattle
