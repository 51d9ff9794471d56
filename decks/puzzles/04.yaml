format: 1
name: {en: A last bite, cs: Poslední uštknutí}
level: 1
teaches: [paying]
hint:
  en: One of your bones bites back when it is lost.
  cs: Jedna z tvých kostí kousne, když o ni přijdeš.
goal: win
attack: rear
you:
  lives: 2
  hand: [antlers, centipede-back, coffin-lid, rex-skull]
  skeletons:
    - card: snake-spine
      parts:
        - skull
        - {card: coffin-lid, side: front}
opponent:
  lives: 1
  skeletons:
    - card: hedgehog-back
      parts:
        - card: puffer-head
          parts:
            - cartwheel
        - puffer-head
