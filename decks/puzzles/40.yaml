format: 1
name: {en: A cup of sugar, cs: Půjč mi hrnek mouky}
level: 4
teaches: [paying, spells]
hint:
  en: Being behind has its uses, and so has a missing stamp.
  cs: I prohrávat se hodí, a chybějící razítko taky.
goal: win
attack: face
you:
  lives: 1
  hand: [bad-wig, helping-hand, locust-leg, peg-leg, red-tape]
  skeletons:
    - card: chrysalis
      parts:
        - tadpole-head
opponent:
  lives: 3
  hand: [curl-up]
  skeletons:
    - card: pogo-stick
      parts:
        - puffer-head
