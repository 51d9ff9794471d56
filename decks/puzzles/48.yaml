format: 1
name: {en: King of the rats, cs: Král kanálů}
level: 5
teaches: [spells]
hint:
  en: Keep every part, and then find a way behind them.
  cs: Nech si všechny prvky a pak se dostaň soupeři za záda.
goal: win
attack: jump
you:
  lives: 7
  hand: [cockroach-leg, every-rat, rat-king, rat-tail, ripe-cheese]
  skeletons:
    - card: wind-up-teeth
      parts:
        - card: rat-tail
          parts:
            - rat-tail
opponent:
  lives: 5
  skeletons:
    - card: hula-hips
      parts:
        - sulky-skull
        - kangaroo-leg
        - boxer-arm
