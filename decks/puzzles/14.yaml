format: 1
name: {en: Pot luck, cs: Kastrol na hlavu}
level: 2
teaches: [sides]
hint:
  en: A hat needs a head. Then think where the blow will land.
  cs: Klobouk potřebuje hlavu. A pak si rozmysli, odkud přijde rána.
goal: survive
you:
  lives: 3
  hand: [bull-skull, pumpkin, saucepan, saucepan]
  skeletons:
    - dino-hip
opponent:
  lives: 12
  skeletons:
    - card: sawhorse
      parts:
        - card: surgeon-arm
          parts:
            - bone-saw
        - beaver-skull
