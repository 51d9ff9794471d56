"""A skeleton put together along its links, facing right: the backbone in a row, legs below it and heads above."""

from collections.abc import Iterator
from dataclasses import dataclass

from kostlivec.tui.duel.portrait.anatomy import Anatomy, Member
from kostlivec.tui.duel.portrait.backbone import abreast_of, breadth, lay_backbone
from kostlivec.tui.duel.portrait.canvas import TOP, Box, Canvas, Place, Wish
from kostlivec.tui.duel.portrait.detail import Detail
from kostlivec.tui.duel.portrait.grid import point
from kostlivec.tui.duel.portrait.roles import Role
from kostlivec.tui.duel.portrait.sprite import BACK, DOWN, FRONT, UP, Point

_WAYS: dict[Role, dict[Point, int]] = {
    "head": {UP: 0, FRONT: 5, BACK: 8, DOWN: 18},
    "leg": {DOWN: 0, FRONT: 24, BACK: 24},
    "hand": {FRONT: 0, BACK: 3},
    "neck": {UP: 0, FRONT: 6, BACK: 8, DOWN: 14},
    "tail": {BACK: 0, FRONT: 6},
    "wing": {BACK: 0, UP: 1, FRONT: 3},
    "trunk": {FRONT: 0, BACK: 0, UP: 2, DOWN: 8},
    "bone": {FRONT: 0, BACK: 0, UP: 2, DOWN: 4},
    "float": {UP: 0, BACK: 6, FRONT: 6},
}
"""How reluctant each role is to point each way."""
_GEAR_WAYS = {UP: 0, BACK: 1, FRONT: 2, DOWN: 10}
_DRAWN_BACKWARDS: tuple[Role, ...] = ("tail", "wing")
_FIRST: tuple[Role, ...] = ("leg", "trunk", "neck", "head", "hand", "bone", "tail", "wing")
"""The order in which parts choose their places. Gear comes last."""
_WRONG_SIDE, _SHRUNK, _DEAREST, _MISSING = 10, 9, 70, 200
_APART: tuple[Role, ...] = ("trunk", "bone", "float")
"""These read as one lump with a bone that they touch."""
_TALL = 12
"""From so many lines on, a head has a neck."""
_LONGEST_STILT = 6
_MOST_MISSES = 4


@dataclass(frozen=True)
class Pose:
    places: list[tuple[Member, Member | None, Place]]
    """Each member that found room, and the one that it hangs from."""
    left: int
    width: int
    cost: int
    """How awkward it is."""
    is_whole: bool

    @property
    def is_faceless(self) -> bool:
        """Whether no head is more than one line tall."""
        return not any(member.role == "head" and place.outfit.bare.height > 1 for member, _, place in self.places)


def pose(anatomy: Anatomy, detail: Detail, box: Box) -> Pose:
    return _Poser(anatomy, detail, box).pose()


class _Poser:
    def __init__(self, anatomy: Anatomy, detail: Detail, box: Box) -> None:
        self.anatomy, self.detail, self.box = anatomy, detail, box
        self.ground = TOP + box[1] - 1
        self.canvas = Canvas(box)
        self.parents: dict[Member, Member | None] = {}
        self.misses = 0

    def pose(self) -> Pose:
        laid = lay_backbone(self.anatomy.backbone, self.detail, self.box)
        for bone, before, place in laid:
            self.canvas.put(bone.part.id, place)
            self.parents[bone] = before
        generation = [bone for bone, *_ in reversed(laid)]
        while generation:
            limbs = [limb for bone in generation for limb in self._limbs(bone)]
            limbs.sort(key=lambda limb: _FIRST.index(limb[0].role) if limb[0].role in _FIRST else len(_FIRST))
            generation = [member for member, parent, column in limbs if self._attach(member, parent, column)]
        canvas, missing = self.canvas, len(self.anatomy.members) - len(self.parents)
        places = [(member, parent, canvas.places[member.part.id]) for member, parent in self.parents.items()]
        cost = sum(place.cost for *_, place in places) + _MISSING * missing
        return Pose(places, canvas.left, canvas.right - canvas.left + 1, cost, not missing)

    def _limbs(self, bone: Member) -> list[tuple[Member, Member, int]]:
        """What is still to hang from a bone, each with the column that it would like above or below it."""
        place = self.canvas.places[bone.part.id]
        bare, left = place.outfit.bare, point(place.corner)[0]
        columns = {other: left + bare.tip(UP)[0] for other in bone.joined if other not in self.parents}
        for way in (UP, DOWN):
            # Those with more to carry stand at the front, where there is room beside them.
            abreast = sorted(abreast_of(bone, way, self.parents), key=lambda other: (len(other.joined), -other.part.id))
            x = left + bare.tip(way)[0] - (breadth(abreast, self.detail) - 1) // 2 + self._lean(bone, way, abreast)
            for other in abreast:
                outfit = self.detail.outfit(other)
                columns[other] = x + outfit.bare.tip((0, -way[1]))[0]
                x += outfit.whole.width + 1
        middle = left + bare.tip(UP)[0]
        return [(other, bone, x) for other, x in sorted(columns.items(), key=lambda entry: abs(entry[1] - middle))]

    def _lean(self, bone: Member, way: Point, abreast: list[Member]) -> int:
        """Heads sit towards the front, and whatever an end bone has no room for leans away from the rest."""
        backbone = self.anatomy.backbone
        spill = breadth(abreast, self.detail) - self.canvas.places[bone.part.id].outfit.bare.width
        if spill < 0:
            return -spill // 2 if way == UP and bone.role == "trunk" and len(backbone) > 1 else 0
        return spill // 6 * ((bone is backbone[-1]) - (bone is backbone[0]))

    def _attach(self, member: Member, parent: Member, column: int) -> bool:
        if self.misses >= _MOST_MISSES:
            return False
        place = self.canvas.find(parent.part.id, self._wishes(member, parent, column), _DEAREST)
        if place is None:
            place = self.canvas.find(parent.part.id, self._wishes(member, parent, column), 2 * _DEAREST, hidden=True)
        if place is None:
            self.misses += 1
            return False
        self.canvas.put(member.part.id, place, parent.part.id)
        self.parents[member] = parent
        return True

    def _wishes(self, member: Member, parent: Member, column: int) -> Iterator[Wish]:
        held_by = self.canvas.places[parent.part.id]
        bare, (left, top) = held_by.outfit.bare, point(held_by.corner)
        role, guarded = member.role, _guarded_side(member)
        is_spaced = role in ("trunk", "bone", "head", "neck", "leg")
        tried = None
        for shrunk in range(3):
            if tried is (tried := self.detail.outfit(member, shrunk=shrunk)):
                continue
            for way, reluctance in _WAYS.get(role, _GEAR_WAYS).items():
                turned = way == (FRONT if role in _DRAWN_BACKWARDS else BACK) and role != "trunk"
                outfit = self.detail.outfit(member, shrunk=shrunk, turned=True) if turned else tried
                reluctance += _SHRUNK * shrunk + _WRONG_SIDE * (guarded is not None and way not in (guarded, UP))
                if way in (UP, DOWN):
                    x, y = column + (guarded[0] * bare.width // 2 if guarded else 0), top + bare.tip(way)[1]
                    stilt = self.ground - outfit.whole.height - y
                    if role == "leg" and way == DOWN and 0 < stilt <= _LONGEST_STILT:
                        yield Wish(outfit, way, (x, y + stilt), reluctance, stilt)
                        reluctance += 4
                    elif role in _APART or (role == "head" and self.box[1] >= _TALL) or role == parent.role:
                        yield Wish(outfit, way, (x, y + way[1]), reluctance, 1)
                        reluctance += 4
                    yield Wish(outfit, way, (x, y), reluctance)
                else:
                    x, y = bare.tip(way)
                    yield Wish(outfit, way, (left + x + way[0] * is_spaced, top + y), reluctance, int(is_spaced))


def _guarded_side(member: Member) -> Point | None:
    """The side on which it, or the shield in its hand, was placed."""
    item = member.part.item
    facing = member.part.facing or (item.facing if item else None)
    return None if facing is None else FRONT if facing == "front" else BACK
