# A picture and a nickname for each stock card. This card set is read after cards.yaml and only changes its cards.
# Everything faces right. `|2` lets a picture's first line start with spaces.
format: 1
cards:
  # Trunks and other heavy bones. A trunk's nickname is where the creature comes from.
  spine:
    nickname: {en: of Upper Lumbar, cs: z Horních Obratlů}
    picture: |2
      -(_)-
       -(_)-
      -(_)-
  ribcage:
    nickname: {en: of Spare Ribs, cs: ze Žebráku}
    picture: |2
      .-==H==-.
      ((==H==))
       ((=H=))
        (_H_)
  dino-hip:
    nickname: {en: of the Jurassic, cs: z Druhohor}
    picture: |2
       /\_/\_/\_
      /   .-.   \
      \_  '-'  __)
       /__/^\__\
  turtle-shell:
    nickname: {en: of Shellbury, cs: z Krunýřova}
    picture: |2
         _.---._
       .'\_/ \_/'.
      /_/ \___/ \_\
      '==========='
  centipede-back:
    nickname: {en: of Underlog, cs: zpod Kamene}
    picture: |2
       _ _ _ _ _ _ _
      (_(_(_(_(_(_(_)
       " " " " " " "
  snake-spine:
    nickname: {en: of Long Hissing, cs: ze Syčákova}
    picture: |2
       .oOOo
       Oo.
        'OOo
      oOOOO'
  coat-rack:
    nickname: {en: of the Cloakroom, cs: ze Šatny}
    picture: |2
      o_.-|-._o
         (|)
          |
        _/|\_
  whale-rib:
    nickname: {en: of Whales, cs: z Velrybníka}
    picture: |2
        .-=====o
       / .' \o/
      | (___/_\_
       '-.______)
  giraffe-neck:
    nickname: {en: the Lofty, cs: Dlouhán}
    picture: |2
        |o|
        |.|
       /o/
       |.|
       |o|
  croc-tail:
    nickname: {en: the Handbag, cs: Kabelka}
    picture: |2
             /\_/\_
      <\_/\_/ # # #|
       '-._________|

  # Heads give the first name.
  skull:
    nickname: {en: Yorick, cs: Lebkoslav}
    picture: |2
       .---.
      (  O O)
       \_ ^/
        |HH|
  hen-skull:
    nickname: {en: Cluck, cs: Kvokoslav}
    picture: |2
       ,mmm
      (  O )>
       \  /U
        ||
  cat-skull:
    nickname: {en: Tiddles, cs: Mourek}
    picture: |2
       |\___/|
       (  x O)
      =-\_ Y/-=
         'ww
  carp-head:
    nickname: {en: Gilbert, cs: Šupinoslav}
    picture: |2
      >|--._   o
      >|) O '. .
      >|)   __O
      >|---'
  pumpkin:
    nickname: {en: Gourdon, cs: Dýnomil}
    picture: |2
       .--j--.
      (  /\ /\)
      ( \vvvv/)
       '-----'
  bull-skull:
    nickname: {en: Angus, cs: Bučislav}
    picture: |2
      (__.---.__)
        ( \o o/
         \    \
          (o_o)
  rex-skull:
    nickname: {en: Rex, cs: Rexík}
    picture: |2
       .-.______
      / (o)    ')
      |  <VVVVVV
       \__AAAA/
  vampire-skull:
    nickname: {en: Vlad, cs: Vláďa}
    picture: |2
        .-v-.
      <(  > <)>
        \ ___/
         |V V

  # Legs. These, and all that follows but hats, give a surname or an epithet.
  femur:
    nickname: {en: Longshanks, cs: Hnát}
    picture: |2
      (Y)
       ||
       ()
       ||__,
  elephant-leg:
    nickname: {en: Thunderfoot, cs: Dupal}
    picture: |2
      .---.
      | = |
      |  =|
      (_nnn)
  kangaroo-leg:
    nickname: {en: the Bounder, cs: Hopsal}
    picture: |2
      (  \
       \  )
       //'
      (_=====,
  horse-leg:
    nickname: {en: Clip-Clop, cs: Kopyto}
    picture: |2
      (  )
       \\
       ))
      [__\
  frog-leg:
    nickname: {en: McRibbit, cs: Kuňkal}
    picture: |2
      (_\
        ))
       //
      '==<
  hen-leg:
    nickname: {en: Drumstick, cs: Pařátek}
    picture: |2
      (  )
       \/
       |
      -/|\
  spider-leg:
    nickname: {en: the Creepy, cs: Cupital}
    picture: |2
      o
       \/\
          \
          |,
  table-leg:
    nickname: {en: Chippendale, cs: Viklal}
    picture: |2
      [===]
       ) (
       (_)
        Y

  # Hands, wings and odd bones
  arm:
    nickname: {en: Armstrong, cs: Chmaták}
    picture: |2
      O=.
        '=o==E
  gorilla-arm:
    nickname: {en: Knuckles, cs: Pořízek}
    picture: |2
       .--.
      (    \__.-.
       '-.____mmm)
  crab-claw:
    nickname: {en: the Nipper, cs: Štípal}
    picture: |2
           .--.
      o=o=(  <
           '--'
  bat-wing:
    nickname: {en: the Batty, cs: Třepetal}
    picture: |2
        _.-^-.
       / / |  \
      /^\/^\/^\o
  funny-bone:
    nickname: {en: the Humerus, cs: Vtipálek}
    picture: |2
        ha!
      8====8
  lizard-tail:
    nickname: {en: the Quitter, cs: Ocásek}
    picture: |2
       ,-.
      ( '
       '-++++

  # Accessories. A hat's nickname is a title.
  saucepan:
    nickname: {en: Chef, cs: Šéfkuchař}
    picture: |2
      .-----.
      |_____|===o
  antlers:
    nickname: {en: Lord, cs: Paroháč}
    picture: |2
      \_|/   \|_/
         \\_//
  cursed-crown:
    nickname: {en: King, cs: Král}
    picture: |2
      |\/^\/|
      |o_o_o|
  grave-candle:
    nickname: {en: Saint, cs: Svatý}
    picture: |2
        )
       |"|
      _|_|_
  dentures:
    nickname: {en: the Gummy, cs: Cvakal}
    picture: |2
      /UUUU
      \nnnn
  coffin-lid:
    nickname: {en: the Late, cs: Nebožtík}
    picture: |2
       .-.
      / + \
      \   /
       \_/
  tombstone:
    nickname: {en: the Grave, cs: Pomníček}
    picture: |2
       .---.
      | RIP |
      |_____|
  wasp-nest:
    nickname: {en: the Waspish, cs: Bzučák}
    picture: |2
      z  .-.
       z(===)
      z  \o/
  bedspring:
    nickname: {en: Boing, cs: Pérák}
    picture: |2
      (==)
      (==)
  sandal:
    nickname: {en: the Tourist, cs: Turista}
    picture: |2
      |~~|__
      |_X__X)
  balloon:
    nickname: {en: the Airhead, cs: Větroplach}
    picture: |2
       .--.
      ( '' )
       \__/
        (

  # Items
  club:
    nickname: {en: the Blunt, cs: Klacek}
    picture: |2
        .-^.
       < * *>
        / .'
       //
       "
  scythe:
    nickname: {en: the Reaper, cs: Sekáč}
    picture: |2
      .=====-.
      |'---._ \
      |      '
      |
      |
  tin-opener:
    nickname: {en: the Uncanny, cs: Konzerva}
    picture: |2
      ,_/|
      |o<
      ||
      U
  shovel:
    nickname: {en: the Digger, cs: Hrobař}
    picture: |2
       .^.
      |   |
      '-.-'
        |
        T
  shield:
    nickname: {en: the Cautious, cs: Opatrný}
    picture: |2
      .---.
      |_|#|
      |#| |
       \_/
  beer-mug:
    nickname: {en: the Tipsy, cs: Štamgast}
    picture: |2
        oOOo
      .-|::|
      '-|__|

  # Spells
  glue:
    picture: |2
           //
       .--//-.
       |~~~~~|
       | 8=8 |:
       '-----'o
  stray-dog:
    picture: |2
              __
      \      /( o\__
       \____/ U  ___o
       (      8=====8
       //--\\ \
  rust:
    picture: |2
          /|
         /:/  .
        /.<  : .
      _/:/_   .
       //   .:::.
  milk:
    picture: |2
      |      |
      |~~~~~~|
      |  Ca  |
       \____/ .o
  sore-loser:
    picture: |2
           \\_
           (x \_
      ,____/ ,__)
      (     / W
       ||-||
  play-dead:
    picture: |2
        \ \ | / /
       .-'-'-'-'-.__
      (___________xx)<
  banana-skin:
    picture: |2
            n
           / \
       _.-/ | \-._
      (__/ / \ \__)
          (_/
  night-shift:
    picture: |2
       *   .-.    *
          ( (   T
           '-'  |
       _+_     _|_
      _|_|__.--\_/-.
  dumplings:
    picture: |2
           ) ) )
            (_)
          (_)(_)
        (_)(_)(_)
      \___________/
  danse-macabre:
    picture: |2
      \(oo)  (oo)/
        )H\__/H(
       _/ \  / \_
          /  \
  red-tape:
    picture: |2
          (_)
         __H__
        [_____]
       .--------.
      / ~~ (X) /
      '-------'
  butterfingers:
    picture: |2
       \\|//  \\|//
       _\  /  _\  /
         '  !  '
           8=.
              '=8
