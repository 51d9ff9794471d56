format: 1
name: {en: Drink your milk, cs: Dopij to mléko}
level: 1
teaches: [spells]
hint:
  en: Every life counts, and against a jump so does every bit of weight.
  cs: Počítá se každý život, a proti skoku i každé deko.
goal: survive
you:
  lives: 2
  hand: [hen-leg, milk, sandal, sandal, sore-loser]
  skeletons:
    - card: horse-leg
      parts:
        - skull
opponent:
  lives: 12
  skeletons:
    - card: whale-rib
      parts:
        - vampire-skull
        - kangaroo-leg
    - carp-head
