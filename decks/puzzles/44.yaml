format: 1
name: {en: Pay the piper, cs: Jak krysař píská}
level: 5
teaches: [links]
hint:
  en: The piper helps every skeleton but his own.
  cs: Krysař pomáhá všem kostlivcům kromě sebe.
goal: win
you:
  lives: 12
  hand: [crawling-hand, pied-pipe, rat-skull]
  skeletons:
    - card: wind-up-teeth
      parts:
        - rat-skull
    - wind-up-teeth
    - rat-skull
opponent:
  lives: 5
  skeletons:
    - card: hula-hips
      parts:
        - card: broad-shoulders
          parts:
            - sulky-skull
        - gossip-skull
