format: 1
name: {en: Good neighbours, cs: Dobří sousedé}
description:
  en: Every bone has a favourite neighbour. Good for a first game.
  cs: Každá kost má svého oblíbeného souseda. Hodí se na první hru.
cards:
  broad-shoulders: 4
  hula-hips: 4
  swan-neck: 3
  femur: 4
  sulky-skull: 3
  gossip-skull: 4
  boxer-arm: 4
  stork-leg: 4
  rolling-pin: 2
  woolly-scarf: 3
  beer-mug: 1
  helping-hand: 4
