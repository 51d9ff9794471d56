format: 1
name: {en: Room for one more leg, cs: Ještě nohu do tance}
level: 2
teaches: [spells]
hint:
  en: The dance counts every leg that you have when it starts.
  cs: Tanec počítá všechny nohy, které máš, když začne.
goal: win
you:
  lives: 1
  hand: [danse-macabre, spider-leg, spider-leg, vampire-skull]
  skeletons:
    - card: rex-skull
      parts:
        - antlers
        - card: spine
          parts:
            - spider-leg
            - rex-skull
            - centipede-back
        - antlers
opponent:
  lives: 7
  hand: [banana-skin]
  skeletons:
    - card: rex-skull
      parts:
        - card: hen-leg
          parts:
            - sandal
        - horse-leg
