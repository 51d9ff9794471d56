"""One or two players' creatures on their ground, as rows of styled text."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import Literal, NamedTuple

from rich.cells import cell_len

from kostlivec.rules.duel.skeleton import Skeletons
from kostlivec.tui.duel.portrait.acts import BEFORE_HIT, Act, Cells, Extent, clash, extent, moved, solo
from kostlivec.tui.duel.portrait.group import Portrait, portrait
from kostlivec.tui.duel.portrait.names import creature_name
from kostlivec.tui.duel.portrait.sky import sky
from kostlivec.tui.duel.portrait.sprite import BLANK, JOINT_INK, Cell, drawn, rows, written
from kostlivec.tui.locale import Translator

__all__ = ["BEFORE_HIT", "Act", "Figure", "Run", "stage_rows"]

_GRAVE = drawn(r"""
   .---.
  / ? ? \
  |     |   o
__|_____|__/___
""")
_SHORTEST_NAME = 4
_LIT, _LINKED, _DOOMED = "bold $accent", "$good", "bold $bad"


@dataclass(frozen=True)
class Figure:
    """One player's side of the stage. Marks are parts' ids, and styles are Textual's, such as "bold $good"."""

    skeletons: Skeletons
    faces_left: bool = False
    colour: str = ""
    """The style of the names on its ground."""
    lit: frozenset[int] = frozenset()
    linked: frozenset[int] = frozenset()
    doomed: frozenset[int] = frozenset()
    act: Act | None = None
    note: tuple[str, str] = ("", "")
    """A text and its style, set into the ground at the end that the figure faces."""
    fresh: frozenset[int] = frozenset()
    """Lately played, and so drawn in the figure's colour."""
    sky: Literal["none", "stars", "moon"] = "none"


class Run(NamedTuple):
    text: str
    ink: str
    """A style."""
    part: int | None


def stage_rows(tr: Translator, figures: Sequence[Figure], width: int, height: int) -> list[list[Run]]:
    """`height` rows of `width` cells, of which each figure has an equal share. The last row is the ground."""
    if width < 1 or height < 1:
        return [[] for _ in range(height)]
    scene = _Scene(figures, width, height - 1)
    cells: Cells = {}
    for figure, drawing, left in zip(figures, scene.portraits, scene.lefts, strict=True):
        if figure.sky != "none":
            taken = drawing.cells if figure.skeletons else _grave(scene.share, height - 1)
            cells.update(moved(sky(taken, scene.share, height - 1, has_moon=figure.sky == "moon"), left))
        cells.update(moved(_ledges(drawing), left))
    for layer in scene.layers():
        cells.update(layer)
    for figure, drawing, left in zip(figures, scene.portraits, scene.lefts, strict=True):
        cells.update(moved(_ground(tr, figure, drawing, scene.share), left, height - 1))
    return [_runs(row) for row in rows(cells, width, height)]


class _Scene:
    def __init__(self, figures: Sequence[Figure], width: int, height: int) -> None:
        self.figures, self.box = figures, (width, height)
        # A column between the sides keeps two wide creatures from reading as one.
        self.share = width if len(figures) == 1 else (width - 1) // 2
        self.lefts = [0, width - self.share][: len(figures)]
        self.portraits = [portrait(figure.skeletons, self.share, height, figure.faces_left) for figure in figures]

    def layers(self) -> list[Cells]:
        """From the back to the front."""
        sides = [self._standing(index, drawing) for index, drawing in enumerate(self.portraits)]
        behind: list[Cells] = []
        before: list[Cells] = []
        for index, figure in enumerate(self.figures):
            if (act := figure.act) is None:
                continue
            if act.is_attack:
                self._attack(index, act, sides, behind, before)
            else:
                sides[index] = solo(act, sides[index], self.box[1])
            if act.is_loud:
                victim = len(sides) - 1 - index if act.is_attack else index
                before.append(_burst(act, self._extent(victim, sides), *self.box))
        return [*behind, *sides, *before]

    def _attack(self, index: int, act: Act, sides: list[Cells], behind: list[Cells], before: list[Cells]) -> None:
        figure, (width, height) = self.figures[index], self.box
        acting = {
            part.id
            for skeleton in figure.skeletons
            if (any(part.id in act.parts for part in skeleton.parts) if act.parts else skeleton.figures.heads)
            for part in skeleton.parts
        }
        turned = self._standing(index, portrait(figure.skeletons, self.share, height, not figure.faces_left))
        attacker, turned = ({at: c for at, c in cells.items() if c.part in acting} for cells in (sides[index], turned))
        sides[index] = {at: cell for at, cell in sides[index].items() if cell.part not in acting}
        ahead = -1 if figure.faces_left else 1
        if len(sides) == 1:
            edge = -3 if figure.faces_left else width + 2
            met = clash(act, attacker, turned, {}, Extent(edge, edge, height // 2), self.box, ahead)
        else:
            met = clash(act, attacker, turned, sides[1 - index], self._extent(1 - index, sides), self.box, ahead)
            sides[1 - index] = met.victim
        if met.is_behind:
            behind.append({at: cell._replace(ink="$muted") for at, cell in met.attacker.items()})
        else:
            before.append(met.attacker)

    def _extent(self, index: int, sides: list[Cells]) -> Extent:
        middle = self.lefts[index] + self.share // 2
        return extent(sides[index], Extent(middle, middle, self.box[1] - 1))

    def _standing(self, index: int, drawing: Portrait) -> Cells:
        figure, left = self.figures[index], self.lefts[index]
        return moved(_marked(figure, drawing) if figure.skeletons else _grave(self.share, self.box[1]), left)


def _grave(width: int, height: int) -> Cells:
    grave = _GRAVE.moved((width - _GRAVE.width) // 2, height - _GRAVE.height).cells
    return {(x, y): Cell(text, "$muted", None) for (x, y), text in grave.items() if 0 <= x < width}


def _marked(figure: Figure, drawing: Portrait) -> Cells:
    inks: dict[int | None, str] = dict.fromkeys(figure.fresh, f"bold {figure.colour}")
    for parts, ink in ((figure.linked, _LINKED), (figure.lit, _LIT), (figure.doomed, _DOOMED)):
        inks |= dict.fromkeys(parts, ink)
    cells = {
        at: cell._replace(ink=inks[cell.part]) if cell.part in inks and cell.ink != JOINT_INK else cell
        for at, cell in drawing.cells.items()
    }
    for ends, joint in drawing.joints.items():
        if ends & figure.doomed or ends & figure.lit or ends <= figure.linked:
            ink = _DOOMED if ends & figure.doomed else _LIT if ends & figure.lit else _LINKED
            cells |= {at: cells[at]._replace(ink=ink) for at in joint if drawing.cells[at].ink == JOINT_INK}
    return cells


def _burst(act: Act, over: Extent, width: int, height: int) -> Cells:
    shout, size = act.shout, cell_len(act.shout) + 8
    rays = "\\  |  /".center(size)
    left = max(0, min(width - size, over.middle - size // 2))
    top = max(0, min(height - 3, over.top - 2))
    lines = (rays, f" -- {shout} -- ", "/  |  \\".center(size))
    return {at: cell for y, line in enumerate(lines) for at, cell in written(line, act.ink, left, top + y).items()}


def _ledges(drawing: Portrait) -> Cells:
    """Ground under each skeleton's lowest line, which sets apart one that stands above the others."""
    cells: Cells = {}
    for stand in drawing.stands:
        parts = {part.id for part in stand.skeleton.parts}
        own = [at for at, cell in drawing.cells.items() if cell.part in parts]
        bottom = max(y for _, y in own)
        feet = [x for x, y in own if y == bottom]
        cells |= written("~" * (max(feet) - min(feet) + 1), "$faint", min(feet), bottom + 1)
    return cells


def _ground(tr: Translator, figure: Figure, drawing: Portrait, width: int) -> Cells:
    """Each name lies under its skeleton, as far as there is room. Only a lone one is ever cut short."""
    cells = written("~" * width, "$faint", 0, 0)
    first, last = 0, width
    for text, style in (figure.note, (f"+{drawing.left_out}" if drawing.left_out else "", "$muted")):
        size = cell_len(text) + 2
        if text and size <= last - first:
            cells |= written(f" {text} ", style, first if figure.faces_left else last - size, 0)
            first, last = (first + size, last) if figure.faces_left else (first, last - size)
    stands = sorted(drawing.stands, key=lambda stand: stand.left)
    for stand, following in zip(stands, [*stands[1:], None], strict=False):
        end = last if following is None else min(last, (stand.right + following.left + 1) // 2)
        if end - first > _SHORTEST_NAME:
            name = creature_name(tr, stand.skeleton, max(min(end - first - 1, 12), end - first - 5))
            if name.endswith("…") and len(stands) > 1:
                continue
            left = max(first, min(end - 1 - cell_len(name), (stand.left + stand.right + 1 - cell_len(name)) // 2))
            cells |= written(name, figure.colour, left, 0)
            first = left + cell_len(name) + 1
    return cells


def _runs(row: list[Cell]) -> list[Run]:
    # A blank takes the style before it, since each change of style costs bytes.
    for x, cell in enumerate(row):
        if cell is BLANK and x:
            row[x] = Cell(" ", row[x - 1].ink, None)
    return [Run("".join(cell.text for cell in run), *key) for key, run in groupby(row, lambda cell: cell[1:])]
