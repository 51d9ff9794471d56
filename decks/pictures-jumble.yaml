# A picture for each card of the jumble sale, as in pictures.yaml.
format: 1
cards:
  # Good neighbours
  broad-shoulders:
    picture: |2
       __  _n_  __
      (__)==H==(__)
         \(=H=)/
           \H/
  hula-hips:
    picture: |2
      (`-._Y_.-')
       \_(o_o)_/
       *o*o*o*o*
       //|/||\|\\
  swan-neck:
    picture: |2
        .'/
       ( (
        '. '.
       __)  )
      (____/
  sulky-skull:
    picture: |2
       .---.  hm
      (  -.-)
       \_ .-.
        |___|
  gossip-skull:
    picture: |2
       .:::.
      ::( oO) bla
      ::\_ <  bla
       >< \_\
  boxer-arm:
    picture: |2
      O=.    .--.
        \\_|(  _ )
         '=|_(__)'
  stork-leg:
    picture: |2
       ()
       ||\
       |-=o
      _||_,
  rolling-pin:
    picture: |2
         ._______.
      o==|_______|==o
  woolly-scarf:
    picture: |2
      (X=X=X=X)
           |X|
           |X|
           """
  helping-hand:
    picture: |2
            .::.
       o==E c\__/
      /\/\/\/\/\/\
      ||||||||||||

  # Long story
  dachshund-back:
    picture: |2
      \_____________
      (_)_)_)_)_)_)_)
       JL         JL
  accordion:
    picture: |2
      .-./\/\/\.-.
      |=|||||||:::
      |=|||||||:::
      '-'\/\/\/'-'
  flail-tail:
    picture: |2
       \ | /
      -(###)-o
       / | \ oo+++
  ostrich-skull:
    picture: |2
       \|/
      ( O)__
       )(--'
       ||
  earthworm:
    picture: |2
             .--.
       .-.  ( oo )
      ( _ \_/ /-'
       ' \___/
  sausage-link:
    picture: |2
        .-----.
      >( / / / )<
        '-----'
  caterpillar-leg:
    picture: |2
       (o)
      (o)
       (o)
      (___,
  baby-rattle:
    picture: |2
        .--. )
      ( (::) )
         ||
         ()
  duct-tape:
    picture: |2
       .--.
      ( () )
       '--'=====Z
  chiropractor:
    picture: |2
         crack!
      o==E  \ /  3==o
       (_)(_)/\(_)
             (_)

  # Hedgehog in a cage
  hedgehog-back:
    picture: |2
        \\\\|||///
       \\\\\|||////
      \\\\\\|||/////
       (__________)
  cartwheel:
    picture: |2
        .-"|"-.
       / \ | / \
      (----O----)
       \ / | \ /
        '-_|_-'
  ear-anvil:
    picture: |2
      .__________,
       \__ 1t __/'
         _)  (_
        [______]
  pogo-stick:
    picture: |2
      o=T=o
        |
       _Z_
        Z
  puffer-head:
    picture: |2
         \_'|'_/
      |\-(    O )
      |/-(_   _)o
         / '|' \
  porcupine-quill:
    picture: |2
       -  -
      o=##==##--->
        -  -
  flea-leg:
    picture: |2
        /\
      o/ ))<
        //<
       /___,
  windfall-apple:
    picture: |2
         ,(/
       .-'|'-.
      (     o~
       '._._.'
  skyrocket:
    picture: |2
         /\
        |**|
        |__|
      *~' |
  curl-up:
    picture: |2
         \\|||//
       \\  .-. //
      -- ( @ -.-) --
       //  '-' \\
         //|||\\

  # Rat race
  rat-king:
    picture: |2
       \^^^/
      ()-.()_
      (   o  '-.*
       \___,ww='
  wind-up-teeth:
    picture: |2
      8  .-----.
      |-(UUUUUUU
      8  \nnnnn/
          L,  L,
  dustbin:
    picture: |2
       ___n___ z
      '=======' z
       | | | |
       |_|_|_|
  rat-skull:
    picture: |2
      () ()
      ( o '--.
       \___ ,=*
           W
  rat-tail:
    picture: |2
       .-.
      ( @'  .-=o
       '---'
  cockroach-leg:
    picture: |2
      o=,
        \\<
        //<
       /_,
  crawling-hand:
    picture: |2
        (_)__
       /     '.
      / /|/|/\ \
      |/ | |  \|
  pied-pipe:
    picture: |2
               d  d
      o=:=:=:=<
  ripe-cheese:
    picture: |2
        S  S  S
       .-------.
      (_o__O_o__)
  every-rat:
    picture: |2
       \ |\
        \|_\  ~Q>
       \----/   ~Q>
      ~~~~~~~~~~~~~

  # A new you
  wardrobe:
    picture: |2
      .=========.
      |    |    |
      |   o|o   |
      |____|____|
  chrysalis:
    picture: |2
          _|_
       .-'/ /'-. z
      (/ / / / /)
       '-._/_.-'
  frog-prince:
    picture: |2
         \^^^/
       (o)---(o)
      (  ._____,)
       '-------'
  peg-leg:
    picture: |2
      \~~~/
       \_/
        H
        U
  tadpole-head:
    picture: |2
            .--.
      ~\_/\(  o )
            '--'
  milk-tooth:
    picture: |2
       .-.-. *
      (  ..  )
       \ u  /
       |/\|
  locust-leg:
    picture: |2
         /\
       _//\\
      (_/  \\
            \\_,
  moth-wing:
    picture: |2
      .---.__
      \ (oo) '.
       >-"--.  \
      (___.-'-.o
  bad-wig:
    picture: |2
       _.,,,~'
      ////\\\\
  makeover:
    picture: |2
      * .---.
       / ^ ^ \ *
       \  u  /
      * '-.-'
          H

  # Sawbones
  sawhorse:
    picture: |2
        \/    \/
      (@)========)
        /\    /\
       /  \  /  \
  beaver-skull:
    picture: |2
       o.---.o
      (   o o )
       \_ =Y=/
         |_|_|
  magpie-skull:
    picture: |2
       .--.
      (##o >==-
       \##/  O*
  surgeon-arm:
    picture: |2
      O=.    _
        \\_[+]==E
         '-' '
  wishbone:
    picture: |2
      o     o
       \\ //
        \V/ *
         U
  bone-saw:
    picture: |2
      .-._________
      |O|        /
      '-'vvvvvvv'
  woodworm:
    picture: |2
          (oo)
       .  _))  .
      [o_(_)_o_]
  ball-and-chain:
    picture: |2
      [==]    .--.
        oooo(####)
             '--'
  loose-screw:
    picture: |2
       .-.   ?
      ( / )  _|_
       'Z'  -(o)-
        Z     '
        V
  spring-pruning:
    picture: |2
                8=8
      (O)\  _.-'
          ><  snip!
      (O)/  '-._

  # Dust to dust
  open-coffin:
    picture: |2
         _..--''\
       /'__+_____
      <          |
       \___RIP___|
  sexton-skull:
    picture: |2
       .---.
      /_____\__
      (  o o) s
       \_HH--u
  wheelbarrow:
    picture: |2
      o._ 8=8 __
         \_____/
          |  (o)
  widow-skull:
    picture: |2
        _.@._
       /#####\
      /##( ^ ^)
      ### \_\_/
  zombie-hand:
    picture: |2
             \\|/
      o=#=:=#(  /
          :   "
  grave-foot:
    picture: |2
        ||
        || _+_
       _||_| |
      /#######\
  holy-relic:
    picture: |2
       <==>
      ` () '
      - || -
       [__]
  funeral-wreath:
    picture: |2
       .@*@*@.
      @*     *@
       '@*X*@'
  exhumation:
    picture: |2
        _+_   8=8
       |   |  '  T
       |___| \|/ |
      ####\_____/V#
  funeral-feast:
    picture: |2
         )  _+_   oOo
        |"|(___) c|:|
      ==============
       ||        ||
