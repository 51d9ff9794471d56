format: 1
name: {en: Windfall, cs: Ježek s jablíčkem}
level: 3
teaches: [links, sides]
hint:
  en: Where does a hedgehog carry its apple?
  cs: Kde nosí ježek jablíčko?
goal: win
you:
  lives: 12
  hand: [cartwheel, windfall-apple]
  skeletons:
    - card: hedgehog-back
      parts:
        - puffer-head
opponent:
  lives: 3
  skeletons:
    - card: chrysalis
      parts:
        - milk-tooth
