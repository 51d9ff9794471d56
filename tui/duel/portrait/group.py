"""One player's skeletons on one ground line, fitted into a box."""

from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from kostlivec.rules.duel.skeleton import Skeleton, Skeletons
from kostlivec.tui.duel.portrait.anatomy import Anatomy, anatomy
from kostlivec.tui.duel.portrait.backbone import can_stand
from kostlivec.tui.duel.portrait.canvas import TOP, WIDEST, Box, joint_marks
from kostlivec.tui.duel.portrait.detail import DETAILS
from kostlivec.tui.duel.portrait.grid import Room, heightened, offset, point, rectangle, shape_of, widened
from kostlivec.tui.duel.portrait.pose import Pose, pose
from kostlivec.tui.duel.portrait.sprite import JOINT_INK, MIRRORED, Cell, Point

# No window shows more, and the limits keep the work small whatever the table.
_MOST_SKELETONS, _MOST_PARTS, _TALLEST = 12, 48, 40
_GAP, _NARROWEST = 3, 10
_TIERED = 11
"""From so many lines on, there is room for one small skeleton above another."""
_FULLEST = 0.44
"""Parts that would cover more of the box than this make a tangle, so they are not tried."""
_TRIES = 4
_AT_EASE, _LOSS_OF_DETAIL = 3, 1
"""For each part: the cost at which a pose is good enough, and what one step of less detail is worth."""
_LOSS_OF_FACE = 80
"""A heap with a face is still a creature."""


class Stand(NamedTuple):
    """The columns that a skeleton takes."""

    skeleton: Skeleton
    left: int
    right: int


@dataclass(frozen=True)
class Portrait:
    cells: dict[Point, Cell]
    """Inside the box, in its middle, with the feet on its last line."""
    joints: dict[frozenset[int], tuple[Point, ...]]
    """The cells between two parts. There are none where they touch."""
    stands: tuple[Stand, ...]
    """The chief creature's first."""
    left_out: int


def by_rank(skeletons: Skeletons) -> list[Skeleton]:
    """The chief creature first: heads before the headless, then the larger, then the older."""
    return sorted(skeletons, key=lambda skeleton: (not skeleton.figures.heads, -len(skeleton.parts)))


@lru_cache(maxsize=256)
def portrait(skeletons: Skeletons, width: int, height: int, faces_left: bool = False) -> Portrait:
    """The chief creature is in front. The others are the first to be left out."""
    box = (min(width, WIDEST), min(height, _TALLEST))
    standing = _arranged(by_rank(skeletons)[:_MOST_SKELETONS], box) if min(box) > 0 else []
    cells: dict[Point, Cell] = {}
    joints: dict[frozenset[int], tuple[Point, ...]] = {}
    stands = []
    first = min((figure.left for figure in standing), default=0)
    last = max((figure.left + figure.pose.width for figure in standing), default=0)
    for skeleton, posed, left, drop in standing:
        left += (width - first - last) // 2
        dx, dy = left - posed.left, drop - TOP + height - box[1]
        _paint(posed, (width - 1 - dx if faces_left else dx, dy), -1 if faces_left else 1, cells, joints)
        left = width - left - posed.width if faces_left else left
        stands.append(Stand(skeleton, left, left + posed.width - 1))
    shown = sum(1 + len(member.snug) for figure in standing for member, *_ in figure.pose.places)
    return Portrait(cells, joints, tuple(stands), sum(len(skeleton.parts) for skeleton in skeletons) - shown)


class _Figure(NamedTuple):
    skeleton: Skeleton
    pose: Pose
    left: int
    drop: int
    """Lines down from where it was posed."""


def _arranged(skeletons: list[Skeleton], box: Box) -> list[_Figure]:
    """In a tall box a pack stands in tiers, if all of it finds room so, rather than shrink."""
    bodies, parts_left = [], _MOST_PARTS
    for skeleton in skeletons:
        if parts_left > 0:
            bodies.append(anatomy(skeleton, parts_left))
            parts_left -= len(skeleton.parts)
    if len(bodies) > 2 and box[1] >= _TIERED:
        figures = _placed(skeletons, bodies, box, tiers=2)
        if len(figures) == len(bodies) and all(figure.pose.is_whole for figure in figures):
            return figures
    return _placed(skeletons, bodies, box, tiers=1) if bodies else []


def _placed(skeletons: list[Skeleton], bodies: list[Anatomy], box: Box, tiers: int) -> list[_Figure]:
    """The lesser skeletons take what they need of their share of the width, and the chief has the rest."""
    width, height = box
    members = [member for body in bodies for member in body.members]
    room = _FULLEST * (width - _GAP * min(2, len(bodies) - 1)) * height
    step = next((n for n, detail in enumerate(DETAILS) if detail.area(members) <= room), len(DETAILS) - 1)
    lesser = _lesser_poses(bodies[1:], step, len(members), (width * tiers, height // tiers))
    wanted = sum(posed.width + _GAP for posed in lesser if posed.places) // tiers
    share = width * len(bodies[0].members) // len(members)
    chief = _best_pose(bodies[0], step, (min(width, max(width - wanted, share * 2 // 3, _NARROWEST)), height))
    figures: list[_Figure] = []
    free, left = rectangle(_GAP, TOP, width, height), _GAP + width + _GAP
    spare = width - chief.width - wanted
    gap = _GAP + max(-1, min(2, spare // len(bodies)))
    for skeleton, posed in zip(skeletons, [chief, *lesser], strict=False):
        # In a file behind the chief while there is room, and then in any corner that is left.
        behind = rectangle(0, TOP, max(0, left - gap if figures else left), height)
        if spot := _spot(posed, free & behind) or _spot(posed, free):
            x, drop, cells = spot
            figures.append(_Figure(skeleton, posed, x, drop))
            free, left = free & ~heightened(widened(widened(cells))), min(left, x)
    return figures


def _lesser_poses(bodies: list[Anatomy], step: int, of_members: int, box: Box) -> list[Pose]:
    """They shrink further if together they would take much more than their share of the width."""
    width, height = box
    shares = [min(width, max(_NARROWEST, width * len(body.members) // of_members)) for body in bodies]
    allowed = width * (sum(len(body.members) for body in bodies) + of_members // 4) // (of_members * 5 // 4)
    poses: list[Pose] = []
    for least in sorted({step, *(max(step, len(DETAILS) - n) for n in (3, 2, 1))}):
        poses = [_best_pose(body, least, (share, height)) for body, share in zip(bodies, shares, strict=True)]
        if sum(posed.width + _GAP - 1 for posed in poses) <= max(allowed, _NARROWEST + _GAP):
            break
    return poses


def _best_pose(body: Anatomy, step: int, box: Box) -> Pose:
    """The most detailed that is at ease in the box, from that step of detail on."""
    last, count = len(DETAILS) - 1, len(body.members)
    while step < last and not can_stand(body, DETAILS[step], box):
        step += 1
    tried: list[tuple[int, Pose]] = []
    for _ in range(_TRIES):
        posed = pose(body, DETAILS[step], box)
        tried.append((posed.cost + _LOSS_OF_DETAIL * step * count, posed))
        if posed.cost <= _AT_EASE * count or step == last:
            break
        step = min(last, step + (1 if posed.is_whole else 2))
    else:
        for step in (last - 1, last):
            if not any(posed.is_whole for _, posed in tried):
                posed = pose(body, DETAILS[step], box)
                tried.append((posed.cost + _LOSS_OF_DETAIL * step * count, posed))
    return min(tried, key=lambda entry: entry[0] + _LOSS_OF_FACE * entry[1].is_faceless)[1]


def _spot(posed: Pose, free: int) -> tuple[int, int, int] | None:
    """The lowest room for it, and of that the foremost: its left column, its drop, and the cells that it takes."""
    if not posed.places:
        return None
    points = [
        point(place.corner + at + step)
        for *_, place in posed.places
        for at, length in place.outfit.shape.runs
        for step in range(length)
    ]
    points += [point(at) for *_, place in posed.places for at in place.joint]
    top = min(y for _, y in points)
    shape = shape_of({(x - posed.left, y - top) for x, y in points})
    if not (corners := Room(free).corners(shape)):
        return None
    x, y = point(corners.bit_length() - 1)
    return x, y - top, shape.cells << offset(x, y)


def _paint(
    posed: Pose, origin: Point, sign: int, cells: dict[Point, Cell], joints: dict[frozenset[int], tuple[Point, ...]]
) -> None:
    """Joints go behind parts. A `sign` of -1 mirrors it all."""
    origin_x, origin_y = origin
    for member, parent, place in posed.places:
        marks = {(origin_x + sign * x, origin_y + y): mark for (x, y), mark in joint_marks(place.joint).items()}
        for at, mark in marks.items():
            cells.setdefault(
                at, Cell(MIRRORED[mark] if sign < 0 and mark in "/\\" else mark, JOINT_INK, member.part.id)
            )
        if parent:
            joints[frozenset((parent.part.id, member.part.id))] = tuple(marks)
        left, top = point(place.corner)
        left, top = origin_x + sign * left, origin_y + top
        for shown, layer in zip((member, *member.snug), place.outfit.layers, strict=True):
            # Faces are what the eye looks for, so they are the brightest.
            ink = "bold $foreground" if shown.role == "head" else f"$kind-{shown.part.card.kind}"
            for (x, y), text in (layer.mirrored if sign < 0 else layer).cells.items():
                cells[left + x, top + y] = Cell(text, ink, shown.part.id)
