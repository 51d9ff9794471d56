format: 1
name: {en: It always comes back, cs: Ruka se vrací}
level: 2
teaches: [links, paying]
hint:
  en: Pay with something that you will get back.
  cs: Zaplať něčím, co se ti vrátí.
goal: win
attack: face
you:
  lives: 1
  hand: [holy-relic, sexton-skull]
  skeletons:
    - card: open-coffin
      parts:
        - zombie-hand
opponent:
  lives: 3
  skeletons:
    - card: hedgehog-back
      parts:
        - puffer-head
