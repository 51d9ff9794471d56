format: 1
name: {en: Granny Mould, cs: Babi Rakvová}
title: {en: who thinks you look thin, cs: podle které málo jíš}
bot: easy
colour: pink
portrait: |2
      \  .-.  /
       \(@@@)/
     .-'`````'-.
    ((( _   _ )))
    ((-(o)-(o)-))    ) ) )
     (    U    )    ( ( (
      \  \_/  /    .-()()-.
    .-'`-._.-'`-.  \______/
   /\/\/\ o /\/\/\___mm/
  /\/\/\/ o \/\/\____/
banter:
  greets:
    - {en: "Look at you, all skin. And your friend, not even that.", cs: "Vždyť jsi kost a kůže. A tvůj kamarád ani tu kůži nemá."}
    - {en: "I raised nine children. Four of them twice.", cs: "Postavila jsem na nohy devět dětí. Čtyři z nich dvakrát."}
    - {en: "Wipe your feet. All of them.", cs: "Otřít nohy. Všechny."}
  gloats:
    - {en: "There is plenty more where that came from, dear.", cs: "Ještě ti přidám, zlatíčko. Neodmlouvej."}
    - {en: "That comes of going out without a vest.", cs: "To máš z toho, že nenosíš tílko."}
  winces:
    - {en: "Your cousin never hits me. And he is a doctor.", cs: "Tvůj bratranec mě nebije. A je to doktor."}
    - {en: "Don't mind me. I shall just lie here, in the dark.", cs: "Mě si nevšímej. Já si tu poležím, potmě."}
  wins:
    - {en: "Straight to bed with you. I have dug it already.", cs: "A šup do postýlky. Už jsem ti ji vykopala."}
  loses:
    - {en: "Take something for the road. I want the jar back.", cs: "Vem si něco na cestu. Tu sklenici mi vrátíš."}
    - {en: "You only visit when you want to rob my grave.", cs: "Ukážeš se, jen když mi chceš vykrást hrob."}
deck_name: {en: Second helpings, cs: Ještě si přidej}
description:
  en: Wraps her own up warm, and feeds yours until its legs give way.
  cs: Svého kostlivce teple oblékne a toho tvého krmí, dokud se mu nepodlomí nohy.
cards:
  ribcage: 2
  spine: 4
  coat-rack: 1
  gossip-skull: 3
  hen-skull: 2
  boxer-arm: 1
  horse-leg: 2
  table-leg: 1
  dentures: 1
  milk: 2
  dumplings: 2
  stray-dog: 2
  itchy-jumper:
    count: 2
    name: {en: Itchy jumper, cs: Kousavý svetr}
    text: {en: You will grow into it., cs: Do toho dorosteš.}
    nickname: {en: the Woolly, cs: Žmolek}
    kind: accessory
    tags: [clothes, armour]
    attaches_to: [trunk]
    defence: 1
    effects:
      - {when: attacked, attack: face, do: hurt, amount: 2}
    picture: |2
       .-\_/-.
      /|xXxXx|\
       |_____|
  knitting-needles:
    count: 1
    name: {en: Knitting needles, cs: Pletací jehlice}
    text: {en: "Knit one, stab one.", cs: "Hladce, obrace, skrz naskrz."}
    nickname: {en: the Purler, cs: Pletichář}
    kind: item
    tags: [weapon]
    attack: 3
    effects:
      - {do: boost, stat: pierce}
    picture: |2
      o\ /o
       (@)~,
       / \
  plum-bun:
    count: 2
    name: {en: Plum bun, cs: Povidlová buchta}
    text: {en: It was not a question., cs: To nebyla otázka.}
    nickname: {en: the Stuffed, cs: Otesánek}
    kind: accessory
    tags: [ballast]
    attaches_to: [bone]
    played_on: enemy
    weight: 3
    attack: -1
    picture: |2
       .:::.
      (_(@)_)
twists:
  - name: {en: Eat up, cs: Dojíst!}
    text: {en: Nobody leaves her table on an empty ribcage., cs: S prázdným hrudním košem od ní nikdo neodejde.}
    you: [{card: ribcage, parts: [plum-bun]}]
    rival: {lives: 11}
  - name: {en: Wrap up warm, cs: Ať nenastydne}
    text: {en: "Hers is only a leg so far, but it has a scarf on.", cs: "Ten její je zatím jen noha, ale šálu už má."}
    first: you
    you: {lives: 20}
    rival:
      lives: 6
      skeletons: [{card: hen-leg, parts: [woolly-scarf]}]
  - name: {en: Grandad came too, cs: Děda jde taky}
    text: {en: "He does not say much. She has the teeth today.", cs: "Moc toho nenamluví. Zuby má dneska ona."}
    first: you
    you: {lives: 20}
    rival:
      lives: 6
      skeletons: [hen-skull]
trophies:
  itchy-jumper: 3
  knitting-needles: 3
