format: 1
name: {en: Hedgehog in a cage, cs: Ježek v kleci}
description:
  en: Fill every joint, strap a rocket to your back, and jump.
  cs: Zaplň všechny klouby, přivaž si na záda rachejtli a skoč.
cards:
  hedgehog-back: 4
  cartwheel: 4
  ear-anvil: 3
  pogo-stick: 3
  puffer-head: 4
  pumpkin: 1
  porcupine-quill: 3
  flea-leg: 3
  windfall-apple: 4
  skyrocket: 4
  curl-up: 4
  helping-hand: 3
