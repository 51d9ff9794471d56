# The jumble sale's cards smaller, in the columns of small-pictures.yaml.

# Good neighbours
broad-shoulders: |2
   __.n.__ │(_=H=_)│O=H=O
  (_)=H=(_)│  \H/  │
    \=H=/  │       │
hula-hips: |2
  (`-.Y.-')│(_oYo_)│//Y\\
   *o*o*o* │//|||\\│
  ///|||\\\│       │
swan-neck: |2
   / / │(( │(S)
  ( (_ │ ))│
   _) )│   │
sulky-skull: |2
   .---. #│ .--. │(-_-)
  (  -.-) │(_-n-)│
   `-/"\  │      │
gossip-skull: |2
   .:::.  │ .::.│(oO)<
  ::( oO) │>:oO<│
   ><\_<))│     │
boxer-arm: |2
  O=.  .-. │     .-.│o=(@)
    \\|( _)│o==|(_@)│
     `|(_)'│        │
stork-leg: |2
   |\ │|> │|>
   |-o│|_,│
  _|_,│   │
rolling-pin: |2
    _____  │o[__]o│o[=]o
  o[_____]o│      │
woolly-scarf: |2
  (X=X=X)│(XXX)│XX=
      |X|│   X │
      """│     │
helping-hand: |2
      .::.
  o=Ec\__/
  /\/\/\/\/

# Long story
dachshund-back: |2
  \________│\______│\nnn)
  (_)_)_)_)│(n)_)n)│
   JL   JL │       │
accordion: |2
  ._/\/\/_.│[/\/\/]│[WWW]
  |=|||||:|│[\/\/\]│
  '-\/\/\-'│       │
flail-tail: |2
   \|/     │\|/    │*oo+
  -(#)oo   │(#)oo++│
   /|\ o+++│       │
ostrich-skull: |2
   \|/   │ \|/  │"O=-
  ( O)==>│(_O)=>│
   )(    │      │
earthworm: |2
       .--.│   (oo)│~~oo)
   .-.( oo)│\/\/ / │
  (/ \__/  │       │
sausage-link: |2
    .---.  │x(///)x│x(/)x
  >( /// )<│       │
    `---'  │       │
caterpillar-leg: |2
   (o) │(o)│8_,
  (o)  │(_,│
   (__,│   │
baby-rattle: |2
  ( .-. )│(:))│-(:)
   (:::) │ b  │
     b   │    │
duct-tape: |2
   .-.    │(O)__│(O)_
  ( O )___│     │
   `-'===Z│     │
chiropractor: |2
   crack!
  E(_)\ /3
   (_)/\(_)

# Hedgehog in a cage
hedgehog-back: |2
   \\\|||//│\\\||//│\\|//
  \\\\||///│(_____)│
  (_______)│       │
cartwheel: |2
   .-"|"-. │/\|/\│(>|<)
  (--(O)--)│\/|\/│
   `-_|_-' │     │
ear-anvil: |2
  ._______,│\_###_>│]##>
   \_ 1t_/ │ /___\ │
   /_____\ │       │
pogo-stick: |2
  o=T=o│-T-│-Z-
   _Z_ │ Z │
    Z  │   │
puffer-head: |2
   \_'|'_/ │ \^^^/ │*(o)*
  >(   O )o│>(_O_)o│
   /`-|-'\ │       │
porcupine-quill: |2
   - -     │o=#=-->│=#->
  o=#==#-->│       │
    - -    │       │
flea-leg: |2
  o/\  │o> │>>,
    ))<│/_,│
   /__,│   │
windfall-apple: |2
    ,(/  │ ,/ │(')
  (  ' )~│(__)│
   `--'  │    │
skyrocket: |2
     /\ │ /\│*=>
    |**|│*||│
  *~'|  │   │
curl-up: |2
   \\|||//
  --( @ )--
   //|||\\

# Rat race
rat-king: |2
   \^^^/   │\^^/  │WQo>*
  ()  o`-. │Q_o_>*│
   \__ww=*'│      │
wind-up-teeth: |2
  8 .----. │8-(UUU│8(WW)
  '(UUUUUU │  (nnn│
    Lnnnn/L│      │
dustbin: |2
  ___n___ │_-n-_│[|||]
  \|||||/z│\|||/│
   |_|_|  │     │
rat-skull: |2
  ()_()   │()_   │Qo>*
  ( o `-.*│(_o_>*│
   `--w'  │      │
rat-tail: |2
  .-.     │@  _  │@~~
  `@ ) .=o│`-' `o│
    `-'   │      │
cockroach-leg: |2
  o=,  │=\,│=\_
    \\<│ /_│
    /_,│   │
crawling-hand: |2
   (_)__  │(__)\│/mm\
  / , , \\│//\\ │
  |/|/|/ '│     │
pied-pipe: |2
        d d│    d│-..<
  o=:=:=<  │o=::<│
ripe-cheese: |2
   S  S S  │ S S  │S(o)
   .-----. │(o_o_)│
  (_o_O_o_)│      │
every-rat: |2
   |\  ~Q>
  \--/ ~Q>
  ~~~~~~~~~

# A new you
wardrobe: |2
  .=======.│|=====|│[o|o]
  |  o|o  |│|_o|o_|│
  |___|___|│       │
chrysalis: |2
   __|__  │ _.|._ │(//z)
  (/ / /)z│(/_/_/)│
   `-.-'  │       │
frog-prince: |2
    \^^/   │ \^/   │(@v@)
  (o)--(o) │(o)_(o)│
  (_`----')│       │
peg-leg: |2
  \~~/│\_/│\T/
   \/ │ I │
   || │   │
tadpole-head: |2
      .--.│   .-.│~(o)
  ~\/(  o)│~~(_o)│
      `--'│      │
milk-tooth: |2
  .-.-. *│(`')│(n)
  ( '' ) │|/\|│
   |/\|  │    │
locust-leg: |2
    /\    │o/\  │/\_
  o//\\   │  \_,│
      \\_,│     │
moth-wing: |2
  .--.__  │(8o\ │(8\o
  \ (oo)\ │ (__o│
   (__.-`o│     │
bad-wig: |2
   _,,,~'│,,~' │,,,~
  ////\\\│///\\│
makeover: |2
  * .--. *
   ( ^^ )
    `||'

# Sawbones
sawhorse: |2
   \/   \/ │(@====)│X===X
  (@======)│ /\ /\ │
   /\   /\ │       │
beaver-skull: |2
  o.---.o│o.--. │(oTT
  (  o.o)│(_oTT)│
   `-||| │      │
magpie-skull: |2
   .--.   │ .-.  │#o>*
  (##o >=-│(#o>=*│
   \#/  O*│      │
surgeon-arm: |2
  O=.  _   │o=[+]=E│o+=E
    \[+]==E│       │
wishbone: |2
  o   o │o o│>-o
   \ / *│ Y │
    Y   │   │
bone-saw: |2
   _       │D=====│Dvvv
  |O|-----.│ vvvvv│
  `-'vvvvv'│      │
woodworm: |2
     (oo) │ (oo)│~oo
   . _)) .│:(_. │
  [o(_)_o]│     │
ball-and-chain: |2
  [=]  .-. │[=]o(#)│oo(#)
   ooo(###)│       │
       `-' │       │
loose-screw: |2
  (/)   ?
   Z  -(o)-
   V    '
spring-pruning: |2
  O\ /  8=8
    X snip!
  O/ \

# Dust to dust
open-coffin: |2
    _.--''\│ _.-'\ │<_+_]
   /_+_____│<_+___]│
  <___RIP_|│       │
sexton-skull: |2
   _.--.__ │ _n__  │(oo)u
  (  o o) s│(_oo)-u│
   `-HH--u │       │
wheelbarrow: |2
  o._8=8__│o\__/ │\_/o
    \____/│ | (o)│
     | (o)│      │
widow-skull: |2
   _.@._ │ _@_ │#(^^)
  /##^ ^)│/#^^)│
  ##`-\_/│     │
zombie-hand: |2
       \|//│o=#=\|/│o#=W
  o=#=#(_/ │  :    │
    :      │       │
grave-foot: |2
    ||  + │ || +│_I_+
   _||_|_|│/##\ │
  /######\│     │
holy-relic: |2
   <==> │<=>│o-i
  ` () '│ H │
   [__] │   │
funeral-wreath: |2
   @*@*@ │@*@*@│@*@
  *@   @*│ / \ │
   @/X\@ │     │
exhumation: |2
  _+_ 8=8 T
  | |  '  |
  |_|\__/ V
funeral-feast: |2
   ) _+_ oo
   i(___)c]
  =========
