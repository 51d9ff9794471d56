format: 1
name: {en: Busy beavers, cs: Pilní bobři}
level: 2
teaches: [links, spells]
hint:
  en: A beaver likes the enemy in pieces.
  cs: Bobr má rád nepřítele na kusy.
goal: win
attack: jump
you:
  lives: 1
  hand: [beaver-skull, loose-screw, spring-pruning]
  skeletons:
    - card: beaver-skull
      parts:
        - magpie-skull
    - sulky-skull
opponent:
  lives: 5
  skeletons:
    - card: broad-shoulders
      parts:
        - kangaroo-leg
        - gossip-skull
