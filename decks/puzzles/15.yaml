format: 1
name: {en: Taking wing, cs: Na křídlech můry}
level: 2
teaches: [links]
hint:
  en: A wing lifts only from a trunk.
  cs: Křídlo nese, jen když je na trupu.
goal: win
you:
  lives: 12
  hand: [milk-tooth, moth-wing, peg-leg, peg-leg, saucepan]
  skeletons:
    - card: chrysalis
      counters: 1
      parts:
        - tadpole-head
opponent:
  lives: 3
  skeletons:
    - card: hula-hips
      parts:
        - gossip-skull
