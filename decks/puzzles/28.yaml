format: 1
name: {en: From the hips, cs: Hezky v bocích}
level: 3
teaches: [links]
hint:
  en: The hips strike from behind with each leg linked to them.
  cs: Pánev přidá k útoku zezadu za každou nohu, která je na ní.
goal: win
you:
  lives: 12
  hand: [boxer-arm, hula-hips, stork-leg, sulky-skull]
  skeletons:
    - card: broad-shoulders
      parts:
        - sulky-skull
opponent:
  lives: 3
  skeletons:
    - dustbin
    - cat-skull
