"""The graveyard's pictures: a sky, what stands under it, and a row of graves on the ground."""

from collections.abc import Sequence
from itertools import groupby
from math import pi, sin
from random import Random
from typing import NamedTuple

from textual.content import Content

from kostlivec.rules.duel.night.course import Night
from kostlivec.tui.locale import Translator
from kostlivec.tui.widgets.content import BLANK, centred, fit, shorten, text

Picture = Sequence[str]


def _rows(picture: str) -> Picture:
    return picture.strip("\n").splitlines()


_MOON = _rows(r'''
  .-"""-.
 / o   . \
|    O    |
 \ .   o /
  '-...-'
''')
_SUN = _rows(r'''
 `.   \  |  /   .'
   `. .-"""-. .'
-- - / ^   ^ \ - --
    |   \_/   |
''')
_BAT = _rows(r"/\(oo)/\ ")
_GATE = _rows(r"""
          _.-+-._
   (_) .-'|(o o)|'-. (_)
   [_]| | | HHH | | |[_]
^ ^[_]|-|-|--|--|-|-|[_]^ ^
|-|[_]| | | o|o | | |[_]|-|
|-|[_]|-|-|--|--|-|-|[_]|-|
""")
_TREE = _rows(r"""
 \/ ,  \|/  _/
__\/    |  / ,
   \\_  | /_/
 ,__ \\ |//  (o,o)
    `-\\|/___/)_)_
       |||    " "
       |o|
      /|||\
""")
_CHAPEL = _rows(r"""
      +
     /^\
    / A \
   /_____\______
   |  _  |//////\
   | |_| |-------|
   | .-. |  n  n |
   | | | |       |
""")
_SKULLS = (" .-.     ", "(o o) >-<", " |=|     ")
_STARS_A_CELL = 0.02
_GRAVE_ROWS, _GRAVES_FROM, _TALLEST_SKY = 4, 76, 9

TUFT = ("", "", " ,, ")
CROSS = (" | ", "-+-", " | ")
FLAME = ("  )  ", " (_) ", " |_| ")


def headstone(mark: str) -> Picture:
    return ".---.", f"|{mark:^3}|", "|   |"


def sunny_stone(mark: str) -> Picture:
    return r"\ | /", f"({mark:^3})", "|   |"


class Grave(NamedTuple):
    picture: Picture
    label: str
    style: str


def grave_row(graves: Sequence[Grave], width: int) -> list[Content]:
    """Three rows, and the ground with their labels."""
    share = min(16, width // len(graves))
    margin = (width - share * len(graves)) // 2
    rows = [
        Content.assemble(" " * margin, *(fit(text(g.picture[y], g.style), share, "center") for g in graves))
        for y in range(_GRAVE_ROWS - 1)
    ]
    ground = text("~" * margin, "$faint")
    for grave in graves:
        label = shorten(text(grave.label, grave.style), share - 1)
        before = (share - label.cell_length) // 2
        ground += text("~" * before, "$faint") + label + text("~" * (share - label.cell_length - before), "$faint")
    return [*rows, ground + text("~" * (width - ground.cell_length), "$faint")]


def under_the_sky(tr: Translator, night: Night, lines: Sequence[Content], width: int, height: int) -> list[Content]:
    """The night's path above the lines, with as much scenery as they leave room for."""
    spare = height - len(lines)
    top = _path_lines(tr, night, width, is_tall=width >= _GRAVES_FROM and spare >= _GRAVE_ROWS)
    if len(top) == _GRAVE_ROWS and (sky := min(_TALLEST_SKY, spare - _GRAVE_ROWS - 2)) >= len(_MOON):
        top[:0] = _sky_lines(night, width, sky)
    return [*top, *[BLANK] * ((spare - len(top)) // 2), *lines][:height]


def _sky_lines(night: Night, width: int, height: int) -> list[Content]:
    """The moon crosses it as the rivals fall."""
    sky, hour = _Sky(width, height), night.wins / len(night.meetings)
    sky.scatter_stars(night.seed)
    if night.phase != "dawn":
        rise = round((height - len(_MOON)) * sin(pi * (0.1 + 0.9 * hour)))
        sky.put(_MOON, round(width * (0.06 + 0.9 * hour)), rise, "$player-4")
    sky.put(_BAT, round(width * (0.7 - 0.7 * hour)) + 1, height - 1, "$magic")
    return sky.lines()


def _path_lines(tr: Translator, night: Night, width: int, *, is_tall: bool) -> list[Content]:
    """The beaten rivals, the present one, and those who are yet to come."""
    graves, marks = [], []
    for number, meeting in enumerate(night.meetings):
        name = meeting.rival.persona.name.in_language(tr.language)
        short = name if len(name) < width // len(night.meetings) else max(name.split(), key=len, default="")
        if number < night.wins:
            graves.append(Grave(CROSS, short, "$good"))
            marks.append(text("†", "bold $good"))
        elif number == night.wins:
            style = "$bad" if night.is_over else "$accent"
            graves.append(Grave(headstone("RIP") if night.is_over else FLAME, short, f"bold {style}"))
            marks.append(text("×" if night.is_over else "●", f"bold {style}"))
        else:
            graves.append(Grave(headstone("?"), "", "$faint"))
            marks.append(text("○", "$muted"))
    if is_tall and width >= 8 * len(graves):
        return grave_row(graves, width)
    return centred([text(" ─ " if width >= 4 * len(marks) else " ", "$faint").join(marks)], width)


class _Sky:
    def __init__(self, width: int, height: int) -> None:
        self.width, self.height = width, height
        self._cells = [[(" ", "")] * width for _ in range(height)]

    def scatter_stars(self, seed: int) -> None:
        rng = Random(seed)
        for _ in range(int(self.width * self.height * _STARS_A_CELL)):
            star = rng.choice(((".", "$faint"), (".", "$muted"), ("*", "$muted"), ("+", "$faint")))
            self._cells[int(rng.random() ** 1.5 * self.height * 0.8)][rng.randrange(self.width)] = star

    def put(self, picture: Picture, left: int, bottom: int, style: str) -> None:
        """`bottom` is the number of rows below it. It hides what is behind it."""
        for y, row in enumerate(picture, self.height - bottom - len(picture)):
            for x in range(len(row) - len(row.lstrip()), len(row.rstrip())):
                if 0 <= y < self.height and 0 <= left + x < self.width:
                    self._cells[y][left + x] = (row[x], style)

    def lines(self) -> list[Content]:
        return [
            Content.assemble(*(("".join(c for c, _ in run), style) for style, run in groupby(row, lambda c: c[1])))
            for row in self._cells
        ]


def gate_lines(width: int, height: int, seed: int) -> list[Content]:
    """Each night has stars of its own."""
    sky, middle = _Sky(width, height), width // 2
    sky.scatter_stars(seed)
    reach = min(middle, 48)
    is_wide = reach >= 36
    if height >= len(_MOON):
        above = max(0, (height - len(_MOON)) * 4 // 5)
        sky.put(_MOON, middle + (9 if height > 11 or is_wide else 12), above, "$player-4")
    if height > len(_GATE):
        sky.put(_BAT, middle - 17, max(len(_GATE), height * 2 // 3), "$magic")
    if is_wide and height >= len(_TREE):
        sky.put(_TREE, middle - reach + 2, 0, "$kind-heavy")
        sky.put(_CHAPEL, middle + reach - 19, 0, "$muted")
    if height >= len(_GATE):
        sky.put(_GATE, middle - len(_GATE[-1]) // 2, 0, "$foreground")
    return sky.lines()


def skulls_lines(width: int) -> list[Content]:
    """An ossuary's frieze."""
    return centred([text(row * ((width - 2) // len(row)), "$faint") for row in _SKULLS], width)


def sunrise_lines(width: int) -> list[Content]:
    return centred([text(row, "bold $accent") for row in _SUN], width)
