format: 1
name: {en: A change of coffin, cs: Z rakve do rakve}
level: 5
teaches: [links, paying, sides]
hint:
  en: Falling apart is no harm if you can put it together again.
  cs: Rozpadnout se nevadí, když to umíš zase složit.
goal: win
attack: face
you:
  lives: 1
  hand: [funeral-wreath, funeral-wreath, open-coffin, windfall-apple]
  skeletons:
    - card: open-coffin
      parts:
        - widow-skull
        - grave-foot
opponent:
  lives: 3
  skeletons:
    - card: ear-anvil
      parts:
        - puffer-head
