"""A skeleton put together along its joints, facing right."""

from collections import Counter, deque
from dataclasses import dataclass
from functools import lru_cache

from kostlivec.rules.duel.skeleton import Part
from kostlivec.tui.duel.portrait.canvas import Box, Canvas, Wish, opposite
from kostlivec.tui.duel.portrait.outfit import Outfit, dangles, dress
from kostlivec.tui.duel.portrait.roles import Detail, Role, role_of, shrunken
from kostlivec.tui.duel.portrait.sprite import BACK, DOWN, FRONT, UP, Point, Sprite

# No window shows more, and the limits keep the work small whatever the skeleton.
_MOST_BONES, _MOST_GEAR, _MOST_MISSES = 48, 6, 3
_LONGEST_STILT = 5
_SECOND_CHOICE = 14

_NATURAL: dict[Role, Point] = {
    "head": UP,
    "float": UP,
    "leg": DOWN,
    "tail": BACK,
    "wing": BACK,
    "trinket": BACK,
}
_CORE: tuple[Role, ...] = ("trunk", "neck", "bone", "leg", "hand", "head")
"""The roles that a creature is best built around."""


@dataclass(frozen=True)
class Pose:
    sprite: Sprite
    face: Sprite
    """The oldest head, or else the bone in the middle."""
    places: dict[int, Sprite]
    """Each part that is drawn, by id. Gear that lies against a bone shares its place."""
    is_stuck: bool
    """Whether some part found no room."""


@lru_cache(maxsize=256)
def pose(bones: tuple[Part, ...], detail: Detail = Detail.ALL, box: Box | None = None, *, upright: bool = True) -> Pose:
    """Trunks stand on one another if `upright` and their heads and legs allow; otherwise they form a train.

    With a `box`, parts bend their joints to stay inside it, and the first that cannot ends the attempt.
    """
    return _Poser(bones, detail, box, upright).pose()


class _Poser:
    def __init__(self, bones: tuple[Part, ...], detail: Detail, box: Box | None, upright: bool) -> None:
        self.upright = upright
        self.face = next((bone for bone in bones if bone.card.is_head), None)
        chosen = _nearest(bones, self.face or bones[0])
        self.small = shrunken(chosen.values(), detail)
        self.roles = {bone.id: role_of(bone.card) for bone in chosen.values()}
        self.core = min(chosen.values(), key=self._rank_as_core)
        self.children: dict[int, list[Part]] = {}
        order = [self.core]
        for bone in order:
            links = [link for link in bone.links if link in chosen and link not in self.children]
            self.children[bone.id] = [chosen[link] for link in links]
            order += self.children[bone.id]
        self.beyond: dict[int, set[Role]] = {}
        """The roles of a bone and of all that hangs from it."""
        for bone in reversed(order):
            self.beyond[bone.id] = {self.roles[bone.id]}.union(*(self.beyond[c.id] for c in self.children[bone.id]))
        self.canvas = Canvas(box)
        self.may_fumble = box is None
        self.directions: dict[int, Point] = {}
        self.worn: dict[int, int] = {}
        self.misses = 0

    def _rank_as_core(self, bone: Part) -> tuple[int, int]:
        role = self.roles[bone.id]
        return _CORE.index(role) if role in _CORE else len(_CORE), bone.id

    def pose(self) -> Pose:
        self.canvas.put(self.core.id, self._outfit(self.core, turned=False))
        placed = self._place_bones()
        for bone in placed:
            for gear in bone.gear[:_MOST_GEAR]:
                if not dangles(gear):
                    self.worn[gear.id] = bone.id
                else:
                    self._attach(gear, bone, self._wishes(gear, bone, _NATURAL[role_of(gear.card)]))
        self._stand(placed)
        places = {part: outfit.whole for part, outfit in self.canvas.outfits.items()}
        places |= {gear: places[bone] for gear, bone in self.worn.items()}
        face = self.face if self.face and self.face.id in places else self.core
        return Pose(self.canvas.sprite(), self.canvas.outfits[face.id].bare, places, self.misses > 0)

    def _place_bones(self) -> list[Part]:
        """The trunks that lie in a row go first, so that no limb gets in their way."""
        placed, plans = [self.core], {}
        for bone in placed:
            plans[bone.id] = self._plan(bone)
            for child, direction in plans[bone.id]:
                if self._is_in_train(child, direction):
                    placed += self._attach(child, bone, self._wishes(child, bone, direction))
        for bone in placed:
            is_new = bone.id not in plans
            plan = self._plan(bone) if is_new else [p for p in plans[bone.id] if not self._is_in_train(*p)]
            for direction in (UP, DOWN):
                placed += self._place_row(bone, [child for child, way in plan if way == direction], direction)
            for child, direction in plan:
                if direction in (FRONT, BACK):
                    placed += self._attach(child, bone, self._wishes(child, bone, direction))
        return placed

    def _is_in_train(self, bone: Part, direction: Point) -> bool:
        return self.roles[bone.id] == "trunk" and direction in (FRONT, BACK)

    def _plan(self, bone: Part) -> list[tuple[Part, Point]]:
        """Which way each bone that hangs from this one should point."""
        plan = [(child, self._limb_direction(child, bone)) for child in self.children[bone.id]]
        used = Counter(direction for _, direction in plan if direction)
        if bone.id in self.directions:
            used[opposite(self.directions[bone.id])] += 9
        used[FRONT] += bone.item is not None
        settled = []
        for child, direction in plan:
            if direction is None:
                direction = self._free_direction(child, used)
                used[direction] += 1
            settled.append((child, direction))
        return settled

    def _limb_direction(self, bone: Part, parent: Part) -> Point | None:
        role = self.roles[bone.id]
        if role == "hand":
            return _guarded_side(bone) or (BACK if self.directions.get(parent.id) == BACK else FRONT)
        return UP if role == "neck" else _NATURAL.get(role)

    def _free_direction(self, bone: Part, used: Counter[Point]) -> Point:
        heads, legs = "head" in self.beyond[bone.id], "leg" in self.beyond[bone.id]
        if self.upright or self.roles[bone.id] != "trunk":
            if not used[UP] and not legs:
                return UP
            if not used[DOWN] and not heads:
                return DOWN
        leads = heads or "hand" in self.beyond[bone.id]
        return min((FRONT, BACK) if leads else (BACK, FRONT), key=lambda side: used[side])

    def _place_row(self, parent: Part, row: list[Part], direction: Point) -> list[Part]:
        """Side by side and centred, on a fork if the parent is too narrow for them."""
        outfits = [self._outfit(bone, turned=False) for bone in row]
        columns, x = [], 0
        for outfit in outfits:
            columns.append(x + outfit.bare.tip(opposite(direction))[0] - outfit.whole.left)
            x += outfit.whole.width + 1
        if not columns:
            return []
        bare = self.canvas.outfits[parent.id].bare
        middle, y = bare.tip(direction)
        columns = [column + middle - (columns[0] + columns[-1]) // 2 for column in columns]
        first, last = bare.spans[y]
        y += direction[1] * (1 if first <= columns[0] and columns[-1] <= last else 2)
        placed = []
        from_middle = sorted(zip(row, outfits, columns, strict=True), key=lambda entry: abs(entry[2] - middle))
        for bone, outfit, column in from_middle:
            placed += self._attach(bone, parent, [Wish(outfit, direction, (column, y))])
        return placed

    def _wishes(self, part: Part, parent: Part, direction: Point) -> list[Wish]:
        bare = self.canvas.outfits[parent.id].bare
        if direction == UP:
            return [Wish(self._outfit(part, turned=False), UP, (bare.left, bare.top - 1))]
        role = role_of(part.card)
        drawn_towards = _NATURAL.get(role, FRONT)
        wishes = []
        for side in (direction,) if _guarded_side(part) else (direction, opposite(direction)):
            outfit = self._outfit(part, turned=role != "trunk" and side != drawn_towards)
            if role == "trunk":
                y = bare.bottom - (outfit.bare.bottom - outfit.bare.tip(opposite(side))[1])
            elif role == "tail":
                y = bare.bottom - (bare.height > 2)
            elif self.roles[parent.id] in ("hand", "bone"):
                y = bare.tip(side)[1]
            else:
                y = bare.top + (bare.height > 3)
            first, last = bare.spans.get(y, (bare.left, bare.right))
            # Two trunks that touch read as one lump.
            reach = 3 if role == "trunk" else 1
            at = (last + reach if side == FRONT else first - reach, y)
            wishes.append(Wish(outfit, side, at, 0 if side == direction else _SECOND_CHOICE))
        return wishes

    def _outfit(self, part: Part, *, turned: bool) -> Outfit:
        return dress(part, [g for g in part.gear[:_MOST_GEAR] if not dangles(g)], self.small, turned=turned)

    def _attach(self, part: Part, parent: Part, wishes: list[Wish]) -> list[Part]:
        """The part, if it found room."""
        if self.misses >= (_MOST_MISSES if self.may_fumble else 1):
            return []
        place = self.canvas.attach(part.id, parent.id, wishes)
        if place is None and self.may_fumble:
            # Hemmed in: any way out is better than none.
            outfit, bare = wishes[0].outfit, self.canvas.outfits[parent.id].bare
            ways = [way for way in (FRONT, BACK, UP, DOWN) if way != wishes[0].direction]
            place = self.canvas.attach(part.id, parent.id, [Wish(outfit, way, bare.tip(way)) for way in ways])
        if place is None:
            self.misses += 1
            return []
        self.directions[part.id] = place.direction
        return [part]

    def _stand(self, placed: list[Part]) -> None:
        """Legs that nearly reach the ground are let down to it. The others dangle."""
        ground = max(outfit.whole.bottom for outfit in self.canvas.outfits.values())
        for bone in placed:
            is_free = not self.children[bone.id] and not any(map(dangles, bone.gear))
            if self.roles[bone.id] == "leg" and is_free and self.directions.get(bone.id) == DOWN:
                gap = ground - self.canvas.outfits[bone.id].whole.bottom
                if 0 < gap <= _LONGEST_STILT:
                    self.canvas.lower(bone.id, gap)


def _guarded_side(bone: Part) -> Point | None:
    facing = bone.item.facing if bone.item else None
    return None if facing is None else FRONT if facing == "front" else BACK


def _nearest(bones: tuple[Part, ...], start: Part) -> dict[int, Part]:
    """The bones fewest joints away from `start`."""
    by_id = {bone.id: bone for bone in bones}
    found, waiting = {start.id: start}, deque(start.links)
    while waiting and len(found) < _MOST_BONES:
        bone = by_id[waiting.popleft()]
        if bone.id not in found:
            found[bone.id] = bone
            waiting += bone.links
    return found
