format: 1
name: {en: Rat race, cs: Krysí závody}
description:
  en: Why build one big skeleton, when six small ones all bite?
  cs: Proč stavět jednoho velkého kostlivce, když šest malých kouše víc?
cards:
  rat-king: 4
  wind-up-teeth: 4
  dustbin: 4
  crawling-hand: 4
  rat-skull: 2
  rat-tail: 3
  cockroach-leg: 4
  cat-skull: 1
  pied-pipe: 2
  ripe-cheese: 3
  tin-opener: 1
  grave-candle: 1
  every-rat: 4
  helping-hand: 3
