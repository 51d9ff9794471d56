"""A drawing as cells that can be moved, mirrored and laid over others. y grows downwards."""

import re
import unicodedata
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from rich.cells import get_character_cell_size

from kostlivec.rules.duel.deckfile.fields import PICTURE_COLUMNS, PICTURE_LINES
from kostlivec.tui.terminal.text import harmless

Point = tuple[int, int]

UP, DOWN, FRONT, BACK = (0, -1), (0, 1), (1, 0), (-1, 0)

_PAIRS = ("()", "[]", "{}", "<>", "/\\", "bd", "pq", "E3", "JL", "«»", "┌┐", "└┘", "├┤", "╭╮", "╰╯", "╱╲")
MIRRORED = {pair[n]: pair[1 - n] for pair in _PAIRS for n in (0, 1)} | {"`": "'"}
_WORD = re.compile(r"[^\W_]{3,}|[a-z]{2}[!?]")


class Cell(NamedTuple):
    """One cell of a finished drawing. A wide character is followed by a cell with no text."""

    text: str
    ink: str
    """A Textual style."""
    part: int | None
    """The id of its part. A joint belongs to the part that hangs by it."""


BLANK = Cell(" ", "", None)
JOINT_INK = "$muted"


@dataclass(frozen=True, eq=False)
class Sprite:
    """The blanks inside a drawing are cells too, so that nothing is put there."""

    cells: dict[Point, str]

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

    @cached_property
    def width(self) -> int:
        return self.right - self.left + 1

    @cached_property
    def height(self) -> int:
        return self.bottom - self.top + 1

    def tip(self, direction: Point) -> Point:
        """The middle of what sticks out farthest that way: a neck, a hip, a shoulder or a hand."""
        if direction in (UP, DOWN):
            y = self.top if direction == UP else self.bottom
            return sum(self.spans[y]) // 2, y
        x = self.right if direction == FRONT else self.left
        lines = sorted(y for y, span in self.spans.items() if x in span)
        return x, lines[len(lines) // 2]

    def moved(self, dx: int, dy: int) -> "Sprite":
        return Sprite({(x + dx, y + dy): text for (x, y), text in self.cells.items()})

    def pinned(self, point: Point, to: Point) -> "Sprite":
        return self.moved(to[0] - point[0], to[1] - point[1])

    @cached_property
    def mirrored(self) -> "Sprite":
        """Facing the other way, about column 0. Words stay readable."""
        cells: dict[Point, str] = {}
        for (x, y), text in self.cells.items():
            half = 1 if not text else -1 if _is_wide(text) else 0
            cells[half - x, y] = MIRRORED.get(text, text)
        for y, (first, last) in self.spans.items():
            line = "".join(self.cells.get((x, y)) or " " for x in range(first, last + 1))
            for word in _WORD.finditer(line):
                if len(set(word[0].lower())) > 2 and not any(map(_is_wide, word[0])):
                    start, end = first + word.start(), first + word.end()
                    cells.update({(x - start - end + 1, y): self.cells[x, y] for x in range(start, end)})
        return Sprite(cells)

    @cached_property
    def lines(self) -> tuple[str, ...]:
        """Each exactly `width` cells wide."""
        columns = range(self.left, self.right + 1)
        return tuple("".join(self.cells.get((x, y), " ") for x in columns) for y in range(self.top, self.bottom + 1))

    def __str__(self) -> str:
        return "\n".join(line.rstrip() for line in self.lines)


def layered(sprites: Iterable[Sprite]) -> Sprite:
    """Later ones cover earlier ones."""
    cells: dict[Point, str] = {}
    for sprite in sprites:
        cells.update(sprite.cells)
    return Sprite(cells)


def drawn(picture: str) -> Sprite:
    """Any text as a sprite, less its blank lines and whatever takes no cell."""
    cells: dict[Point, str] = {}
    y = 0
    for line in picture.split("\n", 2 * PICTURE_LINES)[: 2 * PICTURE_LINES]:
        texts = _marks(line[: 4 * PICTURE_COLUMNS].expandtabs(4).rstrip())
        del texts[PICTURE_COLUMNS - (texts[PICTURE_COLUMNS : PICTURE_COLUMNS + 1] == [""]) :]
        marks = [x for x, text in enumerate(texts) if text != " "]
        if marks and y < PICTURE_LINES:
            cells.update({(x, y): texts[x] for x in range(marks[0], marks[-1] + 1)})
            y += 1
    return Sprite(cells)


def written(text: str, ink: str, left: int, top: int) -> dict[Point, Cell]:
    """One line of any text as cells."""
    return {(x, top): Cell(mark, ink, None) for x, mark in enumerate(_marks(text), left)}


def _marks(line: str) -> list[str]:
    """What goes into each cell."""
    marks: list[str] = []
    for character in harmless(unicodedata.normalize("NFC", line)):
        size = get_character_cell_size(character)
        marks += [" "] * size if character.isspace() else [character, ""][:size]
    return marks


def rows(cells: Mapping[Point, Cell], width: int, height: int) -> list[list[Cell]]:
    """The cells from (0, 0) as full rows. What is left of a half-covered wide character becomes a blank."""
    grid = [[cells.get((x, y), BLANK) for x in range(width)] for y in range(height)]
    for row in grid:
        for x, cell in enumerate(row):
            if not cell.text:
                row[x] = cell if x and _is_wide(row[x - 1].text) else BLANK
            elif _is_wide(cell.text) and (x + 1 == width or row[x + 1].text):
                row[x] = BLANK
    return grid


def _is_wide(text: str) -> bool:
    return not text.isascii() and get_character_cell_size(text) == 2
