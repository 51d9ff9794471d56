format: 1
name: {en: Flea circus, cs: Bleší cirkus}
level: 5
teaches: [links]
hint:
  en: A flea jumps better with every end bone.
  cs: Blecha skáče líp s každou koncovou kostí.
goal: win
you:
  lives: 12
  hand: [ear-anvil, flea-leg, hedgehog-back, puffer-head, windfall-apple]
  skeletons:
    - card: hedgehog-back
      parts:
        - card: puffer-head
          parts:
            - flea-leg
        - cartwheel
opponent:
  lives: 8
  skeletons:
    - card: skull
      parts:
        - rex-skull
        - card: hen-leg
          parts:
            - sandal
