"""Skeletons: bones linked into a tree, what they wear and hold, and the figures that add up to."""

from collections.abc import Iterable, Iterator, Sequence

from msgspec import Struct

from kostlivec.rules.duel.cards import Card, Effect, Facing, Stat


class Part(Struct, frozen=True, gc=False):
    """A card on the table. Ids count up through the game, so a higher one is newer."""

    id: int
    card: Card
    facing: Facing | None = None
    """Only for a card with side defence."""
    links: tuple[int, ...] = ()
    gear: tuple["Part", ...] = ()
    """The accessories that a bone wears and the item that it holds."""

    @property
    def free_joints(self) -> int:
        return self.card.joints - len(self.links)

    @property
    def item(self) -> "Part | None":
        for part in self.gear:
            if part.card.kind == "item":
                return part
        return None

    def with_links(self, links: tuple[int, ...]) -> "Part":
        return Part(self.id, self.card, None, links, self.gear)

    def with_gear(self, gear: tuple["Part", ...]) -> "Part":
        return Part(self.id, self.card, None, self.links, gear)


class Figures(Struct, frozen=True, gc=False):
    """None is below 0. `front` and `back` include all-round defence."""

    weight: int = 0
    attack: int = 0
    front: int = 0
    back: int = 0
    legs: int = 0
    """The legs that count: none if the skeleton is heavier than they carry."""
    leg_bones: int = 0
    carries: int = 0
    jumps: int = 0
    heads: int = 0
    pierce: int = 0

    @property
    def overloaded(self) -> bool:
        return self.leg_bones > 0 and self.legs == 0

    @property
    def can_jump(self) -> bool:
        return self.legs > 0 and self.weight <= self.jumps


Charm = tuple[Stat, int]
"""A boost that lasts until the turn ends."""


class Skeleton(Struct, frozen=True, gc=False):
    """Made by `assemble`, which works out `parts` and `figures`. Bones are in the order of their ids."""

    bones: tuple[Part, ...]
    charms: tuple[Charm, ...]
    parts: tuple[Part, ...]
    figures: Figures

    def walk(self) -> Iterator[tuple[Part, Part | None]]:
        """Each bone with the one that it hangs from, depth first from the oldest."""
        by_id = {bone.id: bone for bone in self.bones}
        waiting: list[tuple[Part, Part | None]] = [(self.bones[0], None)]
        while waiting:
            bone, parent = waiting.pop()
            yield bone, parent
            waiting += [(by_id[link], bone) for link in reversed(bone.links) if not parent or link != parent.id]


Skeletons = tuple[Skeleton, ...]


def assemble(bones: tuple[Part, ...], charms: tuple[Charm, ...] = ()) -> Skeleton:
    parts = bones
    for bone in bones:
        parts += bone.gear
    return Skeleton(bones, charms, parts, _add_up(parts, charms))


def _add_up(parts: tuple[Part, ...], charms: tuple[Charm, ...]) -> Figures:
    weight = attack = defence = front = back = legs = carries = jumps = heads = pierce = 0
    for part in parts:
        card = part.card
        weight += card.weight
        attack += card.attack
        defence += card.defence
        if part.facing == "front":
            front += card.side_defence
        elif part.facing:
            back += card.side_defence
        if card.is_head:
            heads += 1
        if card.is_leg:
            legs += 1
            carries += card.carries
            jumps += card.jumps
        for stat, effect in card.standing_boosts:
            charms += ((stat, effect.amount * times(effect, parts)),)
    for stat, amount in charms:
        match stat:
            case "attack":
                attack += amount
            case "weight":
                weight += amount
            case "defence":
                defence += amount
            case "front":
                front += amount
            case "back":
                back += amount
            case "legs":
                legs += amount
            case "carries":
                carries += amount
            case "jumps":
                jumps += amount
            case "pierce":
                pierce += amount
    return _figures(weight, attack, defence + front, defence + back, legs, carries, jumps, heads, pierce)


def _figures(
    weight: int, attack: int, front: int, back: int, legs: int, carries: int, jumps: int, heads: int, pierce: int
) -> Figures:
    if weight < 0 or attack < 0 or front < 0 or back < 0 or legs < 0 or carries < 0 or jumps < 0 or pierce < 0:
        totals = (weight, attack, front, back, legs, carries, jumps, heads, pierce)
        return _figures(*(max(0, total) for total in totals))
    return Figures(weight, attack, front, back, legs if weight <= carries else 0, legs, carries, jumps, heads, pierce)


def pooled(skeletons: Skeletons) -> Figures:
    """A whole side counted as one skeleton."""
    names = ("weight", "attack", "front", "back", "leg_bones", "carries", "jumps", "heads", "pierce")
    return _figures(*(sum(getattr(skeleton.figures, name) for skeleton in skeletons) for name in names))


def has_labelled(parts: Iterable[Part], labels: Sequence[str]) -> bool:
    for part in parts:  # noqa: SIM110 (`any` is slower, and each move comes through here)
        if not part.card.labels.isdisjoint(labels):
            return True
    return False


def count_labelled(parts: Iterable[Part], labels: Sequence[str]) -> int:
    found = 0
    for part in parts:
        if not part.card.labels.isdisjoint(labels):
            found += 1
    return found


def times(effect: Effect, parts: Sequence[Part]) -> int:
    """How many times an effect counts among these parts: 0 if `needs` or `unless` stops it."""
    if effect.needs and not has_labelled(parts, effect.needs):
        return 0
    if effect.unless and has_labelled(parts, effect.unless):
        return 0
    return count_labelled(parts, effect.per) if effect.per else 1


def all_parts(skeletons: Skeletons) -> list[Part]:
    return [part for skeleton in skeletons for part in skeleton.parts]


class Spot(Struct, frozen=True, gc=False):
    """Where a part is. `bone` is the part itself, or the bone that wears or holds it."""

    index: int
    skeleton: Skeleton
    bone_index: int
    bone: Part
    part: Part


def find(skeletons: Skeletons, part_id: int | None) -> Spot | None:
    for index, skeleton in enumerate(skeletons):
        for bone_index, bone in enumerate(skeleton.bones):
            if bone.id == part_id:
                return Spot(index, skeleton, bone_index, bone, bone)
            for part in bone.gear:
                if part.id == part_id:
                    return Spot(index, skeleton, bone_index, bone, part)
    return None


def locate(skeletons: Skeletons, part_id: int | None) -> Spot:
    """For a part known to be there."""
    spot = find(skeletons, part_id)
    assert spot
    return spot


def _instead(skeletons: Skeletons, index: int, *new: Skeleton) -> Skeletons:
    return (*skeletons[:index], *new, *skeletons[index + 1 :])


def _changed(skeletons: Skeletons, spot: Spot, bone: Part, *added: Part) -> Skeletons:
    """With the spot's bone exchanged for `bone`, and newer bones added."""
    bones, changed = [*spot.skeleton.bones, *added], [*skeletons]
    bones[spot.bone_index] = bone
    changed[spot.index] = assemble(tuple(bones), spot.skeleton.charms)
    return tuple(changed)


def with_part(skeletons: Skeletons, part: Part, spot: Spot | None) -> Skeletons:
    """A new part linked to, worn by or held by the bone at `spot`, or standing alone."""
    if spot is None:
        return (*skeletons, assemble((part,)))
    if part.card.is_bone:
        return _changed(
            skeletons, spot, spot.bone.with_links((*spot.bone.links, part.id)), part.with_links((spot.bone.id,))
        )
    return _changed(skeletons, spot, spot.bone.with_gear((*spot.bone.gear, part)))


def with_swap(skeletons: Skeletons, spot: Spot, card: Card, facing: Facing | None) -> Skeletons:
    """The new card takes over the old one's id, links and gear."""
    old, bone = spot.part, spot.bone
    new = Part(old.id, card, facing, old.links, old.gear)
    if old is not bone:
        new = bone.with_gear(tuple([new if part is old else part for part in bone.gear]))
    return _changed(skeletons, spot, new)


def with_link(skeletons: Skeletons, one: Spot, other: Spot) -> Skeletons:
    """Two skeletons made one."""
    linked = {
        one.bone.id: one.bone.with_links((*one.bone.links, other.bone.id)),
        other.bone.id: other.bone.with_links((*other.bone.links, one.bone.id)),
    }
    bones = sorted((linked.get(b.id, b) for b in one.skeleton.bones + other.skeleton.bones), key=lambda b: b.id)
    joined = assemble(tuple(bones), one.skeleton.charms + other.skeleton.charms)
    return _instead(_instead(skeletons, max(one.index, other.index)), min(one.index, other.index), joined)


def with_charms(skeletons: Skeletons, spot: Spot, charms: tuple[Charm, ...]) -> Skeletons:
    return _instead(skeletons, spot.index, assemble(spot.skeleton.bones, charms))


def without_part(skeletons: Skeletons, spot: Spot) -> Skeletons:
    """A bone takes its gear along, and what it held falls apart. The oldest piece keeps the charms."""
    gone = spot.part
    if gone is not spot.bone:
        return _changed(skeletons, spot, spot.bone.with_gear(tuple([p for p in spot.bone.gear if p is not gone])))
    left = {bone.id: bone for bone in spot.skeleton.bones if bone is not gone}
    for link in gone.links:
        left[link] = left[link].with_links(tuple([other for other in left[link].links if other != gone.id]))
    pieces: list[Skeleton] = []
    while left:
        piece = [left.pop(next(iter(left)))]
        for bone in piece:
            piece += [left.pop(link) for link in bone.links if link in left]
        piece.sort(key=lambda bone: bone.id)
        pieces.append(assemble(tuple(piece), () if pieces else spot.skeleton.charms))
    return _instead(skeletons, spot.index, *pieces)
