format: 1
name: {en: Mind the peel, cs: "Pozor, slupka"}
level: 1
teaches: [spells]
hint:
  en: A skeleton that its legs cannot carry has no legs at all.
  cs: Kostlivec, kterého nohy neunesou, jako by žádné neměl.
goal: win
you:
  lives: 12
  hand: [banana-skin, dustbin, pied-pipe, rat-tail, wind-up-teeth]
  skeletons:
    - card: wind-up-teeth
      parts:
        - rat-skull
opponent:
  lives: 4
  skeletons:
    - wind-up-teeth
    - rat-tail
