format: 1
name: {en: Something smells, cs: Něco tu smrdí}
level: 5
teaches: [links, spells]
hint:
  en: Take their legs away, get through their armour, and count your own legs.
  cs: Podraz soupeři nohy, proraz mu obranu a nezapomeň na vlastní nohy.
goal: win
you:
  lives: 12
  hand: [banana-skin, cockroach-leg, ripe-cheese, wind-up-teeth]
  skeletons:
    - card: rat-king
      parts:
        - rat-tail
        - crawling-hand
        - rat-tail
opponent:
  lives: 7
  skeletons:
    - card: hedgehog-back
      parts:
        - {card: skyrocket, side: front}
        - carp-head
        - ear-anvil
        - flea-leg
