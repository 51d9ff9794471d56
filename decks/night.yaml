# What each night is drawn from. The rivals are in rivals/.
format: 1
name: {en: A night in the graveyard, cs: Noc na hřbitově}
lives: 15
house: [fair-opening]
rivals:
  - igor
  - [granny, piper]
  - [stamp, vodnik, baron]
  - death

# The rubbish that the poor decks are padded with.
cards:
  turnip:
    name: {en: Turnip, cs: Tuřín}
    text: {en: Has a face if you squint. Has no opinions., cs: "Když přimhouříš oči, má obličej. Názor nemá."}
    nickname: {en: Swede, cs: Tuřislav}
    kind: fragile
    tags: [head]
    joints: 1
    weight: 1
    picture: |2
        \|/
       (. .)
        \-/
  twig:
    name: {en: Twig, cs: Klacík}
    text: {en: It looked like a bone by moonlight., cs: Při měsíčku vypadal jako kost.}
    nickname: {en: the Wooden, cs: Dřevák}
    kind: fragile
    tags: [trinket]
    joints: 2
    picture: |2
         _/
      ==='==-
  hiccups:
    name: {en: Hiccups, cs: Škytavka}
    text: {en: "Arise, o hic. Arise, hic. Oh, never mind.", cs: "Povstaň, škyt. Povs, škyt. Ale nic."}
    kind: spell
    cast: [own-turn]
    effects:
      - {do: hurt, target: you}
    picture: |2
       .-.  !
      (o O)  !
       \o/ !

decks:
  - name: {en: The bargain bin, cs: Výprodej}
    description:
      en: Arms, a club, and whatever else was left at closing time.
      cs: Paže, kyj a co ještě zbylo před zavíračkou.
    cards:
      spine: 3
      coat-rack: 2
      gorilla-arm: 3
      femur: 2
      bull-skull: 1
      skull: 3
      turnip: 2
      arm: 3
      twig: 2
      club: 1
      hiccups: 4
  - name: {en: Sunday leftovers, cs: Zbytky od oběda}
    description:
      en: Plenty of legs. It was a large family.
      cs: Hlavně nohy. Sešla se velká rodina.
    cards:
      centipede-back: 3
      ribcage: 2
      bull-skull: 2
      horse-leg: 2
      carp-head: 2
      turnip: 2
      hen-leg: 3
      crab-claw: 2
      twig: 2
      sandal: 1
      dumplings: 1
      hiccups: 4
  - name: {en: The museum's skip, cs: Kontejner za muzeem}
    description:
      en: "Big, heavy and wrongly labelled. It might jump."
      cs: Velké, těžké a špatně popsané. Možná to i skočí.
    cards:
      dino-hip: 3
      rex-skull: 3
      kangaroo-leg: 2
      gorilla-arm: 2
      elephant-leg: 1
      pumpkin: 2
      turnip: 1
      frog-leg: 3
      twig: 2
      bedspring: 2
      tombstone: 1
      hiccups: 4

finds:
  sulky-skull: 4
  scythe: 3
  cursed-crown: 3
  magpie-skull: 3
  play-dead: 3
  gold-tooth:
    count: 3
    name: {en: Gold tooth, cs: Zlatý zub}
    text: {en: The heirs looked everywhere., cs: Dědicové ho hledali všude.}
    nickname: {en: Goldie, cs: Zlaťák}
    kind: accessory
    tags: [teeth]
    attaches_to: [head]
    attack: 3
    picture: |2
      *.-.-.
       \   /*
       /_^_\
  dragon-skull:
    count: 2
    name: {en: Dragon skull, cs: Dračí lebka}
    text: {en: One of a set of seven. The rest went to a prince., cs: Jedna ze sedmi. Zbytek si odnesl nějaký Honza.}
    nickname: {en: Smoulder, cs: Dráček}
    kind: heavy
    tags: [head]
    joints: 2
    weight: 4
    attack: 3
    picture: |2
      \\_.--.__
      ( (O)  ..)~*
       \_VVVVV'~*
    small_picture: |2
      \\.--._
      ( O  ..)*
       \VVVV'*
  knight-in-a-tin:
    count: 2
    name: {en: Tinned knight, cs: Rytíř v konzervě}
    text: {en: Best before 1415., cs: Spotřebujte do roku 1415.}
    nickname: {en: of Tinbury, cs: z Plechova}
    kind: heavy
    tags: [trunk, armour]
    joints: 4
    weight: 4
    attack: 1
    defence: 2
    picture: |2
      (\_.-._/)
       |: + :|
       \=====/
  seven-league-leg:
    count: 3
    name: {en: Seven-league leg, cs: Sedmimílová noha}
    text: {en: The other one is seven leagues off., cs: Ta druhá je o sedm mil dál.}
    nickname: {en: the Strider, cs: Dálkoplaz}
    kind: fragile
    tags: [leg]
    joints: 1
    weight: 2
    carries: 20
    jumps: 16
    effects:
      - {do: boost, stat: legs, amount: 2}
      - {do: boost, stat: rear-damage, amount: 2}
    picture: |2
       \==/
      =|  |__
      =(_____)
  strongman-arm:
    count: 3
    name: {en: Strongman's arm, cs: Bivojova paže}
    text: {en: Still smells a little of boar., cs: Pořád je trochu cítit kancem.}
    nickname: {en: the Mighty, cs: Bivoj}
    kind: fragile
    tags: [hand]
    joints: 1
    weight: 3
    attack: 3
    picture: |2
        _  (mm)
      _/ \_/ /
      \_____/
  bolt-from-the-blue:
    count: 3
    name: {en: Lightning, cs: Blesk z nebe}
    text: {en: "Meant for the monster, but the wind changed.", cs: "Měl oživit monstrum, ale otočil se vítr."}
    kind: spell
    cast: [own-turn]
    effects:
      - {do: hurt, amount: 3}
    picture: |2
      (__(___)
         /_
          /
  plum-brandy:
    count: 3
    name: {en: Plum brandy, cs: Slivovice}
    text: {en: Buried for a wedding. Raises anything., cs: Zakopaná na svatbu. Postaví na nohy cokoli.}
    kind: spell
    cast: [own-turn]
    effects:
      - {do: heal, amount: 3}
      - {do: more-light}
    picture: |2
        _H_
       |52%|
       |___|
  golem-key:
    count: 3
    name: {en: Golem's key, cs: Šém}
    text: {en: Remove before the weekend., cs: Na víkend vyndat.}
    nickname: {en: the Clay, cs: Golem}
    kind: accessory
    tags: [trinket]
    attaches_to: [bone]
    weight: 1
    attack: 1
    effects:
      - {do: free-play}
    picture: |2
       .-.
      ( * )=,=,
       '-'
  cudgel-in-a-sack:
    count: 3
    name: {en: Eager cudgel, cs: Obušek z pytle}
    text: {en: Needs no hand. Needs no reason., cs: Ruku nepotřebuje. Důvod taky ne.}
    nickname: {en: Thumper, cs: Mlátička}
    kind: fragile
    tags: [head]
    joints: 1
    weight: 2
    attack: 2
    effects:
      - {do: boost, stat: pierce}
    picture: |2
       .--.
      (o  o)
       \  /
        ||
  flat-pack:
    count: 3
    name: {en: Flat pack, cs: Kostra v krabici}
    text: {en: There is always one rib left over., cs: Jedno žebro vždycky zbyde.}
    kind: spell
    cast: [own-turn]
    effects:
      - {do: draw, amount: 2}
      - {do: more-heavy}
    picture: |2
       _______
      |8==8 ^^|
      |_______|

heirlooms:
  family-skeleton:
    name: {en: Family closet, cs: Rodinná skříň}
    text: {en: Every family has one. Yours came with the hangers., cs: Kostlivce v ní má každá rodina. Ta tvoje i ramínka.}
    nickname: {en: of the Closet, cs: ze Skříně}
    kind: heavy
    tags: [trunk]
    joints: 6
    weight: 3
    defence: 1
    picture: |2
      .---.---.
      |  o|oo)|
      '-,-'-,-'
  late-uncle:
    name: {en: Late uncle, cs: Nebožtík strýc}
    text: {en: Came for the weekend in 1908., cs: Přijel na víkend v roce 1908.}
    nickname: {en: Uncle, cs: Strejda}
    kind: fragile
    tags: [head]
    joints: 2
    weight: 1
    attack: 2
    picture: |2
       _|##|_
       (o (O)
       ~~HH~~
  faithful-dog:
    name: {en: Faithful dog, cs: Věrný Alík}
    text: {en: Keeps trying to bury himself., cs: Pořád se snaží sám sebe zahrabat.}
    nickname: {en: Fido, cs: Alík}
    kind: fragile
    tags: [head, leg]
    joints: 1
    weight: 1
    attack: 1
    carries: 8
    jumps: 4
    effects:
      - {when: lost, do: hurt, amount: 2}
    picture: |2
      \    /^o_
       )))))`-'
       /\  /\
  guardian-angel:
    name: {en: Stone angel, cs: Kamenný anděl}
    text: {en: Has seen it all and is not impressed., cs: Viděl už všechno a tváří se podle toho.}
    nickname: {en: the Blessed, cs: Strážný}
    kind: heavy
    tags: [wing]
    joints: 2
    weight: 3
    effects:
      - {do: absorb, amount: 5}
    picture: |2
      /\ (_) /\
      \\\/ \///
        /___\
