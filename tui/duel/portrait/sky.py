"""The night over a creature. It keeps its distance, so that a star is never taken for a part."""

from collections.abc import Iterable
from functools import lru_cache
from random import Random

from kostlivec.tui.duel.portrait.acts import Cells
from kostlivec.tui.duel.portrait.sprite import Cell, Point, drawn

_MOON = drawn(r"""
 .--,
/ .'
\ '.
 '--`
""")
_BAT = drawn(r"/\^^/\ ")
_CELLS_A_STAR = 40
_CLEARANCE = (4, 1)
"""The columns and rows that stay empty around the creature."""


def sky(creature: Iterable[Point], width: int, height: int, *, has_moon: bool) -> Cells:
    """Stars in the rows above it, and the moon or a bat if their corner is free."""
    taken = list(creature)
    horizon = min((y for _, y in taken), default=height) - _CLEARANCE[1]
    cells = {at: star for at, star in _stars(width, height, has_moon).items() if at[1] < horizon}
    sprite = _MOON if has_moon else _BAT
    left, top = (width - sprite.width - 3, height // 12) if has_moon else (width // 6, height // 5)

    def is_near(point: Point) -> bool:
        across, down = _CLEARANCE
        return -across <= point[0] - left < sprite.width + across and point[1] < top + sprite.height + down

    if left < 0 or any(map(is_near, taken)) or top + sprite.height > height // 2:
        return cells
    cells = {at: star for at, star in cells.items() if not is_near(at)}
    return cells | {
        at: Cell(mark, "$muted" if has_moon else "$faint", None) for at, mark in sprite.moved(left, top).cells.items()
    }


@lru_cache(maxsize=32)
def _stars(width: int, height: int, seed: int) -> Cells:
    rng, rows = Random(seed), height * 2 // 3
    return {
        (rng.randrange(width), rng.randrange(rows)): Cell(rng.choice("...+*"), "$faint", None)
        for _ in range(width * rows // _CELLS_A_STAR)
    }
