# A pack of small skeletons.
format: 1
name: {en: Jumble sale, cs: Bleší trh}
cards:
  rat-king:
    name: {en: Rat king, cs: Krysí král}
    nickname: {en: Ratbert, cs: Krysoslav}
    text:
      en: Elected by a tangle.
      cs: Má všude konexe. Hlavně na ocase.
    kind: heavy
    tags: [head]
    joints: 3
    weight: 2
    effects:
      - {do: boost, stat: attack, amount: 2, per: {count: skeletons, where: other-skeletons, every: 2, at_most: 4}}
  wind-up-teeth:
    name: {en: Wind-up teeth, cs: Zuby na klíček}
    nickname: {en: Chatters, cs: Klapal}
    text:
      en: All talk, and some bite.
      cs: Řečí jako vody, ale kouše.
    kind: heavy
    tags: [head, leg]
    joints: 1
    weight: 2
    carries: 3
    jumps: 3
    effects:
      - {do: boost, stat: attack, needs: {where: self, shape: lone}}
      - {do: boost, stat: pierce, amount: 2}
  dustbin:
    name: {en: Dustbin, cs: Popelnice}
    nickname: {en: of the Back Alley, cs: ze Dvorku}
    text:
      en: Full board, and collection on Mondays.
      cs: Plná penze, odvoz každé pondělí.
    kind: heavy
    tags: [trunk]
    joints: 3
    weight: 3
    defence: 1
    effects:
      - {do: boost, stat: weight, amount: 2, per: {count: skeletons, where: other-skeletons, at_most: 3}}
  rat-skull:
    name: {en: Rat skull, cs: Krysí lebka}
    nickname: {en: Squeak, cs: Pišta}
    text:
      en: There is never just one.
      cs: Nikdy není jen jedna.
    kind: fragile
    tags: [head]
    joints: 2
    weight: 1
    attack: 1
    effects:
      - {do: boost, stat: pierce, amount: 3, unless: {is: bone, at_least: 4}}
  rat-tail:
    name: {en: Rat tail, cs: Krysí ocásek}
    nickname: {en: the Sneak, cs: Šmejdil}
    text:
      en: The rest of the rat proved unnecessary.
      cs: Zbytek krysy se ukázal jako zbytečný.
    kind: fragile
    tags: [tail]
    joints: 2
    attack: 1
    effects:
      - {do: boost, stat: rear-damage, amount: 2, needs: {is: head, where: linked}}
      - {do: absorb, amount: 2}
  cockroach-leg:
    name: {en: Cockroach leg, cs: Švábí noha}
    nickname: {en: Samsa, cs: Řehoř}
    text:
      en: One morning it woke up like this.
      cs: Jednou ráno se tak prostě probudila.
    kind: fragile
    tags: [leg]
    joints: 2
    carries: 6
    jumps: 3
    effects:
      - {do: boost, stat: legs, amount: 2, unless: {is: bone, at_least: 4}}
      - {when: lost, do: return, target: self}
  crawling-hand:
    name: {en: Crawling hand, cs: Lezoucí ruka}
    nickname: {en: Fingers, cs: Prsťák}
    text:
      en: It lets its fingers do the walking.
      cs: Ruku k dílu přiloží, jen co k němu doleze.
    kind: heavy
    tags: [hand, leg]
    joints: 2
    weight: 1
    carries: 6
    effects:
      - {do: boost, stat: front, needs: {is: trunk, where: linked}}
  pied-pipe:
    name: {en: Pied piper's pipe, cs: Krysařova píšťala}
    nickname: {en: the Piper, cs: Krysař}
    text:
      en: Pay the man. Really, do.
      cs: Hlavně mu nezapomeňte zaplatit.
    kind: item
    tags: [instrument]
    weight: 1
    effects:
      - {do: boost, target: own-skeleton, stat: attack, match: {is: head, where: other-skeletons}}
  ripe-cheese:
    name: {en: Ripe cheese, cs: Olomoucký tvarůžek}
    nickname: {en: Stinky, cs: Syreček}
    text:
      en: It was dead before you were.
      cs: Nikdo nepozná, kdy se zkazil.
    kind: accessory
    tags: [hat]
    weight: 1
    attaches_to: [head]
    effects:
      - {do: boost, target: own-skeleton, stat: pierce, amount: 2}
  every-rat:
    name: {en: Every rat for itself, cs: "Spas se, kdo můžeš"}
    text:
      en: There is not even a ship.
      cs: A to tu ani není loď.
    kind: spell
    cast: [attacked]
    effects:
      - {do: block, per: {count: skeletons, at_most: 5}}
