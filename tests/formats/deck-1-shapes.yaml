format: 1
name: Sea monsters
cards:
  sea-head: {count: 4, kind: fragile, tags: [head, hand], joints: 3, attack: 2}
  whale-spine:
    kind: heavy
    tags: [trunk]
    joints: 4
    weight: 4
    effects: [{do: boost, stat: weight, amount: -1, per: {where: linked}}]
  shark-skull:
    kind: fragile
    tags: [head]
    joints: 1
    effects: [{do: boost, stat: attack, amount: 2, if: enemy-hurt}]
  kraken-mantle:
    kind: heavy
    tags: [head]
    joints: 8
    effects:
      - {do: admit, match: tentacle}
      - {do: boost, stat: attack, per: {is: tentacle, where: linked}}
  narwhal-skull:
    kind: fragile
    tags: [head]
    joints: 1
    attack: 4
    effects: [{do: ignore, match: accessory, attack: face}]
  flipper:
    kind: fragile
    tags: [leg]
    joints: 1
    carries: 6
    effects: [{do: boost, stat: legs, needs: {is: flipper, other: true}}]
  king-crab-claw:
    kind: fragile
    joints: 1
    effects: [{when: hit, do: destroy, match: item, pick: choose}]
  hydra-neck:
    kind: heavy
    joints: 3
    effects: [{when: neighbour-lost, about: head, do: fetch, match: head}]
  coral-rib:
    kind: fragile
    joints: 2
    effects:
      - {when: turn, do: add-counter, up_to: 3}
      - {do: boost, stat: defence, per: {count: counters}}
  anglerfish-skull:
    kind: fragile
    tags: [head]
    joints: 1
    effects: [{do: forbid, target: opponent, attack: rear}]
  tentacle:
    kind: fragile
    joints: 2
    effects: [{do: boost, stat: attack, per: {is: tentacle, where: chain}}]
  eel-vertebra:
    kind: fragile
    joints: 2
    effects: [{when: paid, do: hurt}]
  starfish-arm:
    kind: fragile
    tags: [hand]
    joints: 1
    effects: [{when: lost, do: return, target: self}]
  stingray-tail:
    kind: fragile
    joints: 2
    effects: [{when: attacked, attack: rear, do: hurt, amount: 2, needs: {where: self, shape: end}}]
  fishbone:
    kind: fragile
    joints: 2
    effects: [{do: free-play}]
  swim-bladder:
    kind: accessory
    attaches_to: [bone]
    weight: -3
    effects: [{do: forbid, attack: jump}]
  barnacles:
    kind: accessory
    attaches_to: [bone]
    played_on: enemy
    weight: 3
  nautilus-shell:
    kind: accessory
    attaches_to: [bone]
    effects: [{do: absorb, amount: 3}]
  sea-anemone:
    kind: accessory
    attaches_to: [bone]
    effects: [{do: protect}]
  pearl:
    kind: item
    effects: [{when: turn-end, do: heal, if: no-attack}]
  trident:
    kind: item
    hands: 2
    attack: 5
  anchor:
    kind: item
    effects:
      - {do: boost, stat: jump-damage, amount: 3}
      - {do: forbid, attack: rear}
  harpoon:
    kind: item
    effects: [{when: use, cost: discard, do: steal, match: fragile}]
  tidal-wave:
    kind: spell
    effects: [{do: destroy, target: any-part, match: {is: fragile, shape: end}, pick: all}]
  siren-song:
    kind: spell
    cast: [attacked]
    effects:
      - {do: cancel}
      - {do: discard, target: opponent}
  davy-jones-locker:
    kind: spell
    effects:
      - {do: roll}
      - {do: recover, match: bone, per: {count: die, every: 2}}
