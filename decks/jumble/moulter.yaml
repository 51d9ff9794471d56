# Parts that are made to be swapped.
format: 1
name: {en: Jumble sale, cs: Bleší trh}
cards:
  wardrobe:
    name: {en: Wardrobe, cs: Almara}
    nickname: {en: of the Spare Room, cs: z Almary}
    text:
      en: Every family has one in theirs.
      cs: Kostlivec ve skříni, tentokrát naopak.
    kind: heavy
    tags: [trunk]
    joints: 4
    weight: 2
    effects:
      - {when: neighbour-swapped, do: add-counter, up_to: 3}
      - {do: boost, stat: attack, per: {count: counters}}
  chrysalis:
    name: {en: Chrysalis, cs: Kukla}
    nickname: {en: of Do Not Disturb, cs: z Kuklen}
    text:
      en: Five more minutes.
      cs: Ještě pět minut.
    kind: heavy
    tags: [trunk]
    joints: 3
    weight: 3
    effects:
      - {when: turn, do: add-counter, up_to: 3}
      - {when: swapped-out, do: heal, per: {count: counters}}
      - {when: swapped-out, do: more-heavy}
  frog-prince:
    name: {en: Frog prince, cs: Žabí princ}
    nickname: {en: Charming, cs: Kvakomil}
    text:
      en: Somebody has to go first and be the frog.
      cs: Někdo nejdřív musí být za žábu.
    kind: heavy
    tags: [head]
    joints: 3
    weight: 3
    effects:
      - {when: swapped-in, do: add-counter, amount: 2}
      - {do: boost, stat: attack, per: {count: counters}}
  peg-leg:
    name: {en: Peg leg, cs: Dřevěná noha}
    nickname: {en: Long John, cs: Pajda}
    text:
      en: A temporary position.
      cs: Jen na záskok.
    kind: heavy
    tags: [leg]
    joints: 2
    weight: 2
    carries: 12
    jumps: 6
    effects:
      - {when: swapped-out, do: more-heavy}
  tadpole-head:
    name: {en: Tadpole, cs: Pulec}
    nickname: {en: Taddy, cs: Pulda}
    text:
      en: It is only a phase.
      cs: Z toho vyroste.
    kind: fragile
    tags: [head]
    joints: 2
    weight: 2
    effects:
      - {when: swapped-out, do: more-light}
  milk-tooth:
    name: {en: Milk tooth, cs: Mléčný zub}
    nickname: {en: the Wobbly, cs: Bezzubka}
    text:
      en: The fairy pays in years.
      cs: Myško, tu máš kostěný, dej mi za něj železný.
    kind: fragile
    tags: [tooth]
    joints: 2
    weight: 1
    effects:
      - {when: swapped-out, do: more-light}
      - {when: swapped-out, do: heal, amount: 2}
  locust-leg:
    name: {en: Locust leg, cs: Noha sarančete}
    nickname: {en: the Plague, cs: Pohroma}
    text:
      en: The eighth of ten.
      cs: Osmá rána egyptská.
    kind: fragile
    tags: [leg]
    joints: 2
    weight: 2
    carries: 10
    jumps: 10
    effects:
      - {when: swapped-in, do: add-counter, amount: 2}
      - {do: boost, stat: legs, per: {count: counters}}
  moth-wing:
    name: {en: Death's-head wing, cs: Křídlo smrtihlava}
    nickname: {en: the Mothy, cs: Smrtihlav}
    text:
      en: It is going towards the light.
      cs: Letí za světlem na konci tunelu.
    kind: fragile
    tags: [wing]
    joints: 2
    weight: 1
    effects:
      - {do: boost, stat: jumps, amount: 8, needs: {is: trunk, where: linked}}
      - {do: absorb, amount: 3}
  bad-wig:
    name: {en: Bad wig, cs: Tupé}
    nickname: {en: Sir, cs: Fešák}
    text:
      en: Nobody can tell. Everybody does.
      cs: Nikdo nic nepozná. Ví to celá ves.
    kind: accessory
    tags: [hat]
    side_defence: 2
    attaches_to: [head]
    weight: 1
    effects:
      - {when: swapped-out, do: more-light}
  makeover:
    name: {en: Makeover, cs: Proměna}
    text:
      en: Your own mother would not identify you.
      cs: Vlastní matka by tě neidentifikovala.
    kind: spell
    cast: [own-turn]
    effects:
      - {do: heal, amount: 3, if: swapped}
      - {do: draw}
