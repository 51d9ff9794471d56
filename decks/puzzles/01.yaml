format: 1
name: {en: Pulling teeth, cs: Trhání zubů}
level: 1
teaches: [spells]
hint:
  en: The fewer parts they have, the less they can pay with.
  cs: Čím míň prvků soupeř má, tím míň jimi zaplatí.
goal: win
you:
  lives: 12
  hand: [ball-and-chain, bone-saw, spring-pruning, swan-neck]
  skeletons:
    - card: beaver-skull
      parts:
        - magpie-skull
opponent:
  lives: 1
  skeletons:
    - card: chrysalis
      parts:
        - milk-tooth
