format: 1
name: {en: Crack the whip, cs: Práskni bičem}
level: 3
teaches: [links]
hint:
  en: The further from the head, the harder it swings.
  cs: Čím dál od hlavy, tím větší švih.
goal: win
you:
  lives: 12
  hand: [baby-rattle, flail-tail]
  skeletons:
    - card: dachshund-back
      parts:
        - earthworm
        - card: dachshund-back
          parts:
            - caterpillar-leg
opponent:
  lives: 3
  skeletons:
    - card: turtle-shell
      parts:
        - turtle-shell
