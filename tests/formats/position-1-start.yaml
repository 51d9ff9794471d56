format: 1
include: [deck-1-shapes.yaml]
turn: defender
attack: face
attacker:
  lives: 9
  skeletons:
    - card: whale-spine
      parts: [{card: coral-rib, counters: 1}, {card: starfish-arm, parts: [harpoon]}]
  hand: [davy-jones-locker, siren-song]
  pile: [flipper]
  discard: [tentacle, fishbone]
defender:
  skeletons: [{card: narwhal-skull, parts: [barnacles]}]
