# A bristling hub that jumps.
format: 1
name: {en: Jumble sale, cs: Bleší trh}
cards:
  hedgehog-back:
    name: {en: Hedgehog back, cs: Ježčí hřbet}
    nickname: {en: of the Leaf Pile, cs: z Ježkova}
    text:
      en: Look under the bonfire first.
      cs: Po srsti to ještě jde.
    kind: heavy
    tags: [trunk]
    joints: 6
    weight: 3
    effects:
      - {do: boost, stat: defence, per: {where: linked, shape: end, every: 2}}
  cartwheel:
    name: {en: Cartwheel, cs: Kolo od vozu}
    nickname: {en: of Spokane, cs: z Kolovrat}
    text:
      en: The fifth one. Its day has come.
      cs: Páté u vozu. Konečně se dočkalo.
    kind: heavy
    tags: [trunk, leg]
    joints: 4
    weight: 1
    carries: 12
    jumps: 5
    defence: 1
    effects:
      - {do: boost, stat: attack, amount: 3, needs: {where: self, shape: full}}
  ear-anvil:
    name: {en: Anvil, cs: Kovadlinka}
    nickname: {en: the Smith, cs: Kovář}
    text:
      en: The smallest bone but one, said the book.
      cs: V učebnici vypadala menší.
    kind: heavy
    tags: [ballast]
    joints: 2
    weight: 2
    effects:
      - {do: boost, stat: weight, amount: 2, needs: {where: self, shape: end}}
  pogo-stick:
    name: {en: Pogo stick, cs: Skákací tyč}
    nickname: {en: the Bouncer, cs: Skokan}
    text:
      en: Mind the ceiling.
      cs: Pozor na lustr.
    kind: heavy
    tags: [leg]
    joints: 2
    weight: 1
    carries: 16
    jumps: 2
    effects:
      - {do: boost, stat: jumps, amount: 6, needs: {is: trunk, where: linked}}
  puffer-head:
    name: {en: Pufferfish head, cs: Hlava čtverzubce}
    nickname: {en: Puff, cs: Nafouka}
    text:
      en: It does not take a compliment well.
      cs: Stačí ji pochválit.
    kind: fragile
    tags: [head]
    joints: 3
    attack: 1
    effects:
      - {do: boost, stat: weight, per: {where: linked}}
  porcupine-quill:
    name: {en: Porcupine quill, cs: Dikobrazí osten}
    nickname: {en: the Prickly, cs: Pichlavý}
    text:
      en: It has a point.
      cs: Má to pointu.
    kind: fragile
    tags: [spike]
    joints: 2
    weight: 1
    effects:
      - {do: boost, stat: attack, needs: [{where: self, shape: end}, {is: trunk, where: linked}]}
      - {when: lost, do: hurt, amount: 2}
  flea-leg:
    name: {en: Flea leg, cs: Bleší noha}
    nickname: {en: the Itchy, cs: Blecha}
    text:
      en: It ran away from the circus.
      cs: Utekla od cirkusu.
    kind: fragile
    tags: [leg]
    joints: 1
    carries: 12
    jumps: 2
    weight: 1
    effects:
      - {do: boost, stat: jumps, per: {shape: end}}
  windfall-apple:
    name: {en: Windfall apple, cs: Padané jablíčko}
    nickname: {en: Newton, cs: Jabkožrout}
    text:
      en: Every picture book says that they carry them so.
      cs: V každém slabikáři ho tak nosí.
    kind: accessory
    tags: [ballast]
    side_defence: 1
    attaches_to: [trunk]
    effects:
      - {do: boost, stat: jump-damage, amount: 4, needs: {where: self, side: back}}
  skyrocket:
    name: {en: Skyrocket, cs: Rachejtle}
    nickname: {en: the Rocket, cs: Rachejtlík}
    text:
      en: Light the fuse and retire. For good.
      cs: Zapalte a odstupte. Pokud máte čím.
    kind: accessory
    tags: [trinket]
    side_defence: 1
    attaches_to: [bone]
    weight: 1
    effects:
      - {do: boost, stat: attack, needs: {where: self, side: front}}
      - {do: boost, stat: jumps, amount: 20, needs: {where: self, side: back}}
  curl-up:
    name: {en: Curl up, cs: Do klubíčka}
    text:
      en: Wake me in April.
      cs: Vzbuďte mě v dubnu.
    kind: spell
    cast: [attacked]
    effects:
      - {do: block, per: {shape: end, at_most: 5}}
