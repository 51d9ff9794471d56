format: 1
name: {en: Watch your back, cs: Kryj si záda}
level: 1
teaches: [sides]
hint:
  en: They have more legs than you.
  cs: Soupeř má víc nohou než ty.
goal: survive
you:
  lives: 2
  hand: [femur, helping-hand, skyrocket]
  skeletons:
    - card: hula-hips
      parts:
        - hula-hips
        - gossip-skull
opponent:
  lives: 12
  skeletons:
    - card: hula-hips
      parts:
        - sulky-skull
        - card: pogo-stick
          parts:
            - card: gossip-skull
              parts:
                - swan-neck
        - stork-leg
