format: 1
name: {en: Musical bones, cs: "Škatulata, hejbejte se"}
level: 3
teaches: [links, swaps]
hint:
  en: With no joint free, a swap can bring new ones.
  cs: Když nemáš volný kloub, výměna ti může přinést nové.
goal: win
you:
  lives: 12
  hand: [carp-head, femur, milk, pumpkin, spine]
  skeletons:
    - card: kangaroo-leg
      parts:
        - vampire-skull
        - bedspring
    - kangaroo-leg
opponent:
  lives: 4
  skeletons:
    - card: puffer-head
      parts:
        - cartwheel
        - puffer-head
