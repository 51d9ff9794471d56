format: 1
cards:
  trunk: {kind: heavy, joints: 4, weight: 3}
  head: {kind: fragile, tags: [head], joints: 1, weight: 1, attack: 2}
  leg: {kind: fragile, tags: [leg], joints: 1, weight: 1, carries: 10, jumps: 8}
  hand: {kind: fragile, tags: [hand], joints: 1, attack: 1}
  sword: {kind: item, weight: 1, attack: 4}
  lid: {kind: item, weight: 1, side_defence: 3}
  coat: {kind: accessory, attaches_to: [trunk], defence: 1}
attacker:
  - card: trunk
    parts:
      - head
      - leg
      - card: hand
        parts: [sword]
  - head
defender:
  - card: trunk
    parts:
      - coat
      - card: hand
        parts: [{card: lid, side: back}]
