format: 1
name: {en: The missing link, cs: Chybějící článek}
level: 2
teaches: [links]
hint:
  en: A bone with two joints can hold two skeletons together.
  cs: Kost se dvěma klouby udrží pohromadě dva kostlivce.
goal: win
you:
  lives: 12
  hand: [accordion, baby-rattle, caterpillar-leg, earthworm, flail-tail]
  skeletons:
    - card: dachshund-back
      parts:
        - earthworm
opponent:
  lives: 3
  skeletons:
    - card: open-coffin
      parts:
        - widow-skull
