format: 1
name: {en: Slip and trip, cs: Podražené nohy}
level: 1
teaches: [spells]
hint:
  en: Their legs carry more than one spell can take away.
  cs: Soupeřovy nohy unesou víc, než jim vezme jedno kouzlo.
goal: survive
attack: rear
you:
  lives: 5
  hand: [banana-skin, loose-screw]
  skeletons:
    - card: kangaroo-leg
      parts:
        - card: whale-rib
          parts:
            - pumpkin
opponent:
  lives: 12
  skeletons:
    - card: hula-hips
      parts:
        - sulky-skull
        - kangaroo-leg
        - card: stork-leg
          parts:
            - sulky-skull
        - femur
