format: 1
name: {en: Good dog, cs: Hodný pejsek}
level: 2
teaches: [spells, swaps]
hint:
  en: Lighten their heaviest skeleton, and find a leg to jump with.
  cs: Odlehči soupeřova nejtěžšího kostlivce a sežeň si nohu na skok.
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
