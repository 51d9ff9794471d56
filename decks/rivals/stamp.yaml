format: 1
name: {en: Mrs Stamp, cs: Paní Kolková}
title: {en: of the Office for the Departed, cs: z odboru zesnulých}
colour: purple
portrait: |2
  .=======================.
  | [4]    .@@@@.         |
  |       @@@@@@@@    O   |
  |      @@\_  _/@@  _H_  |
  |      @<(o)(o)>@ [___] |
  |  ___  \   L  /   //   |
  | /__/|  \ .-./   //    |
  | |==|| .-`--'-._//     |
  | |==|/ | ooooo  _/     |
  '======================='
banter:
  greets:
    - {en: "Have you a ticket? Then you are not here.", cs: "Máte pořadový lístek? Tak to tu nejste."}
    - {en: "Resurrections are Mondays and Wednesdays, eight to five past.", cs: "Vzkříšení jen v pondělí a ve středu, od osmi do osmi pěti."}
    - {en: "Is that skeleton licensed? Are you?", cs: "Má ten kostlivec kolaudaci? A vy?"}
  gloats:
    - {en: "You may appeal. It amuses us.", cs: "Můžete se odvolat. My se rádi zasmějeme."}
    - {en: "That is only the handling fee.", cs: "To byl jen správní poplatek."}
  winces:
    - {en: "That blow was not submitted in writing.", cs: "Ta rána nebyla podána písemně."}
    - {en: "I shall bleed within thirty working days.", cs: "Krvácet budu do třiceti pracovních dnů."}
  wins:
    - {en: "Deceased. There, your papers are in order at last. Next!", cs: "Úmrtí. No vidíte, konečně máte papíry v pořádku. Další!"}
  loses:
    - {en: "I have not lost. I have gone to lunch.", cs: "Já neprohrála. Já mám polední pauzu."}
    - {en: "Approved. I have never said that before. It tastes odd.", cs: "Schváleno. To jsem ještě nikdy neřekla. Divně to chutná."}
deck_name: {en: Proper channels, cs: Úřední postup}
description:
  en: Cancels your spells, cuts your links and confiscates whatever sticks out.
  cs: Ruší ti kouzla, přetíná spoje a zabavuje všechno, co přečnívá.
cards:
  beaver-skull: 2
  sawhorse: 1
  spine: 3
  femur: 2
  magpie-skull: 2
  hen-skull: 2
  surgeon-arm: 2
  woodworm: 1
  ball-and-chain: 2
  bone-saw: 1
  red-tape: 3
  loose-screw: 2
  spring-pruning: 1
  filing-cabinet:
    count: 2
    name: {en: Filing cabinet, cs: Kartotéka}
    text: {en: Nothing that went in has ever got through., cs: Ještě nikdy jí nic neprošlo.}
    nickname: {en: of Pending, cs: z Podatelny}
    kind: heavy
    tags: [trunk]
    joints: 5
    weight: 3
    defence: 2
    picture: |2
      [__o__]
      [__o__]_
      [___o___]
  round-stamp:
    count: 1
    name: {en: Round stamp, cs: Kulaté razítko}
    text: {en: The mightiest relic in the land., cs: Nejmocnější artefakt v zemi.}
    nickname: {en: the Certified, cs: Kolek}
    kind: item
    tags: [weapon]
    weight: 1
    attack: 3
    effects:
      - {when: hit, do: discard, target: opponent}
    picture: |2
        O
       _H_
      [___]
  form-27b:
    count: 3
    name: {en: Form 27b, cs: Tiskopis 27b}
    text: {en: To be filled in in your own blood. Block capitals., cs: Vyplňte vlastní krví. Hůlkovým písmem.}
    kind: spell
    cast: [own-turn]
    effects:
      - {do: hurt, target: you}
    picture: |2
      |[] ~~~|
      |[] ~~ |
      |x_____/
  closed-counter:
    count: 0
    name: {en: Closed counter, cs: Zavřené okénko}
    text: {en: Back in five minutes. The sign is from 1974., cs: Přijdu hned. Cedulka je z roku 1974.}
    nickname: {en: of Back Soon, cs: z Přijduhned}
    kind: heavy
    tags: [armour]
    joints: 1
    weight: 9
    defence: 9
    effects:
      - {when: turn, do: add-counter}
      - {when: turn, do: destroy, target: self, needs: {count: counters, at_least: 4}}
    picture: |2
      .=======.
      |#######|
      |_[zzz]_|
twists:
  - name: {en: In triplicate, cs: Ve třech kopiích}
    text: {en: Three of your first eight cards are forms., cs: Tři z tvých prvních osmi karet jsou tiskopisy.}
    you: {pile: [form-27b, form-27b, form-27b]}
    first: you
    rival: {lives: 8}
  - name: {en: By instalments, cs: Na splátky}
    text: {en: "She has had the furniture brought in, and accepts part payment.", cs: "Nechala si přinést nábytek a bere i částečné úhrady."}
    house: [split-damage]
    rival:
      lives: 10
      skeletons: [coat-rack]
  - name: {en: Lunch break, cs: Polední pauza}
    text: {en: The counter stays shut until her fourth turn. Use the wait., cs: Okénko otevře až ve svém čtvrtém tahu. Využij čekání.}
    first: you
    rival:
      lives: 8
      skeletons: [closed-counter]
trophies:
  round-stamp: 3
  filing-cabinet: 3
