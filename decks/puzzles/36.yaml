format: 1
name: {en: Bin day, cs: Svoz popelnic}
level: 3
teaches: [links, swaps]
hint:
  en: A bone that is swapped in may link to your other skeletons.
  cs: I kost, která přišla výměnou, se smí spojit s tvými dalšími kostlivci.
goal: win
you:
  lives: 12
  hand: [dustbin, wind-up-teeth]
  skeletons:
    - card: wind-up-teeth
      parts:
        - card: rat-skull
          parts:
            - card: rat-tail
              parts:
                - card: crawling-hand
                  parts:
                    - card: dustbin
                      parts:
                        - wind-up-teeth
            - ripe-cheese
    - rat-tail
opponent:
  lives: 5
  skeletons:
    - card: ear-anvil
      parts:
        - card: puffer-head
          parts:
            - card: cartwheel
              parts:
                - flea-leg
