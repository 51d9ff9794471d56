format: 1
name: {en: A new you, cs: Z kůže ven}
description:
  en: "Swap parts for better ones: they are made to be outgrown."
  cs: "Vyměňuj prvky za lepší: jsou od toho, aby se z nich vyrostlo."
cards:
  wardrobe: 3
  chrysalis: 4
  frog-prince: 2
  peg-leg: 4
  tadpole-head: 4
  milk-tooth: 4
  locust-leg: 4
  moth-wing: 4
  bad-wig: 3
  cursed-crown: 1
  makeover: 3
  red-tape: 1
  helping-hand: 3
