format: 1
name: {en: The Piper, cs: Krysař}
title: {en: who knows one tune, cs: který umí jedinou písničku}
bot: easy
colour: yellow
portrait: |2
           __  ,//
         _/  \///      d
     ___/_____\____       d
        | -  - |     d
        |    \ |
         \   o======:=:=:=<
       .--`--'  mm  mm
      / /\/\/\_/ /_/ /
     /_/|   :  |____/
  ~~(_^:>  ~~(_^:>  ~~(_^:>
banter:
  greets:
    - {en: "I take requests. I ignore them, but I take them.", cs: "Hraju i na přání. Pokud si přeješ tuhle."}
    - {en: "Mind your feet. That is my string section.", cs: "Pozor, kam šlapeš. To je můj doprovodný sbor."}
    - {en: "The town paid me in exposure. It is very quiet there now.", cs: "Město mi chtělo platit reklamou. Teď tam mají klid."}
  gloats:
    - {en: "Once more, from the top of your ankles!", cs: "A ještě jednou, od kotníků!"}
    - {en: "They only nibble the ones they like.", cs: "Okusují jen ty, které mají rády."}
  winces:
    - {en: "Everyone is a critic.", cs: "Dneska je kritik každý."}
    - {en: "Not Gerald! Gerald sings tenor!", cs: "Jaromíra ne! Jaromír zpívá tenor!"}
  wins:
    - {en: "Follow me. It is only as far as the river.", cs: "Pojď za mnou. Je to jen kousek, k řece."}
  loses:
    - {en: "The band is splitting up. In all directions.", cs: "Kapela se rozpadá. Na všechny strany."}
    - {en: "Come back, you rats! I am not even a ship!", cs: "Vraťte se, vy krysy! Vždyť já nejsem ani loď!"}
deck_name: {en: The rat choir, cs: Krysí sbor}
description:
  en: Many small skeletons, which all bite at once. Defence counts against each of them.
  cs: Spousta malých kostlivců, kteří koušou naráz. Obrana se počítá proti každému zvlášť.
cards:
  rat-king: 2
  wind-up-teeth: 2
  dustbin: 1
  crawling-hand: 4
  horse-leg: 2
  hen-skull: 2
  rat-tail: 2
  cockroach-leg: 3
  pied-pipe: 2
  ripe-cheese: 1
  every-rat: 2
  stray-dog: 3
  choir-rat:
    count: 2
    name: {en: Choir rat, cs: Sborová krysa}
    text: {en: Cannot hold a note. Can hold an ankle., cs: Tón neudrží. Kotník ano.}
    nickname: {en: Gerald, cs: Jaromír}
    kind: fragile
    tags: [head, leg]
    joints: 2
    weight: 1
    attack: 1
    carries: 6
    jumps: 2
    picture: |2
         __()
      ~~(___:>
         " "
twists:
  - name: {en: The support act, cs: Předkapela}
    text: {en: One of the choir came early., cs: Jedna sboristka dorazila dřív.}
    first: you
    rival:
      lives: 6
      skeletons: [choir-rat]
  - name: {en: All together now, cs: Všichni najednou}
    text: {en: Tonight the choir sings in unison. So may yours., cs: Dnes sbor zpívá jednohlasně. Ten tvůj může taky.}
    house: [pooled]
    rival: {lives: 8}
  - name: {en: A defector, cs: Přeběhlík}
    text: {en: One rat has heard that tune once too often., cs: Jedna krysa už tu písničku nemůže ani slyšet.}
    you: [choir-rat]
    rival:
      lives: 10
      skeletons: [crawling-hand]
trophies:
  choir-rat: 4
