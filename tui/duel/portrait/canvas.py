"""Finding room for a part beside the one that it hangs from, and the joint between them."""

from collections.abc import Iterable
from typing import NamedTuple

from kostlivec.tui.duel.portrait.grid import (
    STRIDE,
    Room,
    heightened,
    offset,
    offsets,
    point,
    rectangle,
    shifted,
    widened,
)
from kostlivec.tui.duel.portrait.outfit import Outfit
from kostlivec.tui.duel.portrait.sprite import Point

MIDDLE, TOP = STRIDE // 2, 1
"""The column where a drawing starts, and its first line."""
WIDEST = MIDDLE - 12

# What a place costs: each cell of its joint, each column and line away from the wish, and touching a stranger.
_STEP, _COLUMN_OFF, _LINE_OFF, _BRUSH = 2, 1, 2, 7
_HIDDEN = 20
"""For a joint that has to pass behind other parts."""
_LONGEST_JOINT = 16
_STRAIGHT = (STRIDE, -STRIDE, 1, -1)
_STEPS = (*_STRAIGHT, STRIDE + 1, STRIDE - 1, 1 - STRIDE, -1 - STRIDE)

Box = tuple[int, int]
"""Columns and lines."""


class Wish(NamedTuple):
    """A part would like to point that `way`, with its joint arriving `at` that cell."""

    outfit: Outfit
    way: Point
    at: Point
    reluctance: int = 0
    least_joint: int = 0


class Place(NamedTuple):
    outfit: Outfit
    corner: int
    way: Point = (0, 0)
    joint: tuple[int, ...] = ()
    """From a cell of the parent to a cell of the part."""
    cost: int = 0


class Canvas:
    """The drawing may grow to either side of the middle, until it is as wide as the box."""

    def __init__(self, box: Box) -> None:
        self._width, self._height = box
        self._lines = rectangle(0, TOP, 1, self._height)
        self.left, self.right = STRIDE, 0
        self.places: dict[int, Place] = {}
        self._parts = self._joints = 0
        self._forks: dict[int, int] = {}
        """The joints that leave each part. Its further joints may share them."""

    def put(self, part: int, place: Place, parent: int | None = None) -> None:
        self.places[part] = place
        self._parts |= place.outfit.shape.cells << place.corner
        columns = [place.corner % STRIDE, place.corner % STRIDE + place.outfit.whole.width - 1]
        for at in place.joint[1:-1]:
            columns.append(at % STRIDE)
            self._joints |= 1 << at
            if parent is not None:
                self._forks[parent] = self._forks.get(parent, 0) | 1 << at
        self.left, self.right = min(self.left, *columns), max(self.right, *columns)

    def find(self, parent: int, wishes: Iterable[Wish], to_beat: int, *, hidden: bool = False) -> Place | None:
        """The cheapest place for one of the wishes. A `hidden` joint may pass behind anything."""
        held_by = self.places[parent]
        first = self.right - self._width + 1
        inside = (self._lines << self.left + self._width) - (self._lines << first)
        parent_cells = held_by.outfit.bare_shape.cells << held_by.corner
        strangers = self._parts & ~parent_cells
        room = Room(inside & ~(self._parts | self._joints | widened(strangers)))
        passable = inside if hidden else inside & ~self._parts & ~(self._joints & ~self._forks.get(parent, 0))
        rings, reached = [parent_cells], parent_cells
        crowded = heightened(widened(strangers)) | widened(self._joints & ~self._forks.get(parent, 0))
        best = None
        for wish in wishes:
            outfit, reluctance = wish.outfit, wish.reluctance + _HIDDEN * hidden
            if reluctance >= to_beat:
                continue
            socket = outfit.sockets[wish.way]
            sockets = shifted(room.corners(outfit.shape), socket)
            for length in range(wish.least_joint, _LONGEST_JOINT if sockets else 0):
                least = reluctance + _STEP * (length - wish.least_joint)
                if least >= to_beat:
                    break
                while len(rings) <= length:
                    rings.append(heightened(widened(rings[-1])) & passable & ~reached)
                    reached |= rings[-1]
                for at in offsets(rings[length] & sockets):
                    y, x = divmod(at, STRIDE)
                    cost = least + _COLUMN_OFF * abs(x - wish.at[0]) + _LINE_OFF * abs(y - wish.at[1])
                    if cost >= to_beat:
                        continue
                    cells = outfit.shape.cells << at - socket
                    cost += _BRUSH * bool(cells & crowded)
                    if cost < to_beat and (joint := _way_back(at, offset(*wish.way), rings[:length], cells)):
                        place = Place(outfit, at - socket, wish.way, joint, cost)
                        if self._keeps_width(place):
                            to_beat, best = cost, place
        return best

    def _keeps_width(self, place: Place) -> bool:
        left = place.corner % STRIDE
        columns = [self.left, self.right, left, left + place.outfit.whole.width - 1, *(c % STRIDE for c in place.joint)]
        return max(columns) - min(columns) < self._width


def _way_back(socket: int, way: int, rings: list[int], avoided: int) -> tuple[int, ...]:
    """The joint through one cell of each ring, as straight as it can be. Empty if the part itself is in the way."""
    joint = [socket + way, socket]
    for ring in reversed(rings):
        at, ring = joint[-1], ring & ~avoided
        step = next((step for step in (at - joint[-2], *_STEPS) if at + step >= 0 and ring >> at + step & 1), None)
        if step is None:
            return ()
        joint.append(at + step)
    return tuple(reversed(joint))


def joint_marks(joint: tuple[int, ...]) -> dict[Point, str]:
    marks = {}
    for before, at, after in zip(joint, joint[1:], joint[2:], strict=False):
        (from_x, from_y), (x, y), (to_x, to_y) = point(before), point(at), point(after)
        if from_y == to_y:
            marks[x, y] = "-"
        elif from_x == to_x:
            marks[x, y] = "|"
        elif y in (from_y, to_y) and len(joint) > 3:
            marks[x, y] = "." if max(from_y, to_y) > y else "'"
        else:
            marks[x, y] = "\\" if (to_x > from_x) == (to_y > from_y) else "/"
    return marks
