"""A drawing as cells that can be moved, mirrored and laid over others. y grows downwards."""

import re
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from itertools import groupby
from typing import Literal

from rich.cells import get_character_cell_size

from kostlivec.rules.duel.deckfile.fields import PICTURE_COLUMNS, PICTURE_LINES
from kostlivec.tui.terminal.text import harmless

Point = tuple[int, int]
Ink = Literal["head", "bone", "gear", "joint"]
Cell = tuple[str, Ink]
"""A wide character is followed by a cell with no text."""
Row = tuple[tuple[str, Ink], ...]
"""Runs of text in one ink."""

UP, DOWN, FRONT, BACK = (0, -1), (0, 1), (1, 0), (-1, 0)

_PAIRS = ("()", "[]", "{}", "<>", "/\\", "bd", "pq", "E3", "JL", "«»", "┌┐", "└┘", "├┤", "╭╮", "╰╯", "╱╲")
_MIRRORED = {pair[n]: pair[1 - n] for pair in _PAIRS for n in (0, 1)} | {"`": "'"}
_WORD = re.compile(r"[^\W_]{3,}")
_BLANK: Cell = (" ", "bone")


@dataclass(frozen=True, eq=False)
class Sprite:
    """The blanks inside a drawing are cells too, so that nothing is put there."""

    cells: dict[Point, Cell]

    @cached_property
    def spans(self) -> dict[int, tuple[int, int]]:
        """The first and last column of each line."""
        spans: dict[int, tuple[int, int]] = {}
        for x, y in self.cells:
            first, last = spans.get(y, (x, x))
            spans[y] = (min(first, x), max(last, x))
        return spans

    @cached_property
    def left(self) -> int:
        return min((first for first, _ in self.spans.values()), default=0)

    @cached_property
    def right(self) -> int:
        return max((last for _, last in self.spans.values()), default=-1)

    @cached_property
    def top(self) -> int:
        return min(self.spans, default=0)

    @cached_property
    def bottom(self) -> int:
        return max(self.spans, default=-1)

    @property
    def width(self) -> int:
        return self.right - self.left + 1

    @property
    def height(self) -> int:
        return self.bottom - self.top + 1

    def tip(self, direction: Point) -> Point:
        """The middle of what sticks out farthest that way: a neck, a hip, a shoulder or a hand."""
        if direction in (UP, DOWN):
            y = self.top if direction == UP else self.bottom
            return sum(self.spans[y]) // 2, y
        x = self.right if direction == FRONT else self.left
        lines = sorted(y for y, span in self.spans.items() if x in span)
        return x, lines[(len(lines) - 1) // 2]

    def moved(self, dx: int, dy: int) -> "Sprite":
        return Sprite({(x + dx, y + dy): cell for (x, y), cell in self.cells.items()})

    def pinned(self, point: Point, to: Point) -> "Sprite":
        return self.moved(to[0] - point[0], to[1] - point[1])

    def inked(self, ink: Ink) -> "Sprite":
        return Sprite({point: (text, ink) for point, (text, _) in self.cells.items()})

    @cached_property
    def mirrored(self) -> "Sprite":
        """Facing the other way, about column 0. Words stay readable."""
        cells: dict[Point, Cell] = {}
        for (x, y), (text, ink) in self.cells.items():
            half = 1 if not text else -1 if _is_wide(text) else 0
            cells[half - x, y] = (_MIRRORED.get(text, text), ink)
        for y, (first, last) in self.spans.items():
            line = "".join(self.cells.get((x, y), _BLANK)[0] or " " for x in range(first, last + 1))
            for word in _WORD.finditer(line):
                if len(set(word[0].lower())) > 2 and not any(map(_is_wide, word[0])):
                    start, end = first + word.start(), first + word.end()
                    cells.update({(x - start - end + 1, y): self.cells[x, y] for x in range(start, end)})
        return Sprite(cells)

    def cropped(self, left: int, top: int, width: int, height: int) -> "Sprite":
        columns, lines = range(left, left + width), range(top, top + height)
        return Sprite({(x, y): cell for (x, y), cell in self.cells.items() if x in columns and y in lines})

    def rows(self, left: int, top: int, width: int, height: int) -> tuple[Row, ...]:
        """That window on the drawing, each row exactly `width` cells wide."""
        return tuple(self._row(range(left, left + width), y) for y in range(top, top + height))

    def _row(self, columns: range, y: int) -> Row:
        cells = [self.cells.get((x, y), _BLANK) for x in columns]
        ink: Ink = "bone"
        for index, (text, own_ink) in enumerate(cells):
            if not text:
                is_whole = index > 0 and _is_wide(cells[index - 1][0])
            else:
                is_whole = not _is_wide(text) or (index + 1 < len(cells) and not cells[index + 1][0])
            # A blank takes its neighbour's ink, since each change of colour costs bytes.
            ink = ink if text == " " else own_ink
            cells[index] = (text if is_whole else " ", ink)
        return tuple(("".join(c[0] for c in run), ink) for ink, run in groupby(cells, lambda c: c[1]))

    def __str__(self) -> str:
        rows = self.rows(self.left, self.top, self.width, self.height)
        return "\n".join("".join(text for text, _ in row).rstrip() for row in rows)


def layered(sprites: Iterable[Sprite]) -> Sprite:
    """Later ones cover earlier ones."""
    cells: dict[Point, Cell] = {}
    for sprite in sprites:
        cells.update(sprite.cells)
    return Sprite(cells)


def drawn(picture: str, ink: Ink = "bone") -> Sprite:
    """Any text as a sprite, less its blank lines and whatever takes no cell."""
    cells: dict[Point, Cell] = {}
    y = 0
    for line in picture.split("\n", 2 * PICTURE_LINES)[: 2 * PICTURE_LINES]:
        line = harmless(unicodedata.normalize("NFC", line[: 4 * PICTURE_COLUMNS]).expandtabs(4).rstrip())
        texts: list[str] = []
        for character in line:
            size = get_character_cell_size(character)
            if size and len(texts) + size <= PICTURE_COLUMNS:
                texts += [" "] * size if character.isspace() else [character, ""][:size]
        marks = [x for x, text in enumerate(texts) if text != " "]
        if marks and y < PICTURE_LINES:
            cells.update({(x, y): (texts[x], ink) for x in range(marks[0], marks[-1] + 1)})
            y += 1
    return Sprite(cells)


def _is_wide(text: str) -> bool:
    return not text.isascii() and get_character_cell_size(text) == 2
