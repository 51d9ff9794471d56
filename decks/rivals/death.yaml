format: 1
name: {en: Death, cs: Smrtka}
title: {en: who would like her bones back, cs: která by ráda své kosti zpátky}
colour: blue
portrait: |2
         ___.....----.
    _.-''___.....---||
   '--''   .---.    ||
          / .-. \   ||
         / (O O) \  ||
         | \ ^ / |  ||
   .-.   \  HHH  /  ||
   \:/  /`-.___.-'\-3|
   /.\E--/   |   \  ||
   '-'  /_/\_/\_/\\ ||
banter:
  greets:
    - {en: "So it is you who keeps undoing my work.", cs: "Tak to ty mi pořád kazíš hotovou práci."}
    - {en: "Do not get up. That is all I ask of anybody.", cs: "Nevstávej. Nic jiného po nikom nechci."}
    - {en: "No chess, please. Everybody always says chess.", cs: "Jen ne šachy, prosím. Všichni chtějí šachy."}
  gloats:
    - {en: "Nothing personal. It never is. That is the dull part.", cs: "Nic osobního. Nikdy. To je na tom ta nuda."}
    - {en: "Was that your life flashing past? Is that all of it?", cs: "To ti teď proběhl před očima život? To byl celý?"}
  winces:
    - {en: "Oh. So that is what it is like.", cs: "Aha. Tak takové to je."}
    - {en: "I have just had a near-me experience.", cs: "Právě jsem měla sebe na jazyku."}
  wins:
    - {en: "You came so close. Everybody does, in the end.", cs: "Chyběl kousek. Nic si z toho nedělej, já nakonec porazím každého."}
  loses:
    - {en: "Is that the cock crowing? Very well. Same time tomorrow.", cs: "To už kokrhá kohout? No dobře. Zítra ve stejnou dobu."}
    - {en: "Keep the bones. I can wait. I am known for it.", cs: "Kosti si nech. Já si počkám. Tím jsem známá."}
deck_name: {en: The last word, cs: Poslední slovo}
description:
  en: Every part that she loses makes her stronger, and then comes the scythe.
  cs: Každý ztracený prvek ji posílí. A pak přijde kosa.
cards:
  open-coffin: 4
  sexton-skull: 4
  widow-skull: 3
  zombie-hand: 4
  grave-foot: 3
  funny-bone: 1
  funeral-wreath: 2
  grave-candle: 1
  exhumation: 2
  play-dead: 1
  pale-horse:
    count: 3
    name: {en: Pale horse, cs: Plavý kůň}
    text: {en: Runs on nothing. Always arrives., cs: Nic nežere a všude dojede.}
    nickname: {en: of the Apocalypse, cs: z Apokalypsy}
    kind: heavy
    tags: [trunk, leg]
    joints: 4
    weight: 3
    carries: 18
    jumps: 6
    effects:
      - {do: boost, stat: legs}
    picture: |2
      ,____/ x\
      /)))) /`'
       /| |\
  the-scythe:
    count: 3
    name: {en: The Scythe, cs: Ta Kosa}
    text: {en: All the others are copies., cs: Všechny ostatní jsou napodobeniny.}
    nickname: {en: the Reaper, cs: Sekáč}
    kind: item
    tags: [weapon]
    weight: 1
    attack: 2
    effects:
      - {do: boost, stat: pierce, amount: 2}
    picture: |2
      |----._
      |''--._\
      |
  hourglass:
    count: 0
    name: {en: Your hourglass, cs: Tvoje hodiny}
    text: {en: She tapped it. She is sure that it is right., cs: Poklepala na ně. Jdou přesně.}
    nickname: {en: the Punctual, cs: Dochvilný}
    kind: fragile
    tags: [trinket]
    joints: 1
    effects:
      - {when: turn, do: hurt}
    picture: |2
      \:::/
       >:<
      /_._\
twists:
  - name: {en: The sands are running, cs: Písek se sype}
    text: {en: Each of her turns costs you a life while the hourglass stands., cs: "Dokud stojí přesýpací hodiny, každý její tah tě stojí život."}
    rival:
      lives: 30
      skeletons: [hourglass, {card: open-coffin, parts: [sexton-skull]}]
  - name: {en: On horseback, cs: V sedle}
    text: {en: She has other calls to make tonight., cs: Má dnes v noci ještě další návštěvy.}
    rival:
      lives: 25
      skeletons: [{card: pale-horse, parts: [widow-skull, {card: zombie-hand, parts: [the-scythe]}]}]
  - name: {en: A good harvest, cs: Dobrá úroda}
    text: {en: "It has been a busy night, and her discard pile is full of it.", cs: "Měla rušnou noc a její odkládací hromádka je toho plná."}
    rival:
      lives: 30
      skeletons: [{card: open-coffin, parts: [sexton-skull]}]
      discard: [skull, funny-bone, cat-skull, arm, femur, hen-leg]
