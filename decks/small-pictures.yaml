# Each base card smaller, in three columns: for the hand (9 by 3), for a crowded creature (8 by 2), and for a heap (5 by 1).
# A spell needs only the first. Everything faces right. A leg hangs by its top, and a hand by its left end.

# Trunks and other heavy bones
spine: |2
   A  A  A │(_)(_)│()()
  (_)(_)(_)│      │
ribcage: |2
  .-==H==-.│((=H=))│(=H=)
  ((==H==))│ (=H=) │
   ((=H=)) │       │
dino-hip: |2
   /\_/\_/\│/\/\/\│/^o^\
  (_ (_) _)│\_()_/│
   /_/^\_\ │      │
turtle-shell: |2
    _.-._  │ .-#-. │/###\
   /\_/\_\ │/#_#_#\│
  \=======/│       │
centipede-back: |2
   _ _ _ _ │(m(m(m)│(m(m)
  (_(_(_(_)│       │
   " " " " │       │
snake-spine: |2
   .oOo.  o│oOo.oOo│oOoOo
  oO   Oo O│       │
        OO │       │
coat-rack: |2
  o_.-|-._o│o-.|.-o│o-Y-o
     (|)   │  _|_  │
    _/|\_  │       │
whale-rib: |2
   .-=====o│ .-==o│(===o
  / (  \o/ │(_(__ │
  \__\_____│      │
giraffe-neck: |2
    |o| │|o|│|o|
    |.| │|o|│
    |o| │   │
croc-tail: |2
       /\/\│  _^^^│<^^^=
  </\/\# # │<_#_#_│
   `-.____/│      │

# Heads
skull: |2
   .---. │ .--.│(oo)
  (  O O)│(_OO)│
   `-HHH │     │
hen-skull: |2
   ,mmm  │ mm  │(o)>
  (  O )>│( o)>│
   \_/U  │     │
cat-skull: |2
   /\_/\ │ /\_/\ │=^x^=
  ( x O )│=(x.O)=│
  =\_Y_/=│       │
carp-head: |2
  >|`-._ o│>|o`.│>|o>
  >|) O _>│>|_.O│
  >|_.-'  │     │
pumpkin: |2
   .--j--. │ .-j-.│(^w^)
  (  ^ ^  )│(^vv^)│
   \_vvv_/ │      │
bull-skull: |2
  (_.---._)│(_.-._)│\oUo/
    \o o/  │ \oUo/ │
    (o_o)  │       │
rex-skull: |2
   .-.____ │ .-.__ │(oVVV
  ( (o)___)│(_oVVVV│
   \_VVVVV │       │
vampire-skull: |2
    .-v-. │ .-v-. │(>w<)
  <( > <)>│<(>w<)>│
    \V-V/ │       │

# Legs
femur: |2
  (Y)  │() │I_
   ||  │|L,│
   |L_,│   │
elephant-leg: |2
  | = |│|=| │[n]
  |  =|│(nn)│
  (_nnn)│    │
kangaroo-leg: |2
  (  \   │(\  │Z__
   \ /   │(_==,│
  (_====,│    │
horse-leg: |2
  ( ) │)) │)]
   )) │[_\│
  [__\│   │
frog-leg: |2
  (_\ │ >> │>=<
   // │`=< │
  `==<│    │
hen-leg: |2
  ( )│ | │/|\
   | │/|\│
  /|\│   │
spider-leg: |2
  o/\  │/\ │/\,
     \ │  \│
     |,│   │
table-leg: |2
  [===]│[=]│]Y[
   )_( │ Y │
    Y  │   │

# Hands, wings and odd bones
arm: |2
  O=.     │o=o=E│o=E
    \\    │     │
     o===E│     │
gorilla-arm: |2
   .--.    │(__)=mm│O=mm
  (   \_.-.│       │
   `-.__mmm│       │
crab-claw: |2
       .--.│   .-.│o(<
  o=o=(  < │o=(_< │
       `--'│      │
bat-wing: |2
    _.-^-. │ .-^-.│/^\^
   / / |  \│/^\/^o│
  /^\/^\/^o│      │
funny-bone: |2
    ha!  │ ha!│8==8
  8=====8│8==8│
lizard-tail: |2
   ,-.    │(    │~++
  ( '     │`-+++│
   `-+++++│     │

# Accessories
saucepan: |2
     ) )   │[___]=o│[_]=
  .-----.  │       │
  |_____|=o│       │
antlers: |2
  \ /   \ /│\|_ _|/│Y_Y
  \_|   |_/│       │
    \\_//  │       │
cursed-crown: |2
   . o . │\^^^/│\^/
  |\/^\/|│     │
  |o_o_o|│     │
grave-candle: |2
    )  │ ) │_i_
   |"| │_H_│
  _|_|_│   │
dentures: |2
   .-----.│UUU│ww
  (UUUUUU│nnn│
   \nnnnn/│   │
coffin-lid: |2
   .-. │/+\│<+>
  / + \│\_/│
  \___/│   │
tombstone: |2
   .---. │.---.│[RIP]
  | RIP |│|RIP|│
  |_____|│     │
wasp-nest: |2
  z  .-.  │z(=)│z(=)
   z(===) │ (o)│
  z  \o/ z│    │
bedspring: |2
  (===)│(==)│ZZ
  (===)│    │
  (===)│    │
sandal: |2
  |==|   │|X_X)│X_)
  |  |__ │     │
  |_X__X)│     │
balloon: |2
   .-. │(_)│O
  (   )│ ) │
   `j' │   │

# Items
club: |2
     .^^.│ (*)│-=O
    (* *>│ /  │
  _/.-'  │    │
scythe: |2
  .=====-.│.==-.│|`)
  |`---._\│|   '│
  |       │     │
tin-opener: |2
     ,_/|│,/|│-o<
  ===|o< │|o<│
     `-' │   │
shovel: |2
       ___ │ (^)│-=D
  D===|___>│  T │
           │    │
shield: |2
  .---.│|#|│[#]
  |_|#|│\_/│
   \#/ │   │
beer-mug: |2
    oOOo│ oOo│c[_]
  .-|::|│c|_|│
  `-|__|│    │

# Spells
glue: |2
     _//_
    |8==8|:
    |____|o
stray-dog: |2
  \   /(o\_
   \__/8==8
   /\ /\
rust: |2
    /:/  .
  _/.<  : .
   //  .::.
milk: |2
  |~~~~|
  | Ca |
   \__/ .o
sore-loser: |2
      \\_
  ,___(x_>
   || ||W
play-dead: |2
   \ | | /
  .-'-'-'._
  (_____xx)
banana-skin: |2
      n
   _./|\._
  (_/ | \_)
night-shift: |2
  * (`   T
   _+_   |
  _|_|__\_/
dumplings: |2
     (_)
   (_)(_)
  (_)(_)(_)
danse-macabre: |2
   \(oo)/
     )H(
   _/  \_,
red-tape: |2
     (_)
   __)_(__
  [___X___]
butterfingers: |2
  \|/ ! \|/
   |     |
     8=8
