format: 1
name: Igor
title: {en: the unpaid intern, cs: neplacený stážista}
bot: easy
colour: orange
portrait: |2
             \\|//
     .--.   .-'''-.
    /    `-/ (O) o \
   /      (|    >   |)  ( (
  |        \  \_v_/ /   ) )
  |         `-.___.'  .___.
   \    .    \ \ / \  |~~~|D
    |   |     \ V  |\_|___|
    |   |     [:)] |___/
    |_mm|__________|
banter:
  greets:
    - {en: "The master is out. I am allowed to lose in his name.", cs: "Mistr tu není. Mám dovoleno prohrát jeho jménem."}
    - {en: "They pay me in experience. You look like a lot of it.", cs: "Platí mi ve zkušenostech. Ty vypadáš na prémie."}
    - {en: "Is this going to be in the exam?", cs: "A tohle bude u zkoušky?"}
  gloats:
    - {en: "Sorry! Was that meant to happen?", cs: "Pardon! To se mělo stát?"}
    - {en: "That is going on my CV.", cs: "To si dám do životopisu."}
  winces:
    - {en: "We have not covered that yet.", cs: "Tohle jsme ještě nebrali."}
    - {en: "Careful, I signed for those bones!", cs: "Opatrně, na ty kosti mám hmotnou odpovědnost!"}
  wins:
    - {en: "I won? Who do I report that to?", cs: "Já vyhrál? Komu to mám nahlásit?"}
  loses:
    - {en: "Could you sign here, to say that I attended?", cs: "Podepíšeš mi aspoň docházku?"}
    - {en: "Take what you like. I was never here. Officially.", cs: "Vem si, co chceš. Já tu oficiálně ani nejsem."}
deck_name: {en: Many hands, cs: Ruka k dílu}
description:
  en: Lends a hand, and then another, and gives each something to hold. Heads are an afterthought.
  cs: Přiloží ruku k dílu, pak další, a každé dá něco podržet. Na hlavu myslí až nakonec.
cards:
  spine: 5
  horse-leg: 2
  crawling-hand: 2
  hen-skull: 3
  shovel: 1
  butterfingers: 4
  limp-handshake:
    count: 6
    name: {en: Limp handshake, cs: Leklá ruka}
    text: {en: He practised it for the interview., cs: Trénoval ji na pohovor.}
    nickname: {en: the Clammy, cs: Leklouš}
    kind: fragile
    tags: [hand]
    joints: 2
    picture: |2
      ====-.
          (,,)
  office-coffee:
    count: 3
    name: {en: Office coffee, cs: Turek z kanclu}
    text: {en: Wakes the dead. They are not grateful., cs: Probudí i mrtvého. Vděčný nebude.}
    nickname: {en: the Jittery, cs: Lógr}
    kind: item
    tags: [drink]
    attack: 1
    effects:
      - {when: played, do: more-light}
    picture: |2
       ( (
      |~~~|D
      |___|
twists:
  - name: {en: Late for work, cs: Pozdní příchod}
    text: {en: He ran all the way and is out of breath., cs: Celou cestu běžel a nemůže popadnout dech.}
    first: you
    rival: {lives: 9}
  - name: {en: Some assembly required, cs: Podle návodu}
    text:
      en: He has built one already. There was a head left over, so he threw it out.
      cs: Jednoho už sestavil. Zbyla mu nějaká hlava, tak ji vyhodil.
    first: you
    rival:
      lives: 7
      skeletons: [{card: spine, parts: [limp-handshake, limp-handshake]}]
  - name: {en: Wrong address, cs: Špatná adresa}
    text: {en: He has delivered the master's parcel to you., cs: Mistrův balík omylem doručil tobě.}
    you: [rex-skull]
    rival: {lives: 12}
trophies:
  office-coffee: 3
  eager-hand:
    count: 3
    like: crawling-hand
    name: {en: Eager hand, cs: Snaživá ruka}
    text: {en: "Always up, and never knows the answer.", cs: "Pořád se hlásí a nikdy nic neví."}
    attack: 2
