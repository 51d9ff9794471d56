format: 1
name: {en: Back yard, cs: Dvorek}
cards:
  old-boot: {kind: fragile, tags: [leg], joints: 1, weight: 1, carries: 6}
basics: {spine: 4, skull: 4, old-boot: 4}
packets:
  baker:
    name: {en: The Baker, cs: Pekař}
    epitaph: He will rise again.
    worth: 2
    cards: {club: 2, arm: 2, ribcage: 2, dumplings: 1}
  smith: {name: The Smith, cards: {femur: 4, old-boot: 3}}
  miller: {name: The Miller, cards: {horse-leg: 4, old-boot: 3}}
  cooper: {name: The Cooper, cards: {frog-leg: 4, old-boot: 3}}
  tailor: {name: The Tailor, cards: {hen-leg: 4, old-boot: 3}}
  potter: {name: The Potter, cards: {cat-skull: 4, old-boot: 3}}
  mason: {name: The Mason, cards: {bull-skull: 4, old-boot: 3}}
  tanner: {name: The Tanner, cards: {crab-claw: 4, old-boot: 3}}
  weaver: {name: The Weaver, cards: {spider-leg: 4, old-boot: 3}}
  carter: {name: The Carter, cards: {rex-skull: 4, old-boot: 3}}
  barber: {name: The Barber, cards: {gorilla-arm: 4, old-boot: 3}}
