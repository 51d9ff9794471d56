format: 1
name: {en: Good riddance, cs: Pryč s tím}
level: 4
teaches: [links, paying]
hint:
  en: Paying is also a way to get rid of things.
  cs: Placením se dá i leččeho zbavit.
goal: win
attack: face
you:
  lives: 3
  hand: [pied-pipe, rat-skull, tin-opener]
  skeletons:
    - card: wind-up-teeth
      parts:
        - ball-and-chain
        - card: dustbin
          parts:
            - rat-skull
    - rat-tail
opponent:
  lives: 4
  skeletons:
    - card: beaver-skull
      parts:
        - beaver-skull
        - wishbone
