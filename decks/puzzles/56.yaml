format: 1
name: {en: The thieving magpie, cs: Straka zlodějka}
level: 5
teaches: [links]
hint:
  en: What you steal must still be linked somewhere useful.
  cs: I ukradenou kost musíš připojit tam, kde bude k užitku.
goal: win
you:
  lives: 12
  hand: [beaver-skull, femur, magpie-skull, spring-pruning, woodworm]
  skeletons:
    - card: beaver-skull
      parts:
        - wishbone
opponent:
  lives: 4
  hand: [every-rat]
  skeletons:
    - card: wind-up-teeth
      parts:
        - rat-tail
