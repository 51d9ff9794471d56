format: 1
name: {en: Domestic dispute, cs: Italská domácnost}
level: 4
teaches: [links, paying]
hint:
  en: Keep the head and the hand. One bone can join them again.
  cs: Nech si hlavu a ruku. Jedna kost je zase spojí.
goal: win
attack: face
you:
  lives: 2
  hand: [rolling-pin, stork-leg, swan-neck]
  skeletons:
    - card: femur
      parts:
        - sulky-skull
        - card: hula-hips
          parts:
            - boxer-arm
opponent:
  lives: 5
  skeletons:
    - card: broad-shoulders
      parts:
        - card: femur
          parts:
            - sulky-skull
    - sulky-skull
