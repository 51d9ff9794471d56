"""What creatures do on the stage. Each act is a still frame for any progress from 0 to 1."""

from dataclasses import dataclass
from itertools import pairwise
from typing import Literal, NamedTuple

from kostlivec.tui.duel.portrait.sprite import JOINT_INK, Cell, Point

BEFORE_HIT, HIT, RECOIL = 0.5, 0.6, 0.8
"""An attacker is poised at the first, and is on its victim from the second to the third."""

Cells = dict[Point, Cell]
_RUBBLE = ".,_:;"


@dataclass(frozen=True)
class Act:
    """For an attack, `parts` picks the skeletons that take part; with none, all that have a head do."""

    kind: Literal["jump", "face", "rear", "fall", "arrive", "shake"]
    progress: float
    parts: frozenset[int] = frozenset()
    shout: str = ""
    ink: str = "bold $bad"
    """The style of the shout."""

    @property
    def is_attack(self) -> bool:
        return self.kind in ("jump", "face", "rear")

    @property
    def is_loud(self) -> bool:
        return bool(self.shout) and (not self.is_attack or self.progress > (BEFORE_HIT + HIT) / 2)


class Extent(NamedTuple):
    left: int
    right: int
    top: int

    @property
    def middle(self) -> int:
        return (self.left + self.right) // 2


class Clash(NamedTuple):
    attacker: Cells
    victim: Cells
    is_behind: bool = False
    """Whether the attacker is passing behind its victim."""


def extent(cells: Cells, otherwise: Extent) -> Extent:
    if not cells:
        return otherwise
    return Extent(min(x for x, _ in cells), max(x for x, _ in cells), min(y for _, y in cells))


def moved(cells: Cells, dx: int, dy: int = 0) -> Cells:
    return {(x + dx, y + dy): cell for (x, y), cell in cells.items()}


def clash(act: Act, attacker: Cells, turned: Cells, victim: Cells, target: Extent, box: Point, ahead: int) -> Clash:
    """`turned` is the attacker facing the other way, and `ahead` is 1 if it faces right and -1 if left."""
    own, (width, height), now = extent(attacker, target), box, act.progress
    is_hit = HIT - 0.01 <= now <= RECOIL
    if act.kind == "jump":
        far, above = target.middle - own.middle, min(height - target.top + 1, height - 2)
        landed = max(1, (height - target.top) // 2)
        dx = _along(now, (0, 0), (0.1, 0), (BEFORE_HIT, far), (RECOIL, far), (1, 0))
        hops = ((0.1, -1), (0.3, above), (BEFORE_HIT, above), (HIT, landed), (RECOIL, landed), (0.9, above), (1, 0))
        return Clash(
            moved(attacker, dx, -_along(now, (0, 0), *hops)), _squashed(victim, height, landed) if is_hit else victim
        )
    if act.kind == "face":
        far = (target.left - own.right if ahead > 0 else own.left - target.right) - 1
        dx = _along(now, (0, 0), (0.2, -4), (BEFORE_HIT, far - 1), (HIT, far + 5), (RECOIL, far + 3), (1, 0))
        return Clash(moved(attacker, ahead * dx), moved(victim, 4 * ahead) if is_hit else victim)
    # The victim is edged forwards, so that there is room to appear at its back.
    back = extent(turned, target)
    spare = width - 1 - target.right if ahead > 0 else target.left
    edged = _along(
        now, (0, 0), (0.4, max(0, min(own.right - own.left, width // 3) + 2 - spare)), (RECOIL, None), (1, 0)
    )
    victim = moved(victim, -ahead * (edged + 3 * is_hit), -is_hit)
    if 0.39 < now <= RECOIL:
        dx = target.right + 3 - back.left if ahead > 0 else target.left - 3 - back.right
        return Clash(moved(turned, dx - ahead * (edged + 3 * is_hit)), victim)
    far = (target.right - own.left if ahead > 0 else own.right - target.left) - edged
    dx = ahead * _along(now, (0, 0), (0.4, far), (RECOIL, far), (1, 0))
    return Clash(moved(attacker, dx, -1 if 0 < now < 1 else 0), victim, is_behind=0 < now < 1)


def solo(act: Act, cells: Cells, height: int) -> Cells:
    """One side by itself: shaken, or with parts that drop in or fall off."""
    if act.kind == "shake":
        return moved(cells, (1, -1)[round(act.progress * 7) % 2]) if act.progress < 1 else cells
    staying = {at: cell for at, cell in cells.items() if cell.part not in act.parts}
    going = {at: cell for at, cell in cells.items() if cell.part in act.parts and cell.ink != JOINT_INK}
    if act.kind == "arrive":
        lowest = max((y for _, y in going), default=0)
        return cells if act.progress >= 1 else staying | moved(going, 0, -round(lowest * (1 - act.progress**2)))
    return staying | _fallen(going, act.progress, height)


def _fallen(cells: Cells, progress: float, height: int) -> Cells:
    """Each part topples aside and drops. What reaches the ground is rubble, and then that goes too."""
    fallen: Cells = {}
    for (x, y), cell in cells.items():
        x += round(3 * progress) * (1 if (cell.part or 0) % 2 else -1)
        y += round(1.6 * height * progress**2)
        if y < height:
            fallen[x, y] = cell
        elif progress < 1 and cell.text.strip():
            fallen.setdefault((x, height - 1), cell._replace(text=_RUBBLE[(x + y) % len(_RUBBLE)]))
    return fallen


def _squashed(cells: Cells, height: int, lines: int) -> Cells:
    tall = height - extent(cells, Extent(0, 0, 0)).top
    marks = sorted(cells.items(), key=lambda entry: entry[1].text != " ")
    return {(x, height - 1 - (height - 1 - y) * lines // tall): cell for (x, y), cell in marks}


def _along(progress: float, *stops: tuple[float, int | None]) -> int:
    """The value between two stops. A stop without one keeps that of the stop before."""
    value = 0
    for (start, _), (end, goal) in pairwise(stops):
        goal = value if goal is None else goal
        if progress <= end:
            return round(value + (goal - value) * (progress - start) / (end - start))
        value = goal
    return value
