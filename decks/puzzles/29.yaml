format: 1
name: {en: "No stamp, no spell", cs: Bez razítka to nepůjde}
level: 3
teaches: [spells]
hint:
  en: They have an answer. Have you an answer to that?
  cs: Soupeř má odpověď. Máš odpověď i na ni?
goal: win
you:
  lives: 12
  hand: [bad-wig, locust-leg, moth-wing, peg-leg, red-tape]
  skeletons:
    - card: wardrobe
      parts:
        - tadpole-head
opponent:
  lives: 5
  hand: [curl-up]
  skeletons:
    - card: cartwheel
      parts:
        - puffer-head
