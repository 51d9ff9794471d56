format: 1
name: {en: A leg for a leg, cs: Nohu za nohu}
level: 3
teaches: [links, paying]
hint:
  en: Pay with what you can steal back.
  cs: Zaplať tím, co si můžeš ukrást zpátky.
goal: win
attack: face
you:
  lives: 1
  hand: [loose-screw, magpie-skull, surgeon-arm]
  skeletons:
    - card: beaver-skull
      parts:
        - table-leg
        - card: femur
          parts:
            - wishbone
opponent:
  lives: 4
  skeletons:
    - card: table-leg
      parts:
        - card: bull-skull
          parts:
            - antlers
