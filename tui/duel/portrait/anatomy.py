"""What a drawing needs to know of a skeleton, whatever its size: its backbone, and what hangs from what."""

from collections import deque
from dataclasses import dataclass, field

from kostlivec.rules.duel.skeleton import Part, Skeleton
from kostlivec.tui.duel.portrait.outfit import SNUG, Outfit, dress
from kostlivec.tui.duel.portrait.pictures import Pictures, Size, pictures_of
from kostlivec.tui.duel.portrait.roles import Role, role_of

_MOST_GEAR, _MOST_HATS = 6, 3
_CORE: tuple[Role, ...] = ("trunk", "neck", "bone", "head", "leg", "hand")
"""The roles that a creature is best built around."""


@dataclass(eq=False)
class Member:
    """A bone, or a piece of gear."""

    part: Part
    role: Role
    pictures: Pictures
    is_eldest: bool = False
    """Whether it is its skeleton's oldest of that role."""
    snug: list["Member"] = field(default_factory=list)
    """The gear that is part of its outfit."""
    joined: list["Member"] = field(default_factory=list)
    """Linked bones and all other gear."""
    outfits: dict[object, Outfit] = field(default_factory=dict)
    """Those that have been tried on."""

    def outfit(self, size: Size, gear_size: Size, *, turned: bool = False) -> Outfit:
        return dress(self.pictures[size], tuple((gear.role, gear.pictures[gear_size]) for gear in self.snug), turned)

    def count(self, role: Role) -> int:
        return sum(other.role == role for other in self.joined)

    def branch(self) -> list["Member"]:
        """Its whole skeleton, the nearest first."""
        found = [(self, self)]
        for member, before in found:
            found += [(other, member) for other in member.joined if other is not before]
        return [member for member, _ in found]


@dataclass(frozen=True)
class Anatomy:
    members: list[Member]
    backbone: list[Member]
    """The bones that lie in a row, from the back to the front."""


def anatomy(skeleton: Skeleton, most_parts: int) -> Anatomy:
    """Of the parts that are fewest joints from its oldest head, if there are too many."""
    by_id = {bone.id: bone for bone in skeleton.bones}
    face = next((bone for bone in skeleton.bones if bone.card.is_head), skeleton.bones[0])
    members: list[Member] = []
    waiting: deque[tuple[Part, Member | None]] = deque([(face, None)])
    while waiting and most_parts > 0:
        part, parent = waiting.popleft()
        member = Member(part, role_of(part.card), pictures_of(part.card))
        most_parts -= 1
        if parent and _lies_snug(member, parent):
            parent.snug.append(member)
            continue
        members.append(member)
        if parent:
            parent.joined.append(member)
            member.joined.append(parent)
        waiting += [(gear, member) for gear in part.gear[:_MOST_GEAR]]
        waiting += [(by_id[link], member) for link in part.links if not parent or link != parent.part.id]
    members.sort(key=lambda member: member.part.id)
    for member in {member.role: member for member in reversed(members)}.values():
        member.is_eldest = True
    for member in members:
        member.joined.sort(key=lambda other: other.part.id)
    return Anatomy(members, _backbone(members))


def _lies_snug(gear: Member, bone: Member) -> bool:
    alike = sum(other.role == gear.role for other in bone.snug)
    if gear.role == "hat":
        return bone.role == "head" and alike < _MOST_HATS
    return gear.role in SNUG and not alike and (gear.role != "shoe" or bone.role == "leg")


def _backbone(members: list[Member]) -> list[Member]:
    """The path that leaves least to dangle, with the oldest head towards its front."""
    bones = [member for member in members if member.part.card.is_bone]
    ends = [bone for bone in bones if _may_end_backbone(bone)]
    if not ends:
        return [min(bones, key=lambda bone: _CORE.index(bone.role) if bone.role in _CORE else len(_CORE))]
    path = _best_path(_best_path(ends[0], ends)[-1], ends)
    face = next((bone for bone in bones if bone.role == "head"), ends[0])
    bearer = next(member for member in face.branch() if member in path)
    return path if 2 * path.index(bearer) >= len(path) - 1 else path[::-1]


def _may_end_backbone(bone: Member) -> bool:
    """A trunk, or a bone that would look lost elsewhere: one with a leg of its own, or one that hangs from a leg."""
    if bone.role == "trunk":
        return True
    if len(bone.part.links) > 1:
        return bone.role == "bone" or len(bone.part.links) > 2 or (bone.role != "leg" and bone.count("leg") > 0)
    return any(other.role == "leg" and len(other.part.links) > 1 for other in bone.joined)


def _best_path(start: Member, ends: list[Member]) -> list[Member]:
    paths = [(0, [start])]
    for worth, path in paths:
        paths += [
            (worth + len(other.joined) + other.count("leg") + (other.role == "trunk"), [*path, other])
            for other in path[-1].joined
            if other not in path[-2:]
        ]
    return max((entry for entry in paths if entry[1][-1] in ends), key=lambda entry: entry[0])[1]
