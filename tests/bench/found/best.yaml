format: 1
name: The best deck known
cards:
  rat-king: 4
  helping-hand: 4
  exhumation: 4
  hen-skull: 4
  spring-pruning: 4
  swan-neck: 4
  sulky-skull: 3
  magpie-skull: 3
  funeral-feast: 2
  play-dead: 2
  dustbin: 1
  rat-skull: 1
  curl-up: 1
  skull: 1
  caterpillar-leg: 1
  chiropractor: 1
