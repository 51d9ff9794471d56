"""Building skeletons and taking them apart. Each function gives a new table and leaves the old one alone."""

from msgspec.structs import replace

from kostlivec.rules.duel.cards import Card
from kostlivec.rules.duel.figures import add_up
from kostlivec.rules.duel.language import Facing
from kostlivec.rules.duel.parts import Charm as Charm
from kostlivec.rules.duel.parts import Figures as Figures
from kostlivec.rules.duel.parts import Part as Part
from kostlivec.rules.duel.parts import Skeleton as Skeleton
from kostlivec.rules.duel.parts import Skeletons as Skeletons
from kostlivec.rules.duel.parts import Spot as Spot


def assemble(bones: tuple[Part, ...], charms: tuple[Charm, ...] = (), auras: tuple[Charm, ...] = ()) -> Skeleton:
    parts = bones
    for bone in bones:
        if bone.gear:
            parts += bone.gear
    return Skeleton(bones, charms, parts, add_up(parts, charms + auras), auras)


def without_charms(skeleton: Skeleton) -> Skeleton:
    """As it will be once this turn's boosts have worn off."""
    return assemble(skeleton.bones, (), skeleton.auras) if skeleton.charms else skeleton


def all_parts(skeletons: Skeletons) -> list[Part]:
    return [part for skeleton in skeletons for part in skeleton.parts]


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
    changed[spot.index] = assemble(tuple(bones), spot.skeleton.charms, spot.skeleton.auras)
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
    old = spot.part
    return _exchanged(skeletons, spot, Part(old.id, card, facing, old.links, old.gear))


def with_counters(skeletons: Skeletons, spot: Spot, counters: int) -> Skeletons:
    return _exchanged(skeletons, spot, replace(spot.part, counters=counters))


def _exchanged(skeletons: Skeletons, spot: Spot, new: Part) -> Skeletons:
    if spot.part is not spot.bone:
        new = spot.bone.with_gear(tuple([new if part is spot.part else part for part in spot.bone.gear]))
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
    return _instead(skeletons, spot.index, assemble(spot.skeleton.bones, charms, spot.skeleton.auras))


def without_part(skeletons: Skeletons, spot: Spot) -> Skeletons:
    """A bone takes its gear along, and what it held falls apart. The oldest piece keeps the charms."""
    gone = spot.part
    if gone is not spot.bone:
        return _changed(skeletons, spot, spot.bone.with_gear(tuple([p for p in spot.bone.gear if p is not gone])))
    left = {bone.id: bone for bone in spot.skeleton.bones if bone is not gone}
    for link in gone.links:
        left[link] = _unlinked(left[link], gone)
    return _in_pieces(skeletons, spot, left)


def with_cut(skeletons: Skeletons, spot: Spot) -> Skeletons:
    """The bone at `spot`, which is not the oldest of its skeleton, parted from the one that it hangs from."""
    bone, parent = spot.bone, spot.skeleton.parent(spot.bone)
    assert parent
    parted = {bone.id: _unlinked(bone, parent), parent.id: _unlinked(parent, bone)}
    return _in_pieces(skeletons, spot, {each.id: parted.get(each.id, each) for each in spot.skeleton.bones})


def _unlinked(bone: Part, other: Part) -> Part:
    return bone.with_links(tuple([link for link in bone.links if link != other.id]))


def _in_pieces(skeletons: Skeletons, spot: Spot, left: dict[int, Part]) -> Skeletons:
    pieces: list[Skeleton] = []
    while left:
        piece = [left.pop(next(iter(left)))]
        for bone in piece:
            piece += [left.pop(link) for link in bone.links if link in left]
        piece.sort(key=lambda bone: bone.id)
        pieces.append(assemble(tuple(piece), () if pieces else spot.skeleton.charms))
    return _instead(skeletons, spot.index, *pieces)
