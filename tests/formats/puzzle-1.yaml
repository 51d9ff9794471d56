format: 1
name: {en: Last word, cs: Poslední slovo}
level: 2
teaches: [spells]
hint: The dead feel nothing.
goal: win
attack: face
cards:
  big-club: {name: Big club, kind: item, attack: 3}
you:
  lives: 1
  hand: [big-club, dentures, play-dead]
  pile: [femur]
  skeletons:
    - card: spine
      parts: [skull, arm]
opponent:
  lives: 5
  hand: [milk]
  discard: [rust]
  skeletons:
    - card: whale-rib
      parts:
        - card: skull
          parts: [cursed-crown]
        - gorilla-arm
