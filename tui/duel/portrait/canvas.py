"""Finding room for a part beside the one that it hangs from, and drawing the joint between them."""

from collections import defaultdict
from dataclasses import dataclass
from heapq import heapify, heappop, heappush

from kostlivec.tui.duel.portrait.outfit import Outfit
from kostlivec.tui.duel.portrait.sprite import BACK, DOWN, FRONT, UP, Cell, Point, Sprite, layered

# What a place costs: each cell, bend and brush of the joint, and each column and line away from the wish.
_STEP, _SHARED_STEP, _BEND, _BRUSH, _COLUMN_OFF, _LINE_OFF = 2, 1, 2, 2, 4, 7
_SIDE_DOOR = 10
"""For a joint that leaves its parent by another side than the one that it is bound for."""
_DEAREST_SQUEEZE = 42
"""A longer way round makes a tangle, and smaller pictures read better than that."""
_MOST_TRIES = 700

Box = tuple[int, int]
"""Columns and lines."""

_TURNS = {UP: (UP, FRONT, BACK), DOWN: (DOWN, FRONT, BACK), FRONT: (FRONT, UP, DOWN), BACK: (BACK, UP, DOWN)}


def opposite(direction: Point) -> Point:
    return -direction[0], -direction[1]


@dataclass(frozen=True)
class Wish:
    """A part would like to point in `direction`, with its near end at `at`."""

    outfit: Outfit
    direction: Point
    at: Point
    reluctance: int = 0


@dataclass(frozen=True)
class Place:
    cost: int
    outfit: Outfit
    direction: Point
    joint: tuple[Point, ...]
    """From a cell of the parent to a cell of the part."""


class Canvas:
    def __init__(self, box: Box | None = None) -> None:
        """With a `box`, nothing is put where it would make the drawing larger than that."""
        self._box = box or (10_000, 10_000)
        self._dearest = _DEAREST_SQUEEZE if box else None
        self._bounds = (0, 0, 0, 0)
        """Left, top, right and bottom."""
        self.outfits: dict[int, Outfit] = {}
        self._owners: dict[Point, int] = {}
        self._joints: dict[Point, set[Point]] = defaultdict(set)
        self._joint_owners: dict[Point, int] = {}

    def put(self, part: int, outfit: Outfit) -> None:
        whole = outfit.whole
        if not self.outfits:
            self._bounds = (whole.left, whole.top, whole.right, whole.bottom)
        self._stretch(whole.left, whole.top)
        self._stretch(whole.right, whole.bottom)
        self.outfits[part] = outfit
        self._owners.update(dict.fromkeys(outfit.whole.cells, part))

    def attach(self, part: int, parent: int, wishes: list[Wish]) -> Place | None:
        """Puts the part where one of its wishes comes cheapest, if there is room at all."""
        best: Place | None = None
        for wish in wishes:
            best = self._search(parent, wish, best.cost if best else self._dearest) or best
        if best:
            self.put(part, best.outfit)
            self._draw_joint(parent, best.joint)
        return best

    def lower(self, part: int, lines: int) -> None:
        """Lengthens the joint above a part that hangs down, unless something is in the way."""
        outfit = self.outfits[part]
        x, y = outfit.bare.tip(UP)
        lowered = outfit.moved(0, lines)
        if all(self._owners.get(p, part) == part and p not in self._joints for p in lowered.whole.cells):
            for point in outfit.whole.cells:
                del self._owners[point]
            self.put(part, lowered)
            self._draw_joint(part, tuple((x, line) for line in range(y - 1, y + lines + 1)))

    def sprite(self) -> Sprite:
        joints: dict[Point, Cell] = {point: (_glyph(ways), "joint") for point, ways in self._joints.items()}
        return layered((Sprite(joints), *(outfit.whole for outfit in self.outfits.values())))

    def _stretch(self, x: int, y: int) -> None:
        left, top, right, bottom = self._bounds
        self._bounds = (min(left, x), min(top, y), max(right, x), max(bottom, y))

    def _draw_joint(self, owner: int, joint: tuple[Point, ...]) -> None:
        for before, (x, y), after in zip(joint, joint[1:], joint[2:], strict=False):
            self._joints[x, y] |= {(before[0] - x, before[1] - y), (after[0] - x, after[1] - y)}
            self._joint_owners[x, y] = owner
            self._stretch(x, y)

    def _search(self, parent: int, wish: Wish, to_beat: int | None) -> Place | None:
        """A* over the joints that could leave the parent. They may pass behind its gear and share its other joints."""
        bare = self.outfits[parent].bare
        (wish_x, wish_y), (root_x, root_y) = wish.at, bare.tip(wish.direction)
        plug_x, plug_y = wish.outfit.bare.tip(opposite(wish.direction))
        shape = [(x - plug_x, y - plug_y) for x, y in wish.outfit.whole.cells]
        margin = {(x + side, y) for x, y in shape for side in (-1, 1)}.difference(shape)

        (left, top, right, bottom), (width, height), whole = self._bounds, self._box, wish.outfit.whole
        columns, lines = range(right - width + 1, left + width), range(bottom - height + 1, top + height)
        plug_columns = range(columns.start + plug_x - whole.left, columns.stop + plug_x - whole.right)
        plug_lines = range(lines.start + plug_y - whole.top, lines.stop + plug_y - whole.bottom)

        def start_cost(x: int, y: int, way: Point) -> int:
            if way != wish.direction:
                return wish.reluctance + _SIDE_DOOR
            return wish.reluctance + (abs(x - root_x) + abs(y - root_y) if way in (UP, DOWN) else 0)

        def entry(cost: int, way: Point, joint: tuple[Point, ...]) -> tuple[int, int, Point, tuple[Point, ...]]:
            x, y = joint[-1][0] + way[0], joint[-1][1] + way[1]
            return cost + _STEP * (abs(x - wish_x) + abs(y - wish_y)), cost, way, (*joint, (x, y))

        waiting = [
            entry(start_cost(x, y, way), way, ((x, y),))
            for (x, y), (text, _) in bare.cells.items()
            for way in _TURNS
            if (x + way[0], y + way[1]) not in bare.cells and (text != " " or way == wish.direction)
        ]
        heapify(waiting)
        seen: set[tuple[Point, Point]] = set()
        best: tuple[Point, ...] | None = None
        while waiting and len(seen) < _MOST_TRIES:
            least, cost, way, joint = heappop(waiting)
            if to_beat is not None and least >= to_beat:
                break
            x, y = point = joint[-1]
            if (point, way) in seen or x not in columns or y not in lines:
                continue
            if point in bare.cells or not self._is_open(point, parent):
                continue
            seen.add((point, way))
            if way == wish.direction and x in plug_columns and y in plug_lines:
                total = cost + _COLUMN_OFF * abs(x - wish_x) + _LINE_OFF * abs(y - wish_y)
                if (to_beat is None or total < to_beat) and self._fits(shape, margin, joint, parent):
                    to_beat, best = total, joint
            cost += _SHARED_STEP if point in self._joints else _STEP
            # A joint that brushes along a part is lost in its outline.
            cost += _BRUSH * any((x + side * way[1], y) in self._owners for side in (-1, 1) if way[1])
            for turn in _TURNS[way]:
                heappush(waiting, entry(cost + (turn != way) * _BEND, turn, joint))
        if best is None or to_beat is None:
            return None
        return Place(to_beat, wish.outfit.moved(best[-1][0] - plug_x, best[-1][1] - plug_y), wish.direction, best)

    def _is_open(self, point: Point, parent: int) -> bool:
        return self._owners.get(point, parent) == parent and self._joint_owners.get(point, parent) == parent

    def _fits(self, shape: list[Point], margin: set[Point], joint: tuple[Point, ...], parent: int) -> bool:
        """Only the parent may touch it from the side, or the two would read as one."""
        (at_x, at_y), own_joint = joint[-1], set(joint[:-1])
        for x, y in shape:
            point = (at_x + x, at_y + y)
            if point in self._owners or point in self._joints or point in own_joint:
                return False
        return all(self._owners.get((at_x + x, at_y + y), parent) == parent for x, y in margin)


def _glyph(ways: set[Point]) -> str:
    if ways <= {UP, DOWN}:
        return "|"
    if ways <= {FRONT, BACK}:
        return "-"
    if len(ways) > 2:
        return "+"
    return "." if DOWN in ways else "'"
