format: 1
name: {en: Baron Bluff, cs: Baron Prášil}
title: {en: who has never told a lie, cs: který v životě nezalhal}
colour: teal
portrait: |2
         .___/^\___.     /
          \___*___/     /
        >o-( o (O)     /
        @~~~~/^\~~~~@ /
   - -      \_-_/   _+
  - - -   /|=o=o|\_/
   - -   .-\____\-.
  - - - /#####\ \##\
   - -  \#####(___)/
  - - -  `-######-'
banter:
  greets:
    - {en: "Forgive the delay. I came by cannonball, and had to change.", cs: "Omluv zpoždění. Letěl jsem na dělové kouli a musel přestupovat."}
    - {en: "I have died eleven times, and was right on each occasion.", cs: "Zemřel jsem jedenáctkrát a pokaždé jsem měl pravdu."}
    - {en: "I taught Death all she knows. On the Moon, it was.", cs: "Smrtku jsem všechno naučil já. To bylo tenkrát na Měsíci."}
  gloats:
    - {en: "And that was the leg that I lost at Belgrade!", cs: "A to byla ta noha, o kterou jsem přišel u Bělehradu!"}
    - {en: "In the memoirs there will be forty of you.", cs: "V pamětech vás bude čtyřicet."}
  winces:
    - {en: "Missed me! The bleeding is a coincidence.", cs: "Vedle! To krvácení je shoda okolností."}
    - {en: "Exactly as I planned, in about a minute.", cs: "Přesně jak jsem si to za chvíli naplánoval."}
  wins:
    - {en: "A true victory! How awkward. Nobody will believe it.", cs: "Opravdové vítězství! To je mrzuté. Nikdo mi ho neuvěří."}
  loses:
    - {en: "Another triumph! Help yourself, as the vanquished do.", cs: "Další triumf! Poraženým dovoluji, aby si něco vzali."}
    - {en: "I shall pull myself out of this grave by my own pigtail.", cs: "Z toho hrobu se vytáhnu za vlastní cop."}
deck_name: {en: Heavy artillery, cs: Těžké dělostřelectvo}
description:
  en: Piles on weight and lands it on you. Only weight defends against a jump.
  cs: Nabere váhu a přistane s ní na tobě. Proti skoku pomáhá zase jen váha.
cards:
  hedgehog-back: 2
  spine: 2
  pogo-stick: 2
  pumpkin: 1
  hen-skull: 2
  puffer-head: 2
  frog-leg: 2
  flea-leg: 2
  skyrocket: 2
  curl-up: 2
  half-a-horse:
    count: 2
    name: {en: Half a horse, cs: Půlka koně}
    text: {en: Drinks without end., cs: Pije a pije a nemá dost.}
    nickname: {en: the Halfling, cs: Půlkůň}
    kind: heavy
    tags: [trunk, leg]
    joints: 4
    weight: 4
    carries: 14
    jumps: 10
    picture: |2
      :~~~~/ o\
      :___ /`-'
         |||
  cannonball:
    count: 2
    name: {en: Cannonball, cs: Dělová koule}
    text: {en: Window seat., cs: Místenka u okna.}
    nickname: {en: the Ballistic, cs: Kartáč}
    kind: heavy
    tags: [ballast, leg]
    joints: 2
    weight: 5
    carries: 12
    jumps: 12
    picture: |2
      -  .##.
      - ######
      -  '##'
  own-pigtail:
    count: 3
    name: {en: Own pigtail, cs: Vlastní cop}
    text: {en: Take hold and pull. Physics is for the timid., cs: Uchopit a táhnout. Fyzika je pro bázlivce.}
    nickname: {en: Baron, cs: Baron}
    kind: accessory
    tags: [hat]
    attaches_to: [head]
    weight: 1
    effects:
      - {do: boost, stat: jumps, amount: 10}
    picture: |2
      >o<
       `8.@@@.
  hot-air:
    count: 4
    name: {en: Hot air, cs: Plané řeči}
    text: {en: "It is a long story, and it gets longer.", cs: "Je to dlouhá historka a pokaždé je delší."}
    kind: spell
    cast: [own-turn]
    effects:
      - {do: hurt, target: you}
    picture: |2
       .-----.
      ( bla.. )
       `-. .-'
twists:
  - name: {en: By air, cs: Letecky}
    text:
      en: He has brought his transport with him. You have found something to hide behind.
      cs: Dopravní prostředek si vzal s sebou. Ty se máš aspoň za co schovat.
    first: you
    you: [whale-rib]
    rival:
      lives: 9
      skeletons: [cannonball]
  - name: {en: Going halves, cs: Napůl}
    text: {en: The portcullis fell on his horse. He lets you have the back., cs: Na koně mu spadla mříž. Zadní půlku ti přenechá.}
    first: you
    you: [half-a-horse]
    rival:
      lives: 12
      skeletons: [half-a-horse]
  - name: {en: A slight exaggeration, cs: Mírná nadsázka}
    text:
      en: He claims twenty lives, and the referee believes him. Half his hand is hot air.
      cs: Tvrdí, že má dvacet životů, a rozhodčí mu to věří. Půlku ruky má plnou planých řečí.
    first: you
    rival:
      lives: 20
      skeletons: [half-a-horse]
      pile: [hot-air, hot-air, hot-air, hot-air]
trophies:
  cannonball: 3
  half-a-horse: 3
