format: 1
name: {en: Off the sausages, cs: Dieta bez špekáčků}
level: 3
teaches: [swaps]
hint:
  en: Weigh as much as your legs can lift, and no more.
  cs: Važ tolik, s kolika nohy skočí, a ani o deko víc.
goal: win
you:
  lives: 12
  hand: [baby-rattle, dachshund-back, dachshund-back, earthworm, sausage-link]
  skeletons:
    - card: dachshund-back
      parts:
        - card: sausage-link
          parts:
            - earthworm
        - sausage-link
opponent:
  lives: 3
  skeletons:
    - card: turtle-shell
      parts:
        - vampire-skull
