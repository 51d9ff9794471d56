"""One die, in four sizes. The larger two are drawn in half blocks."""

from functools import lru_cache
from typing import NamedTuple

from textual.content import Content

from kostlivec.tui.widgets.content import text

_PIPS = {0: "", 1: "4", 2: "26", 3: "246", 4: "0268", 5: "02468", 6: "023568"}
"""Places in a grid of three by three."""


class DieSize(NamedTuple):
    width: int
    height: int


SIZES = (DieSize(18, 9), DieSize(12, 6), DieSize(9, 5), DieSize(7, 5), DieSize(7, 3))
_PIP_SHAPES = {18: (" ## ", "####", "####", " ## "), 12: ("##", "##")}
_MARGIN = 2


@lru_cache(maxsize=1024)
def die_lines(face: int, turning_to: int, colour: str, size: DieSize, only_ascii: bool) -> tuple[Content, ...]:
    """Face 0 is a die that is still to be rolled. One that is turning shows a part of two faces."""
    lines = _still(face, colour, size, only_ascii)
    if not turning_to:
        return lines
    cut = size.width // 3 + face % 2 * (size.width // 3)
    coming = _still(turning_to, colour, size, only_ascii)
    return tuple(Content.assemble(old[cut:], " ", new[: cut - 1]) for old, new in zip(lines, coming, strict=True))


def _still(face: int, colour: str, size: DieSize, only_ascii: bool) -> tuple[Content, ...]:
    width, height = size
    body = f"$surface on {colour}"
    if not face:
        return _framed(["?".center(width - 2) if y == (height - 3) // 2 else "" for y in range(height - 2)], width)
    if only_ascii:
        return _in_ascii(face, colour, size)
    if width in _PIP_SHAPES:
        return tuple(text(row, body) for row in _in_half_blocks(face, width))
    rows = [text(row, body) for row in _pip_rows(face, "●", width)]
    return tuple(rows) if height == 3 else (text("▄" * width, colour), *rows, text("▀" * width, colour))


def _framed(rows: list[str], width: int) -> tuple[Content, ...]:
    edge = "─" * (width - 2)
    return tuple(text(row, "$faint") for row in (f"╭{edge}╮", *(f"│{row:{width - 2}}│" for row in rows), f"╰{edge}╯"))


def _pip_rows(face: int, pip: str, width: int) -> list[str]:
    cells = [pip if str(place) in _PIPS[face] else " " * len(pip) for place in range(9)]
    return [" ".join(cells[start : start + 3]).center(width) for start in (0, 3, 6)]


def _in_ascii(face: int, colour: str, size: DieSize) -> tuple[Content, ...]:
    width, height = size
    if height == 3:
        return tuple(text(row, f"$surface on {colour}") for row in _pip_rows(face, "O", width))
    inner, rows = width - 2, _pip_rows(face, {18: "(##)", 12: "()"}.get(width, "O"), width - 2)
    if height == 9:
        rows = [each for row in rows for each in ("", row)] + [""]
    lid = [f" {'_' * inner} ", f"|{'':{inner}}|"] if height == 6 else [f".{'-' * inner}."]
    base = f"|{'_' * inner}|" if height == 6 else f"'{'-' * inner}'"
    return tuple(text(row, f"bold {colour}") for row in (*lid, *(f"|{row:{inner}}|" for row in rows), base))


def _in_half_blocks(face: int, side: int) -> list[str]:
    """The pips and the rounded corners are holes, through which the table shows."""
    shape = _PIP_SHAPES[side]
    holes = {(x, y) for x in (0, side - 1) for y in (0, side - 1)}
    for place in map(int, _PIPS[face]):
        top, left = (_MARGIN + step * (len(shape) + 1) for step in divmod(place, 3))
        holes |= {(left + x, top + y) for y, row in enumerate(shape) for x, mark in enumerate(row) if mark == "#"}
    return [
        "".join(" ▀▄█"[((x, y) in holes) + 2 * ((x, y + 1) in holes)] for x in range(side)) for y in range(0, side, 2)
    ]
