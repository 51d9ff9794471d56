format: 1
name: {en: A very long dog, cs: Pes na metry}
level: 2
teaches: [links]
hint:
  en: Count the bones in a row.
  cs: Spočítej kosti v řadě.
goal: win
you:
  lives: 12
  hand: [dachshund-back, helping-hand, ostrich-skull]
  skeletons:
    - card: dachshund-back
      parts:
        - card: sausage-link
          parts:
            - baby-rattle
        - sausage-link
opponent:
  lives: 3
  hand: [banana-skin]
  skeletons:
    - card: spine
      parts:
        - hen-leg
