format: 1
name: The answer to the best deck known
cards:
  rat-king: 4
  helping-hand: 4
  exhumation: 4
  hen-skull: 4
  beaver-skull: 4
  saucepan: 4
  chiropractor: 3
  skyrocket: 3
  sulky-skull: 2
  play-dead: 2
  every-rat: 2
  milk: 2
  glue: 1
  woodworm: 1
