"""One player's skeletons on one ground line, fitted into a box."""

from dataclasses import dataclass
from functools import lru_cache
from itertools import product
from operator import itemgetter

from kostlivec.rules.duel.skeleton import Skeleton, Skeletons
from kostlivec.tui.duel.portrait.canvas import Box
from kostlivec.tui.duel.portrait.pose import Pose, pose
from kostlivec.tui.duel.portrait.roles import Detail, shrunken, sprite_of
from kostlivec.tui.duel.portrait.sprite import Sprite, layered

_GAP = 2
_ELBOW_ROOM = 7
_DENSEST = 0.6
"""Parts that would cover more of the box than this never fit, so they are not tried."""
_MOST_SKELETONS = 12


@dataclass(frozen=True)
class Portrait:
    """It faces right, starts at column 0 and stands on line 0, so its lowest cells are on line -1."""

    sprite: Sprite
    detail: Detail = Detail.ALL
    """That of the chief creature."""
    left_out: int = 0
    """Parts that are missing or cut."""

    @property
    def is_whole(self) -> bool:
        return self.detail == Detail.ALL and not self.left_out


def by_rank(skeletons: Skeletons) -> list[Skeleton]:
    """The chief creature first: heads before the headless, then the larger, then the older."""
    return sorted(skeletons, key=lambda skeleton: (not skeleton.figures.heads, -len(skeleton.parts)))


@lru_cache(maxsize=64)
def portrait(skeletons: Skeletons, width: int, height: int) -> Portrait:
    """The chief creature is in front. The others are the first to shrink, and the first to be left out."""
    count = sum(len(skeleton.parts) for skeleton in skeletons)
    if not skeletons or width < 1 or height < 1:
        return Portrait(Sprite({}), left_out=count)
    chief, *others = by_rank(skeletons)[:_MOST_SKELETONS]
    fitted = _fitted(chief, (width, height), Detail.NONE)
    if fitted is None:
        sprite, shown = _around_face(pose(chief.bones, Detail.NONE), width, height)
        return Portrait(_stood(sprite), Detail.NONE, count - shown)
    posed, detail = fitted
    sprite, shown = _with_company(posed, others, width, height)
    if shown < count and others and (huddled := _fitted(chief, (width - _ELBOW_ROOM, height), detail)):
        sprite, shown = max((sprite, shown), _with_company(huddled[0], others, width, height), key=itemgetter(1))
    return Portrait(sprite, detail, count - shown)


def _fitted(skeleton: Skeleton, box: Box, least: Detail) -> tuple[Pose, Detail] | None:
    """The most detailed pose that fits: at ease if it can be, and otherwise squeezed."""
    for detail in list(Detail)[: least + 1]:
        small = shrunken(skeleton.bones, detail)
        covered = sum(len(sprite_of(part.card, small=part.id in small).cells) for part in skeleton.parts)
        if covered > _DENSEST * box[0] * box[1]:
            continue
        for squeeze, upright in product((None, box), (True, False)):
            posed = pose(skeleton.bones, detail, squeeze, upright=upright)
            if not posed.is_stuck and posed.sprite.width <= box[0] and posed.sprite.height <= box[1]:
                return posed, detail
    return None


def _with_company(chief: Pose, others: list[Skeleton], width: int, height: int) -> tuple[Sprite, int]:
    """As many of the others as fit behind the chief, and how many parts that shows."""
    best = _stood(chief.sprite), len(chief.places)
    for detail in (Detail.ALL, Detail.FACE, Detail.NONE):
        sprite, shown, is_complete = _stood(chief.sprite), len(chief.places), True
        for other in others:
            posed = pose(other.bones, detail)
            both = _behind(_stood(posed.sprite), sprite)
            if both.width <= width and both.height <= height:
                sprite, shown = both, shown + len(posed.places)
            else:
                is_complete = False
        best = max(best, (sprite, shown), key=itemgetter(1))
        if is_complete:
            break
    return best


def _behind(follower: Sprite, leader: Sprite) -> Sprite:
    """As close as their outlines allow, so that a stray bone may lie under a jutting head."""
    overlap = max(
        last - leader.spans[near][0]
        for y, (_, last) in follower.spans.items()
        for near in (y - 1, y, y + 1)
        if near in leader.spans
    )
    return _stood(layered((follower.moved(-overlap - _GAP - 1, 0), leader)))


def _around_face(posed: Pose, width: int, height: int) -> tuple[Sprite, int]:
    """The piece of a pose that fits, and how many parts are wholly in it."""
    whole, face = posed.sprite, posed.face
    left = _start(whole.left, whole.right, face.left, face.right, width)
    top = _start(whole.top, whole.bottom, face.top, face.bottom, height)
    piece = whole.cropped(left, top, width, height)
    return piece, sum(place.cells.keys() <= piece.cells.keys() for place in posed.places.values())


def _start(first: int, last: int, face_first: int, face_last: int, size: int) -> int:
    return max(first, min((face_first + face_last + 1 - size) // 2, last + 1 - size))


def _stood(sprite: Sprite) -> Sprite:
    return sprite.pinned((sprite.left, sprite.bottom), (0, -1))
