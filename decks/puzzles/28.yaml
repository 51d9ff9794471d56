format: 1
name: {en: Light the fuse, cs: Zapal doutnák}
level: 3
teaches: [links, sides]
hint:
  en: A rocket pushes only from one side.
  cs: Rachejtle tlačí jen z jedné strany.
goal: win
you:
  lives: 12
  hand: [carp-head, cartwheel, skyrocket, skyrocket]
  skeletons:
    - card: hedgehog-back
      parts:
        - puffer-head
opponent:
  lives: 5
  skeletons:
    - wind-up-teeth
    - rat-skull
