format: 1
name: {en: Long story, cs: Dlouhé vedení}
description:
  en: One long chain, with a head at one end and a flail at the other.
  cs: "Jeden dlouhý řetěz: na jednom konci hlava, na druhém řemdih."
cards:
  dachshund-back: 4
  accordion: 4
  flail-tail: 4
  femur: 3
  ostrich-skull: 3
  earthworm: 2
  sausage-link: 4
  caterpillar-leg: 4
  baby-rattle: 3
  duct-tape: 1
  chiropractor: 3
  glue: 1
  helping-hand: 4
