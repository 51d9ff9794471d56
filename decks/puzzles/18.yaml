format: 1
name: {en: Rocket turtle, cs: Želva na raketový pohon}
level: 2
teaches: [sides]
hint:
  en: Even a turtle can jump, if it is pushed from the right side.
  cs: I želva skočí, když ji postrčíš ze správné strany.
goal: win
you:
  lives: 12
  hand: [banana-skin, coffin-lid, gorilla-arm, skyrocket]
  skeletons:
    - card: turtle-shell
      parts:
        - table-leg
        - card: rex-skull
          parts:
            - antlers
opponent:
  lives: 5
  skeletons:
    - card: ribcage
      parts:
        - gorilla-arm
        - skull
