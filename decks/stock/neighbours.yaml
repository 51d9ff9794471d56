format: 1
name: {en: Good neighbours, cs: Dobří sousedé}
description:
  en: Every bone has a favourite neighbour. Good for a first game.
  cs: Každá kost má svého oblíbeného souseda. Hodí se na první hru.
cards:
  broad-shoulders: 3
  hula-hips: 4
  swan-neck: 4
  femur: 3
  sulky-skull: 3
  gossip-skull: 3
  boxer-arm: 3
  stork-leg: 4
  rolling-pin: 2
  woolly-scarf: 3
  beer-mug: 1
  helping-hand: 4
  pogo-stick: 1
  duct-tape: 1
  kangaroo-leg: 1
