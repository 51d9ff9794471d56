format: 1
name: {en: Not on speaking terms, cs: Tichá domácnost}
level: 4
teaches: [links]
hint:
  en: Two sulky skulls must be kept well apart.
  cs: Dvě uražené lebky musí být pěkně daleko od sebe.
goal: win
you:
  lives: 11
  hand: [femur, gossip-skull, sulky-skull, swan-neck, woolly-scarf]
  skeletons:
    - card: hula-hips
      parts:
        - sulky-skull
opponent:
  lives: 5
  skeletons:
    - card: wind-up-teeth
      parts:
        - rat-skull
    - card: dustbin
      parts:
        - cockroach-leg
