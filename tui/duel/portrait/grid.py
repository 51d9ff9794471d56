"""A set of cells as one integer, a bit to a cell, so that a few shifts find every place where a shape fits."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from kostlivec.tui.duel.portrait.sprite import Point

STRIDE = 256
"""Bits to a line. A drawing keeps clear of the first and last columns, so that nothing wraps round."""


class Shape(NamedTuple):
    cells: int
    runs: tuple[tuple[int, int], ...]
    """The offset and the length of each unbroken stretch of a line."""


def offset(x: int, y: int) -> int:
    return y * STRIDE + x


def point(at: int) -> Point:
    return at % STRIDE, at // STRIDE


def shape_of(points: Iterable[Point]) -> Shape:
    runs: list[tuple[int, int]] = []
    for at in sorted(offset(x, y) for x, y in points):
        if runs and sum(runs[-1]) == at:
            runs[-1] = (runs[-1][0], runs[-1][1] + 1)
        else:
            runs.append((at, 1))
    return Shape(sum(((1 << length) - 1) << at for at, length in runs), tuple(runs))


def rectangle(left: int, top: int, width: int, height: int) -> int:
    line = ((1 << width) - 1) << left
    return sum(line << (y * STRIDE) for y in range(top, top + height))


def widened(cells: int) -> int:
    return cells | cells << 1 | cells >> 1


def heightened(cells: int) -> int:
    return cells | cells << STRIDE | cells >> STRIDE


def shifted(cells: int, by: int) -> int:
    return cells << by if by >= 0 else cells >> -by


def offsets(cells: int) -> Iterator[int]:
    """From the bottom right."""
    while cells:
        at = cells.bit_length() - 1
        yield at
        cells ^= 1 << at


class Room:
    """The free cells of a grid."""

    def __init__(self, free: int) -> None:
        self._starts = [-1, free]
        """For each length, where a free stretch of it starts."""

    def corners(self, shape: Shape) -> int:
        """Wherever the shape's (0, 0) may go."""
        starts, found = self._starts, -1
        for at, length in shape.runs:
            while len(starts) <= length:
                starts.append(starts[-1] & starts[-1] >> 1)
            found &= starts[length] >> at
        return found
