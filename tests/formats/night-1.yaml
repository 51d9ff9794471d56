format: 1
name: A short night
lives: 10
house: [fair-opening]
rivals: [rival-1.yaml, [rival-1.yaml, rival-1.yaml]]
cards:
  pebble: {name: Pebble, kind: fragile, joints: 1}
decks:
  - name: Pocket lint
    description: It is a start.
    cards: {skull: 4, arm: 3, spine: 2, pebble: 3}
finds:
  club: 2
  femur: 3
heirlooms:
  rex-skull: 1
