format: 1
name: {en: Old Soak, cs: Hastrman}
title: {en: who keeps souls in mugs, cs: sběratel dušiček v hrníčcích}
colour: green
portrait: |2
          .-----.
          |     |~~,     o
        __|=====|__ ~, O
        //(O) (O)\\    o
        ||   ..   ||   _
        ||\______.----(_)
   _n_  ''\______/''
  c|_|   /|\ >< /|\    _n_
   \m\__/ | :  : | \  c|_|
  ~^~~^~~^~~^~~^~~^~~^~~^~~
banter:
  greets:
    - {en: "Come in, the water is lovely. Nobody has ever got out.", cs: "Pojď dál, voda je jako kafe. Ještě nikdo nevylezl."}
    - {en: "What size of mug would you say you are?", cs: "Jakou máš velikost hrníčku?"}
    - {en: "Excuse the dripping. It is a medical condition.", cs: "Promiň, že mi kape ze šosu. Mám na to papír."}
  gloats:
    - {en: "Glug, as we say. You will pick it up.", cs: "Žbluňk, jak my říkáme. To pochytíš."}
    - {en: "A little deeper. You can still touch the bottom.", cs: "Ještě kousek. Tady ještě stačíš."}
  winces:
    - {en: "Mind the china! That one is a mayor!", cs: "Pozor na porcelán! V tomhle mám starostu!"}
    - {en: "I am sweating. At least I assume so.", cs: "Už se potím. Tedy asi."}
  wins:
    - {en: "In you go. Yours says World's Best Necromancer.", cs: "A šup pod pokličku. Máš ten s nápisem Nejlepší nekromant."}
  loses:
    - {en: "High and dry. What a horrible way to put it.", cs: "Jsem na suchu. To je tak sprosté slovo."}
    - {en: "Take one. Do not put it in the dishwasher.", cs: "Tak si něco vem. Ale nedávat do myčky."}
deck_name: {en: The long drink, cs: Tichá voda}
description:
  en: Grows one long eel, and pays with souls in mugs, which heal him as they break.
  cs: Pěstuje jednoho dlouhého úhoře a platí dušičkami v hrníčcích, které ho při rozbití léčí.
cards:
  dachshund-back: 4
  accordion: 2
  flail-tail: 2
  croc-tail: 1
  carp-head: 2
  frog-leg: 2
  earthworm: 2
  sausage-link: 2
  crab-claw: 1
  baby-rattle: 1
  banana-skin: 3
  catfish-head:
    count: 1
    name: {en: Catfish head, cs: Sumčí hlava}
    text: {en: It was this big. It still is., cs: Byl takhle velký. A pořád je.}
    nickname: {en: Whiskers, cs: Vousáč}
    kind: heavy
    tags: [head]
    joints: 2
    weight: 3
    attack: 2
    effects:
      - {when: hit, do: heal}
    picture: |2
       .---._/
      (  o __<
       `---' \
  mugged-soul:
    count: 3
    name: {en: Soul in a mug, cs: Dušička v hrnku}
    text: {en: Do not lift the lid. It will want to talk., cs: Nezvedat pokličku. Chtěla by si povídat.}
    nickname: {en: the Mug, cs: Buclák}
    kind: fragile
    tags: [trinket]
    joints: 2
    weight: 1
    effects:
      - {do: absorb, amount: 3}
      - {when: lost, do: heal, amount: 2}
    picture: |2
        _n_
      c|o o|
       |_o_|
  millpond:
    count: 0
    name: {en: Millpond, cs: Rybník}
    text: {en: There is no way round. People have drowned looking., cs: Obejít se nedá. Už se při tom pár lidí utopilo.}
    nickname: {en: of the Millpond, cs: z Brčálníku}
    kind: heavy
    tags: [water]
    joints: 1
    effects:
      - {do: forbid, target: opponent, attack: rear}
    picture: |2
      |/  o  \|
      ~^~~^~~^~
twists:
  - name: {en: The best china, cs: Sváteční servis}
    text: {en: He has laid the table for company., cs: Čeká návštěvu a prostřel.}
    rival:
      lives: 11
      skeletons: [{card: mugged-soul, parts: [mugged-soul]}]
  - name: {en: Back to the pond, cs: Zády k rybníku}
    text: {en: Nobody gets behind him while the pond is there., cs: "Dokud má za sebou rybník, zezadu na něj nikdo nemůže."}
    rival:
      lives: 15
      skeletons: [millpond]
  - name: {en: Hold your breath, cs: Zadrž dech}
    text: {en: "This one is fought under water, so be quick.", cs: "Hraje se pod vodou, tak sebou hoď."}
    first: you
    you: {lives: 10}
    rival: {lives: 12}
trophies:
  catfish-head: 3
  mugged-soul: 4
