format: 1
name: {en: Christmas carp, cs: Štědrovečerní kapr}
level: 1
teaches: [paying]
hint:
  en: Some parts hurt the opponent as they go.
  cs: Některé prvky soupeři na odchodu ublíží.
goal: win
attack: face
you:
  lives: 2
  hand: [femur, spine]
  skeletons:
    - card: dino-hip
      parts:
        - carp-head
        - femur
        - balloon
        - tombstone
opponent:
  lives: 3
  skeletons:
    - card: hula-hips
      parts:
        - sulky-skull
        - hula-hips
        - stork-leg
