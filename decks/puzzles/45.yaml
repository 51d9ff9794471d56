format: 1
name: {en: Village dance, cs: Vesnická tancovačka}
level: 5
teaches: [links]
hint:
  en: Every bone here has a favourite neighbour.
  cs: Každá kost tu má svého oblíbeného souseda.
goal: win
you:
  lives: 12
  hand: [duct-tape, femur, femur, gossip-skull]
  skeletons:
    - card: broad-shoulders
      parts:
        - boxer-arm
        - card: hula-hips
          parts:
            - card: stork-leg
              parts:
                - hula-hips
            - stork-leg
opponent:
  lives: 6
  skeletons:
    - card: beaver-skull
      parts:
        - card: wishbone
          parts:
            - card: sawhorse
              parts:
                - wishbone
            - sawhorse
