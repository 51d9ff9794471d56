format: 1
name: {en: Finders keepers, cs: "Kdo najde, ten má"}
level: 2
teaches: [links, swaps]
hint:
  en: Their foot pays for a lot, as long as it is theirs.
  cs: Soupeřova noha zaplatí hodně, dokud je jeho.
goal: win
you:
  lives: 12
  hand: [loose-screw, magpie-skull]
  skeletons:
    - card: beaver-skull
      parts:
        - table-leg
opponent:
  lives: 1
  skeletons:
    - card: open-coffin
      parts:
        - grave-foot
