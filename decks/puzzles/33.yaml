format: 1
name: {en: Divide and survive, cs: Rozděl a přežij}
level: 3
teaches: [spells]
hint:
  en: Cut where it spoils the most neighbours.
  cs: Řízni tam, kde to pokazí nejvíc sousedů.
goal: survive
attack: face
you:
  lives: 7
  hand: [dumplings, loose-screw, loose-screw]
  skeletons:
    - card: bull-skull
      parts:
        - spider-leg
opponent:
  lives: 9
  skeletons:
    - card: hula-hips
      parts:
        - sulky-skull
        - card: swan-neck
          parts:
            - sulky-skull
        - card: boxer-arm
          parts:
            - card: gossip-skull
              parts:
                - swan-neck
                - card: gossip-skull
                  parts:
                    - swan-neck
        - card: hula-hips
          parts:
            - stork-leg
