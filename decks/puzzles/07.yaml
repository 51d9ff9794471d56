format: 1
name: {en: Face the music, cs: Čelem k problému}
level: 1
teaches: [sides]
hint:
  en: Guard the side that they can really reach.
  cs: Chraň tu stranu, na kterou soupeř opravdu dosáhne.
goal: survive
you:
  lives: 5
  hand: [frog-leg, skyrocket, tadpole-head]
  skeletons:
    - card: frog-prince
      counters: 2
      parts:
        - locust-leg
        - {card: chrysalis, counters: 1}
        - locust-leg
opponent:
  lives: 12
  skeletons:
    - card: wardrobe
      counters: 2
      parts:
        - card: frog-prince
          counters: 2
          parts:
            - cursed-crown
            - {card: bad-wig, side: front}
        - locust-leg
        - moth-wing
