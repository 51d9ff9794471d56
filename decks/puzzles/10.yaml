format: 1
name: {en: Vegetable drop, cs: Zelenina z nebe}
level: 1
teaches: [spells]
hint:
  en: You need your bones for afterwards. Then put on weight.
  cs: Kosti budeš ještě potřebovat. A pak přiber.
goal: win
attack: face
you:
  lives: 1
  hand: [bat-wing, elephant-leg, kangaroo-leg, play-dead, pumpkin]
  skeletons:
    - card: whale-rib
      parts:
        - frog-leg
opponent:
  lives: 3
  skeletons:
    - card: spine
      parts:
        - skull
