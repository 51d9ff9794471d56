format: 1
name: {en: Two screws loose, cs: O dvě kolečka míň}
level: 1
teaches: [spells]
hint:
  en: A cut uncovers a new end bone.
  cs: Po každém řezu je na konci jiná kost.
goal: survive
attack: jump
you:
  lives: 2
  hand: [loose-screw, loose-screw]
  skeletons:
    - table-leg
opponent:
  lives: 12
  skeletons:
    - card: beaver-skull
      parts:
        - table-leg
        - card: femur
          parts:
            - wishbone
