format: 1
name: {en: Make a wish, cs: Něco si přej}
level: 4
teaches: [links, swaps]
hint:
  en: The wishbone wants every joint filled. Fill them before it comes.
  cs: Kostička přání chce mít všechny klouby plné. Zaplň je, než přijde.
goal: win
you:
  lives: 5
  hand: [butterfingers, coat-rack, sawhorse, surgeon-arm, wishbone]
  skeletons:
    - card: sawhorse
      parts:
        - card: magpie-skull
          parts:
            - card: surgeon-arm
              parts:
                - bone-saw
        - card: beaver-skull
          parts:
            - swan-neck
opponent:
  lives: 7
  skeletons:
    - wind-up-teeth
    - wind-up-teeth
    - card: rat-skull
      parts:
        - rat-tail
    - dustbin
