"""The row of bones that a creature is built along. They rest on one line, and a leg among them hangs from it."""

from collections.abc import Container
from itertools import pairwise

from kostlivec.tui.duel.portrait.anatomy import Anatomy, Member
from kostlivec.tui.duel.portrait.canvas import MIDDLE, TOP, Box, Place
from kostlivec.tui.duel.portrait.detail import Detail
from kostlivec.tui.duel.portrait.grid import offset, point
from kostlivec.tui.duel.portrait.sprite import DOWN, UP, Point

_WIDEST_GAP = 7


def can_stand(anatomy: Anatomy, detail: Detail, box: Box) -> bool:
    """Whether the box is tall enough for it to be on its legs with its head up."""
    row = anatomy.backbone
    heads = [detail.outfit(m).whole.height for m in anatomy.members if m.role == "head" and m not in row]
    above = max(1, min(heads) - 1) if heads else 0
    trunks = max((detail.outfit(bone).whole.height for bone in row if bone.role == "trunk"), default=0)
    return _leg_room(row, detail) + max(_tallest(row, detail), trunks + above) <= box[1]


def lay_backbone(backbone: list[Member], detail: Detail, box: Box) -> list[tuple[Member, Member | None, Place]]:
    """As much of it as leaves room for what sticks out at its ends, each bone with the one behind it."""
    row, (width, height) = list(backbone), box
    while len(row) > 1 and _length(row, detail, [1] * (len(row) - 1)) > width - _overhang(row, detail):
        row.pop(0 if _burden(row[0]) <= _burden(row[-1]) else -1)
    gaps = [_gap(back, front, row, detail) for back, front in pairwise(row)]
    while max(gaps, default=1) > 1 and _length(row, detail, gaps) > width - _overhang(row, detail):
        gaps[gaps.index(max(gaps))] -= 1
    tallest, ground = _tallest(row, detail), TOP + height - 1
    legs = _leg_room(row, detail)
    # Where there is height to spare, longer legs leave room to splay.
    stilts = max(0, min(2, (height - legs - tallest - 4) // 2)) if legs and len(row) > 1 else 0
    line = ground - min(legs + stilts, height - tallest)
    x = MIDDLE - _length(row, detail, gaps) // 2
    laid: list[tuple[Member, Member | None, Place]] = []
    for bone, gap in zip(row, [0, *gaps], strict=True):
        outfit = detail.outfit(bone)
        top = (ground if bone.role == "leg" else line) - outfit.whole.height + 1
        if top < TOP or outfit.whole.width > width:
            break
        place = Place(outfit, offset(x + gap, top))
        before = laid[-1] if laid else None
        if before:
            place = place._replace(joint=_bridge(before[2], place, line))
        laid.append((bone, before[0] if before else None, place))
        x += gap + outfit.whole.width
    return laid


def abreast_of(bone: Member, way: Point, placed: Container[Member]) -> list[Member]:
    """What is still to stand side by side below the bone, or above it."""
    roles = ("leg",) if way == DOWN else ("head", "neck")
    return [other for other in bone.joined if other.role in roles and other not in placed]


def breadth(members: list[Member], detail: Detail) -> int:
    return sum(detail.outfit(member).whole.width + 1 for member in members) - 1


def _leg_room(row: list[Member], detail: Detail) -> int:
    legs = [leg for bone in row for leg in (bone, *bone.joined) if leg.role == "leg"]
    return max((detail.outfit(leg).whole.height for leg in legs), default=0)


def _tallest(row: list[Member], detail: Detail) -> int:
    return max(int(len(row) > 1) if bone.role == "leg" else detail.outfit(bone).whole.height for bone in row)


def _length(row: list[Member], detail: Detail, gaps: list[int]) -> int:
    return sum(gaps) + sum(detail.outfit(bone).whole.width for bone in row)


def _burden(bone: Member) -> int:
    return len(bone.joined) + 2 * bone.count("leg")


def _overhang(row: list[Member], detail: Detail) -> int:
    ends = [[m for m in bone.joined if m.role in ("hand", "tail") and m not in row] for bone in (row[0], row[-1])]
    return sum(detail.outfit(limbs[0], shrunk=1).whole.width for limbs in ends if limbs)


def _gap(back: Member, front: Member, row: list[Member], detail: Detail) -> int:
    """Wide enough for the legs and heads of both. Those of an end bone can lean outwards."""
    spill = 0
    for bone in (back, front):
        needed = max(breadth(abreast_of(bone, way, row), detail) for way in (UP, DOWN))
        spill += max(0, needed - detail.outfit(bone).whole.width + 1) // (3 if bone in (row[0], row[-1]) else 2)
    return min(1 + spill, _WIDEST_GAP)


def _bridge(back: Place, front: Place, line: int) -> tuple[int, ...]:
    """The joint between two neighbours: where they are nearest, or along the line and down to a leg."""
    ends, starts = _edges(back, 1), _edges(front, 0)
    shared = ends.keys() & starts.keys() if line in ends and line in starts else {line}
    y = min(shared, key=lambda y: (starts.get(y, 0) - ends.get(y, 0), abs(y + 1 - line)))
    up = [(ends[y], y)] if y in ends else _shin(back, line)[::-1]
    down = [(starts[y], y)] if y in starts else _shin(front, line)
    along = [(x, y) for x in range(up[-1][0] + 1, down[0][0])]
    return tuple(offset(x, y) for x, y in (*up, *along, *down))


def _edges(place: Place, side: int) -> dict[int, int]:
    left, top = point(place.corner)
    return {top + y: left + span[side] for y, span in place.outfit.whole.spans.items()}


def _shin(leg: Place, line: int) -> list[Point]:
    """From the line down to the top of a leg."""
    left, top = point(leg.corner)
    return [(left + leg.outfit.whole.tip(UP)[0], y) for y in range(line, top + 1)]
