format: 1
name: {en: Sunday lunch, cs: Nedělní oběd}
level: 1
teaches: [spells]
hint:
  en: A jump hits with your weight, but your legs must lift it.
  cs: Skok bolí podle tvé váhy, ale nohy ji musí zvednout.
goal: win
you:
  lives: 12
  hand: [carp-head, dino-hip, dumplings, frog-leg, play-dead]
  skeletons:
    - card: whale-rib
      parts:
        - vampire-skull
        - card: kangaroo-leg
          parts:
            - bedspring
opponent:
  lives: 5
  skeletons:
    - card: ear-anvil
      parts:
        - flea-leg
    - card: cartwheel
      parts:
        - flea-leg
