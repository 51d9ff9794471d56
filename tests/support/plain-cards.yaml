# Cards for tests. They keep their numbers when the stock cards are tuned.
name: Plain bones
cards:
  trunk: {count: 4, name: Trunk, kind: heavy, tags: [trunk], joints: 4, weight: 2}
  stump: {count: 2, name: Stump, kind: heavy, joints: 1, weight: 5}
  rod: {count: 3, name: Rod, kind: fragile, joints: 2}
  head: {count: 5, name: Head, kind: fragile, tags: [head], joints: 1, weight: 1, attack: 2, text: It thinks.}
  leg: {count: 4, name: Leg, kind: heavy, tags: [leg], joints: 1, weight: 1, carries: 6, jumps: 4}
  paw: {count: 3, name: Paw, kind: fragile, tags: [hand], joints: 1, attack: 1}
  hat: {count: 2, name: Hat, kind: accessory, side_defence: 2, attaches_to: [head]}
  plate: {count: 2, name: Plate, kind: accessory, defence: 1, attaches_to: [trunk]}
  puff: {count: 1, name: Puff, kind: accessory, weight: -9, attaches_to: [bone]}
  sword: {count: 3, name: Sword, kind: item, attack: 3}
  tonic: {count: 2, name: Tonic, kind: spell, cast: [own-turn], effects: [{do: heal, amount: 2}]}
