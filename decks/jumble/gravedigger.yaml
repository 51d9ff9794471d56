# Profit from what is lost.
format: 1
name: {en: Jumble sale, cs: Bleší trh}
cards:
  open-coffin:
    name: {en: Open coffin, cs: Otevřená rakev}
    nickname: {en: of Six Feet Under, cs: z Rakvic}
    text:
      en: Room for one more.
      cs: Ještě se tam někdo vejde.
    kind: heavy
    tags: [trunk]
    joints: 4
    weight: 3
    effects:
      - {when: neighbour-lost, do: add-counter, up_to: 3}
      - {do: boost, stat: attack, per: {count: counters}}
  sexton-skull:
    name: {en: Sexton's skull, cs: Hrobníkova lebka}
    nickname: {en: Digby, cs: Kopáč}
    text:
      en: He knows where they are all buried.
      cs: Má pod sebou spoustu lidí.
    kind: heavy
    tags: [head]
    joints: 2
    weight: 3
    effects:
      - {do: boost, stat: attack, needs: {is: trunk, where: linked}}
      - {do: boost, stat: pierce, per: {count: discard, is: bone, at_most: 3}}
  wheelbarrow:
    name: {en: Wheelbarrow, cs: Hřbitovní kolečko}
    nickname: {en: the Squeaky, cs: Vrzal}
    text:
      en: The economy hearse.
      cs: Pohřební vůz třetí třídy.
    kind: heavy
    tags: [leg]
    joints: 3
    weight: 1
    carries: 18
    jumps: 6
    effects:
      - {do: boost, stat: front, per: {is: head, where: linked}}
  widow-skull:
    name: {en: Merry widow, cs: Veselá vdova}
    nickname: {en: Dolores, cs: Vdovička}
    text:
      en: Four husbands, and such bad luck with mushrooms.
      cs: Čtyři manželé, a všichni měli rádi houby.
    kind: fragile
    tags: [head]
    joints: 3
    weight: 2
    effects:
      - {when: neighbour-lost, do: hurt}
  zombie-hand:
    name: {en: Zombie hand, cs: Ruka ze záhrobí}
    nickname: {en: the Persistent, cs: Neodbyta}
    text:
      en: It only wants to ask a question.
      cs: Jen se hlásí o slovo.
    kind: fragile
    tags: [hand]
    joints: 2
    weight: 2
    effects:
      - {do: boost, stat: attack, needs: {is: trunk, where: linked}}
      - {when: lost, do: return, target: self}
  grave-foot:
    name: {en: One foot in the grave, cs: Noha v hrobě}
    nickname: {en: the Poorly, cs: Marod}
    text:
      en: It has been there for years.
      cs: Už tam stojí dvacet let.
    kind: fragile
    tags: [leg]
    joints: 1
    weight: 1
    carries: 10
    jumps: 6
    effects:
      - {do: absorb, amount: 3}
  holy-relic:
    name: {en: Holy relic, cs: Svatý ostatek}
    nickname: {en: the Blessed, cs: Blažený}
    text:
      en: One of the saint's thirty-one fingers.
      cs: Jeden z jedenatřiceti světcových prstů.
    kind: fragile
    tags: [trinket]
    joints: 1
    effects:
      - {when: use, cost: discard, do: heal, amount: 2}
      - {when: use, cost: discard, do: more-light}
  funeral-wreath:
    name: {en: Funeral wreath, cs: Smuteční věnec}
    nickname: {en: the Lamented, cs: Oplakaný}
    text:
      en: From all at the office.
      cs: S láskou kolektiv účtárny.
    kind: accessory
    tags: [hat]
    side_defence: 1
    attaches_to: [bone]
    effects:
      - {when: neighbour-lost, do: heal, amount: 3}
  exhumation:
    name: {en: Exhumation, cs: Exhumace}
    text:
      en: Sorry, we were not finished with that.
      cs: Promiňte, to jsme ještě potřebovali.
    kind: spell
    cast: [own-turn]
    effects:
      - {do: recover, match: fragile}
      - {do: more-light}
  funeral-feast:
    name: {en: Funeral feast, cs: Pohřební hostina}
    text:
      en: He would have wanted us to have seconds.
      cs: Nebožtík by si přál, abychom si přidali.
    kind: spell
    cast: [own-turn]
    effects:
      - {do: roll}
      - {do: heal, per: {count: die}}
