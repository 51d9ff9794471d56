format: 1
name: {en: Dust to dust, cs: Kdo jinému jámu kopá}
description:
  en: "Pay in parts with a smile: every funeral makes you stronger."
  cs: "Plať prvky s úsměvem: každý pohřeb tě posílí."
cards:
  open-coffin: 4
  sexton-skull: 3
  wheelbarrow: 4
  croc-tail: 1
  widow-skull: 3
  zombie-hand: 4
  grave-foot: 4
  holy-relic: 3
  funny-bone: 1
  funeral-wreath: 3
  shovel: 1
  exhumation: 2
  funeral-feast: 3
  helping-hand: 4
