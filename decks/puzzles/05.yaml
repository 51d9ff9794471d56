format: 1
name: {en: Safety in bulk, cs: "Čím těžší, tím líp"}
level: 1
teaches: [links]
hint:
  en: They will jump, and only your heaviest skeleton counts against that.
  cs: Soupeř skočí, a proti skoku se počítá jen tvůj nejtěžší kostlivec.
goal: survive
you:
  lives: 8
  hand: [frog-leg, spider-leg]
  skeletons:
    - card: centipede-back
      parts:
        - hen-leg
        - card: centipede-back
          parts:
            - skull
    - table-leg
opponent:
  lives: 12
  skeletons:
    - card: beaver-skull
      parts:
        - card: surgeon-arm
          parts:
            - femur
        - card: sawhorse
          parts:
            - card: magpie-skull
              parts:
                - hen-leg
            - surgeon-arm
