format: 1
name: {en: Dig up the saint, cs: Vykopej světce}
level: 3
teaches: [links, spells]
hint:
  en: Look through what you have already lost.
  cs: Podívej se, co už máš odhozené.
goal: win
you:
  lives: 12
  hand: [exhumation, sexton-skull]
  discard: [holy-relic]
  skeletons:
    - card: open-coffin
      counters: 1
      parts:
        - widow-skull
        - funny-bone
opponent:
  lives: 3
  skeletons:
    - card: broad-shoulders
      parts:
        - stork-leg
