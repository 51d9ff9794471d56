# For a player's card that has no picture, in the columns of small-pictures.yaml. A key is a role, and then the words of a
# name that call for the picture. The role alone is for any other card of that role.

trunk: |2
  .-=+=-.│(-=+=-)│(=+=)
  (-=+=-)│ `=+=' │
   `=+=' │       │
head: |2
   .--. │ .-. │(..)
  ( o o)│(o o)│
   |mm| │     │
head shark fish whale dolphin žralok ryba rybí velryba delfín: |2
    /|___ │ /|__ │>oww
  >(  o  >│>(_oww│
    \_wwW │      │
head dog wolf fox pes psí vlk vlčí liška liščí: |2
   /\__   │/\___ │^o==*
  (  o `-o│(_o_wo│
   \__www │      │
head bird crow raven duck pták ptačí vrána havran kachna kachní: |2
   .-.   │ .-. │(o==
  (  o===│(_o==│
   \_/   │     │
leg: |2
  ()  │|| │|_
  ||  │|_,│
  |`-,│   │
leg flipper fin ploutev: |2
  ()    │ \\ │\==
   \\__ │(==<│
   (===<│    │
hand: |2
        ,│o==E│o-E
  o==o==E│    │
        '│    │
hand tentacle chapadlo: |2
   .-.   ,│.-. ,│~o~o
  o o \_o/│o `o'│
neck: |2
  [_]│[_]│[_]
  [_]│[_]│
  [_]│   │
tail: |2
  <.     │<.   │<~~
   `-+++o│ `++o│
wing: |2
  \\\\.  │\\\. │\\\o
   \\\\\ │ \\\o│
    \\\\o│     │
bone: |2
  (`---')│8===8│8=8
  (_,-._)│     │
hat: |2
   .-. │_|=|_│_n_
   |=| │     │
  -----│     │
hat helmet helm přilba helma: |2
    _!_  │/=!=\│/=\
   /   \ │     │
  |=====|│     │
teeth: |2
  VVVVV│vvv│w
  AAAAA│^^^│
shoe: |2
  |_\__ │|__)│=_)
  |____)│    │
float: |2
   .-.│ _ │o
  (_ )│(_)│
    ) │   │
armour: |2
  .-^-.│/#\│[#]
  |#|#|│\#/│
  `-^-'│   │
trinket: |2
   \ / │(*)│*
    O  │   │
   (*) │   │
guard: |2
  .---.│|+|│[+]
  |-+-|│\_/│
   \_/ │   │
item: |2
     /)│ /)│-o
    // │// │
  (_/  │   │
item sword knife dagger blade sabre meč nůž dýka šavle: |2
    |      │ / │+--
  o=|=====>│+  │
    |      │   │
item axe hatchet sekera sekyra: |2
   |/`\│|/)│|>
   |\_/│|  │
   |   │   │
item hammer mace kladivo palice palcát: |2
  [=#=]│[#]│-[]
    |  │ | │
    |  │   │
item spear trident harpoon fork kopí oštěp trojzubec harpuna vidle: |2
  \_|_/│\|/│--E
    |  │ | │
    |  │   │
item wand staff hůl hůlka: |2
   . * .│ *│-*
    /  '│/ │
   /    │  │
spell: |2
   \ | /
  -- * --
   / | \
spell fire flame burn oheň plamen požár: |2
    ) (
   ( ) )
  (_(_)_)
spell wave water flood rain vlna voda povodeň déšť: |2
     .--.
   .' (`'
  ~~~~~~~~
spell storm lightning bolt thunder bouře blesk hrom: |2
   .-(`)-.
  (___ ___)
     _/
spell potion heal cure tonic elixir lektvar lék elixír: |2
    )=(
   /~~~\
   \_+_/
spell song music dance píseň zpěv hudba tanec: |2
   |--| |\
   |  | |
  O' O'O'
