# A graveyard for `kostlivec draft`. Each player begins with the 12 basics, and digs up four packets of 7.
# A packet's first card is carved on its stone. `worth` tells the bots how good it is, and may be left out.
format: 1
name: {en: Grave robbing, cs: Vykrádání hrobů}
basics: {spine: 3, skull: 3, bull-skull: 1, femur: 2, frog-leg: 1, arm: 2}
packets:
  fishmonger:
    name: {en: The Fishmonger, cs: Porybný}
    epitaph:
      en: Sleeps with the fishes. Smells of it, too.
      cs: Celý život kapry lovil, teď si tady s nimi hoví.
    worth: 3
    cards: {carp-head: 2, crab-claw: 1, puffer-head: 2, scythe: 2}
  granny:
    name: {en: Granny, cs: Babička}
    epitaph:
      en: Take a scarf, dear. It is cold down here.
      cs: Vezmi si šálu, tady dole táhne.
    worth: 9
    cards: {dentures: 1, gossip-skull: 2, woolly-scarf: 2, rolling-pin: 2}
  tamer:
    name: {en: The Lion Tamer, cs: Krotitel}
    epitaph:
      en: Fed the animals to the very last.
      cs: Krmil zvířata do posledního sousta.
    worth: -2
    cards: {giraffe-neck: 2, gorilla-arm: 2, croc-tail: 1, elephant-leg: 2}
  professor:
    name: {en: The Professor, cs: Profesor}
    epitaph:
      en: Please label everything that you dig up.
      cs: Vše vykopané laskavě opatřete štítkem.
    worth: -4
    cards: {rex-skull: 2, dino-hip: 1, lizard-tail: 2, shovel: 2}
  innkeeper:
    name: {en: The Innkeeper, cs: Hostinský}
    epitaph:
      en: Last orders. He meant it this time.
      cs: Zavíráme, pánové. Tentokrát doopravdy.
    worth: -6
    cards: {beer-mug: 2, coat-rack: 2, table-leg: 1, dumplings: 2}
  knight:
    name: {en: The Poor Knight, cs: Chudý rytíř}
    epitaph:
      en: Fell at dinner, fully armed.
      cs: Padl u večeře, v plné zbroji.
    worth: 1
    cards: {saucepan: 2, horse-leg: 2, turtle-shell: 1, shield: 2}
  count:
    name: {en: The Count, cs: Pan hrabě}
    epitaph:
      en: Back at dusk. Do not disturb.
      cs: Přijdu po setmění. Nerušit.
    worth: -9
    cards: {vampire-skull: 2, bat-wing: 2, coffin-lid: 1, open-coffin: 2}
  rat-catcher:
    name: {en: The Rat Catcher, cs: Krysař}
    epitaph:
      en: He took his work home with him.
      cs: Nosil si práci domů.
    worth: -4
    cards: {rat-king: 2, rat-skull: 2, rat-tail: 1, dustbin: 2}
  ballerina:
    name: {en: The Ballerina, cs: Baletka}
    epitaph:
      en: Her dying swan has never been bettered.
      cs: Tak přesvědčivou umírající labuť svět neviděl.
    worth: 5
    cards: {swan-neck: 2, hula-hips: 3, stork-leg: 1, danse-macabre: 1}
  clown:
    name: {en: The Clown, cs: Klaun}
    epitaph:
      en: We all thought it was part of the act.
      cs: Mysleli jsme, že to patří k číslu.
    worth: -2
    cards: {balloon: 2, funny-bone: 1, pogo-stick: 2, banana-skin: 2}
  surgeon:
    name: {en: The Surgeon, cs: Felčar}
    epitaph:
      en: Joined his patients.
      cs: Odešel za svými pacienty.
    worth: 5
    cards: {bone-saw: 2, surgeon-arm: 2, sawhorse: 2, loose-screw: 1}
  sexton:
    name: {en: The Sexton, cs: Hrobník}
    epitaph:
      en: Dug this one himself, and is proud of it.
      cs: Kopal jámu jinému.
    worth: 3
    cards: {open-coffin: 2, sexton-skull: 1, wheelbarrow: 2, shovel: 2}
  widow:
    name: {en: The Widow, cs: Vdova}
    epitaph:
      en: Beside her beloved husbands, rows two to six.
      cs: Po boku milovaných manželů, řada druhá až šestá.
    worth: 1
    cards: {widow-skull: 2, zombie-hand: 2, funeral-wreath: 1, funeral-feast: 2}
  boxer:
    name: {en: The Boxer, cs: Boxer}
    epitaph:
      en: You can stop counting now.
      cs: Už můžete přestat počítat.
    worth: 4
    cards: {boxer-arm: 2, broad-shoulders: 1, sore-loser: 2, milk-tooth: 2}
  gardener:
    name: {en: The Gardener, cs: Zahradník}
    epitaph:
      en: Doing wonders for the roses.
      cs: Růžím moc prospívá.
    worth: 3
    cards: {pumpkin: 3, hedgehog-back: 2, scythe: 1, spring-pruning: 1}
  bug-hunter:
    name: {en: The Bug Hunter, cs: Broučkař}
    epitaph:
      en: The collection now has him.
      cs: Teď má sbírka jeho.
    worth: -5
    cards: {centipede-back: 3, spider-leg: 1, caterpillar-leg: 1, wasp-nest: 2}
  butcher:
    name: {en: The Butcher, cs: Řezník}
    epitaph:
      en: A little over the weight. Shall we leave it?
      cs: Je ho o pět deka víc. Můžu to tak nechat?
    worth: 4
    cards: {sausage-link: 2, dachshund-back: 2, bull-skull: 2, club: 1}
  prince:
    name: {en: The Prince, cs: Princ}
    epitaph:
      en: Waited for a kiss. Met a stork.
      cs: Čekal na polibek. Dočkal se čápa.
    worth: -9
    cards: {frog-prince: 2, tadpole-head: 2, locust-leg: 1, wardrobe: 2}
  pirate:
    name: {en: The Pirate, cs: Pirát}
    epitaph:
      en: X marks the spot. Do not dig.
      cs: Křížek značí místo. Nekopat!
    worth: 3
    cards: {peg-leg: 3, magpie-skull: 1, ribcage: 2, ball-and-chain: 1}
  blacksmith:
    name: {en: The Blacksmith, cs: Kovář}
    epitaph:
      en: Shod the horse from behind, just the once.
      cs: Koval kobylu zezadu. Jednou.
    worth: 6
    cards: {ear-anvil: 2, cartwheel: 2, horse-leg: 1, tin-opener: 2}
  tourist:
    name: {en: The Tourist, cs: Turista}
    epitaph:
      en: Knew a short cut.
      cs: Znal zkratku.
    worth: -9
    cards: {sandal: 2, kangaroo-leg: 2, ostrich-skull: 2, duct-tape: 1}
  witch:
    name: {en: The Witch, cs: Ježibaba}
    epitaph:
      en: Only wanted to show them how the oven works.
      cs: Chtěla jen ukázat, jak se sedá na lopatu.
    worth: -2
    cards: {cat-skull: 1, hen-leg: 2, snake-spine: 2, grave-candle: 2}
  gamekeeper:
    name: {en: The Gamekeeper, cs: Myslivec}
    epitaph:
      en: Did a very good impression of a stag.
      cs: Uměl výborně napodobit jelena.
    worth: 5
    cards: {antlers: 2, beaver-skull: 1, porcupine-quill: 2, wishbone: 2}
  clerk:
    name: {en: The Clerk, cs: Úředník}
    epitaph:
      en: Closed. Please use the next grave.
      cs: Zavřeno. Obraťte se na vedlejší hrob.
    worth: -2
    cards: {crawling-hand: 2, dustbin: 2, sore-loser: 2, red-tape: 1}
