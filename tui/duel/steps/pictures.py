"""Pictures for the choices that are not cards: a small one, and one for a tall window."""

from collections.abc import Sequence


def _rows(picture: str) -> Sequence[str]:
    lines = picture.strip("\n").split("\n")
    return tuple(line.ljust(max(map(len, lines))) for line in lines)


def _both(small: str, large: str) -> tuple[Sequence[str], Sequence[str]]:
    return _rows(small), _rows(large)


ATTACKS = {
    "jump": _both(
        r"""
  .-(oo)-.
 /        v
'       (xx)
""",
        r"""
        \ .-. /
    .  - (o o) - .
  .       |m|      .
 .       _/ \_     v
 '                .-.
'                (O O)
'                /|o|\
~~~~~~~~~~~~~~~~~~/~\~
""",
    ),
    "face": _both(
        r"""
       \|/
==(oo)>-(xx)
       /|\
""",
        r"""
            \ | /
--  .-.     - * - .-.
-- (> <)    / |  (x x)
--  |m|     _     |o|
   /|=|o===(_)   \|=|/
--  /_\           /_\
   /   \           \ \
~~~~~~~~~~~~~~~~~~~~~~
""",
    ),
    "rear": _both(
        r"""
.--------.
'  (??)  v
      <(oo)
""",
        r"""
   . - - - - - - - .
 .      ?           v
'      .-.        .-.
'     (o o)      (^ ^)
'      |m|     _  |w|
'     /|=|\   (_)=|=|\
'      / \        / \
~~~~~~~~~~~~~~~~~~~~~~
""",
    ),
}
REST = _both(
    r"""
      z Z
 (-.-)
  |m|
""",
    r"""
  .----.       Z
 / R I P\    z
 |   .-.|  z
 |  (- -)
 |   |m|=o===o==,
~~~~~~~~~~~~~~~~~~
""",
)
HEART = _both(
    r"""
.-. .-.
\  V  /
 '.|.'
""",
    r"""
  .---. .---.
 /     V     \
 |     /     |
  \    \    /
   '.  /  .'
     '.|.'
""",
)
HEAP = _both(
    r"""
   (xx)
 o==\\ ,
_,_o==o__
""",
    r"""
         .-.
   o    (x x)   ,
    \\   |m|  //
  o==\\=(==)=//==o
 ,_(_)o====o(_)_\\_,
~~~~~~~~~~~~~~~~~~~~
""",
)
CROSSED_BONES = _rows(r"""
o\   /o
  >X<
o/   \o
""")
