format: 1
name: {en: Puff up, cs: Nafoukni se}
level: 2
teaches: [spells]
hint:
  en: Put on weight now, and keep the spell for their turn.
  cs: Teď přiber a kouzlo si nech na soupeřův tah.
goal: survive
you:
  lives: 1
  hand: [curl-up, puffer-head, skyrocket, windfall-apple]
  skeletons:
    - puffer-head
opponent:
  lives: 12
  skeletons:
    - card: femur
      parts:
        - card: skull
          parts:
            - crab-claw
        - horse-leg
