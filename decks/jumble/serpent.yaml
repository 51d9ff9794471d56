# One long chain.
format: 1
name: {en: Jumble sale, cs: Bleší trh}
cards:
  dachshund-back:
    name: {en: Dachshund back, cs: Jezevčí hřbet}
    nickname: {en: of Long Wagging, cs: z Dlouhé Lhoty}
    text:
      en: The front end got home on Tuesday.
      cs: Předek už je doma, zadek ještě v lese.
    kind: heavy
    tags: [trunk]
    joints: 3
    weight: 2
    effects:
      - {do: boost, stat: attack, needs: {count: length, at_least: 5}}
  accordion:
    name: {en: Accordion, cs: Tahací harmonika}
    nickname: {en: of Polka Hollow, cs: ze Škody Lásky}
    text:
      en: It knows one tune, and nobody comes near.
      cs: Umí jedinou písničku a nikdo se k ní nepřiblíží.
    kind: heavy
    tags: [trunk]
    joints: 2
    weight: 2
    effects:
      - {do: boost, stat: defence, needs: {where: self, shape: full}}
  flail-tail:
    name: {en: Flail tail, cs: Ocas s řemdihem}
    nickname: {en: the Hussite, cs: Husita}
    text:
      en: The head would rather not know.
      cs: Co oči nevidí, to ocas přerazí.
    kind: heavy
    tags: [tail]
    joints: 1
    weight: 3
    effects:
      - {do: boost, stat: attack, per: {count: distance, is: head, every: 2, at_most: 8}}
  ostrich-skull:
    name: {en: Ostrich skull, cs: Pštrosí lebka}
    nickname: {en: Sandy, cs: Pštrosislav}
    text:
      en: Shake the sand out before use.
      cs: Před použitím vysypte písek.
    kind: fragile
    tags: [head]
    joints: 1
    weight: 2
    effects:
      - {do: boost, stat: pierce, per: {count: distance, is: leg, at_most: 4}}
  earthworm:
    name: {en: Earthworm, cs: Žížala}
    nickname: {en: Wiggles, cs: Žížalín}
    text:
      en: Which end? Yes.
      cs: Který konec je hlava? Ano.
    kind: fragile
    tags: [head, leg]
    joints: 2
    carries: 14
    jumps: 4
    weight: 1
    effects:
      - {when: fell-apart, do: heal, amount: 2}
  sausage-link:
    name: {en: Sausage link, cs: Špekáček}
    nickname: {en: the Banger, cs: Buřt}
    text:
      en: Ten per cent bone, so it counts.
      cs: Obsahuje deset procent kostí, takže se počítá.
    kind: fragile
    tags: [neck]
    joints: 2
    weight: 1
    effects:
      - {when: played, do: more-light, unless: {where: linked, shape: fork}}
  caterpillar-leg:
    name: {en: Caterpillar leg, cs: Housenčí nožka}
    nickname: {en: the Very Hungry, cs: Píďalka}
    text:
      en: Left, left, left, left, left, right.
      cs: Levá, levá, levá, levá, levá, pravá.
    kind: fragile
    tags: [leg]
    joints: 2
    carries: 10
    jumps: 4
    weight: 1
    effects:
      - {do: boost, stat: legs, amount: 2, needs: {where: self, shape: full}}
      - {do: boost, stat: rear-damage, needs: {is: leg, where: linked}}
  baby-rattle:
    name: {en: Rattle, cs: Chrastítko}
    nickname: {en: the Rattled, cs: Chřestýš}
    text:
      en: The snake grew out of it.
      cs: Had už z něj vyrostl.
    kind: accessory
    tags: [trinket]
    attaches_to: [bone]
    effects:
      - {do: boost, stat: attack, needs: {where: bone, shape: end}}
      - {do: absorb, amount: 2}
  duct-tape:
    name: {en: Duct tape, cs: Izolepa}
    nickname: {en: the Mended, cs: Kutil}
    text:
      en: Only until the proper part comes.
      cs: Jen provizorně. Tak na třicet let.
    kind: accessory
    tags: [clothes]
    attaches_to: [bone]
    effects:
      - {do: protect, match: {within: 1}, against: enemy}
      - {do: boost, stat: front, amount: 1}
  chiropractor:
    name: {en: Chiropractor, cs: Napravovač}
    text:
      en: You may hear a small crack.
      cs: Teď to trošičku křupne.
    kind: spell
    cast: [own-turn]
    effects:
      - {do: move, target: own-part}
      - {do: heal, amount: 3}
