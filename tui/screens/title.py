"""The pictures around the first menu."""

from collections.abc import Sequence

from textual.content import Content

from kostlivec.tui.widgets.canvas import Canvas
from kostlivec.tui.widgets.content import BLANK, centred, fit, text


def _rows(picture: str) -> list[str]:
    return picture.strip("\n").splitlines()


_TITLE = _rows("""
█ ▄▀ ▄▀▀▄ ▄▀▀▀ ▀▀█▀▀ █    █ █   █ █▀▀▀ ▄▀▀▀
█▀▄  █  █  ▀▀▄   █   █    █ ▀▄ ▄▀ █▀▀  █
▀  ▀  ▀▀  ▀▀▀    ▀   ▀▀▀▀ ▀   ▀   ▀▀▀▀  ▀▀▀
""")
_ASCII_TITLE = _rows(r"""
|/  /\  /~~ ~|~ |   | \  / |~~ /~~
|\ |  | `-.  |  |   |  \/  |-  |
| \ \/  __/  |  |__ |      |__ \__
""")
_HALVES = {"█": "██", "▀": "█ ", "▄": " █", " ": "  "}

CANDLE_BEARER = _rows(r"""
      .---.
     ( o O )    )
      \_^_/    (_)
       |||     | |
   o--=====--o-|_|
  /   =====
 m     ===
     (_/ \_)
      |    \
      o     |
      |     |
     _|    /|\
""")
DICE_THROWER = _rows(r"""
.---.    \_|/ \|_/
|o o|     (_.-._)
|o o|      \O o/
'---'      (o_o)
   \E--o--=======--o
           =====    \
            ===      m
          (_/ \_)
          //   ( )
          ))    \\
          ||     ))
         /|\   /__]
""")
_GRAVES = _rows(r"""
     _+_                  .---.          |                 ___
    |   |       \|/      | RIP |       --+--     .-.     /  ?  \      m
 ,  |   |  ,,    |    ,  |     |  ,,     |    , (o o)    |     | ,,   |   ,
""")


class Title(Canvas):
    """The name in large letters, twice as large where there is room."""

    def draw(self, width: int, height: int) -> Sequence[Content]:
        rows = _ASCII_TITLE if self.app.look.only_ascii else _TITLE
        if rows is _TITLE and height >= 8 and width >= 2 * len(rows[0]):
            rows = ["".join(_HALVES[cell][half] * 2 for cell in row) for row in rows for half in (0, 1)]
        lines = centred([text(row, "$accent") for row in rows], width)
        if height > len(lines):
            lines.append(fit(text(self.tr("two Czech table games"), "$muted"), width, "center"))
        return [*[BLANK] * ((height - len(lines)) // 2), *lines]


class Mascot(Canvas):
    def __init__(self, picture: Sequence[str], *, id: str) -> None:
        super().__init__(lambda width, height: centred(list(map(text, picture)), width, height - 2), id=id)


class Graveyard(Canvas):
    def draw(self, width: int, height: int) -> Sequence[Content]:
        stretch = max(map(len, _GRAVES))
        rows = [(row.ljust(stretch) * (width // stretch + 1))[:width] for row in _GRAVES]
        return [*(text(row, "$muted") for row in rows), text("~" * width, "$faint")]
