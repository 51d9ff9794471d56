"""What lies on the table: parts, the skeletons that they form, and their figures. `skeleton.py` builds them."""

from collections.abc import Iterator

from msgspec import Struct

from kostlivec.rules.duel.cards import Card
from kostlivec.rules.duel.language import AttackKind, Effect, Facing, Stat


class Part(Struct, frozen=True, gc=False):
    """A card on the table. Ids count up through the game, over both sides, so a higher one is newer."""

    id: int
    card: Card
    facing: Facing | None = None
    """Only for a card that has a side."""
    links: tuple[int, ...] = ()
    gear: tuple["Part", ...] = ()
    """The accessories that a bone wears and the item that it holds."""
    counters: int = 0
    foreign: bool = False
    """Its card is from the other player's deck: it was stolen, or played on an enemy bone."""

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
        return Part(self.id, self.card, None, links, self.gear, self.counters, self.foreign)

    def with_gear(self, gear: tuple["Part", ...]) -> "Part":
        return Part(self.id, self.card, None, self.links, gear, self.counters, self.foreign)

    def owner(self, table: int) -> int:
        """The seat whose deck it is from, given the seat on whose side it lies."""
        return 1 - table if self.foreign else table

    def master(self, table: int) -> int:
        """The seat that its effects call "you"."""
        return self.owner(table) if self.card.played_on == "enemy" else table


class Traits(Struct, frozen=True, gc=False):
    """What effects change about a skeleton's attacks. Most skeletons have none."""

    bonuses: tuple[int, int, int] = (0, 0, 0)
    """Added to the damage of a jump, a face and a rear attack."""
    barred: frozenset[AttackKind] = frozenset()
    """The attacks that it cannot make."""
    wards: frozenset[AttackKind] = frozenset()
    """The attacks that cannot be made on its side."""
    ignores: tuple[Effect, ...] = ()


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
    traits: Traits | None = None

    @property
    def overloaded(self) -> bool:
        return self.leg_bones > 0 and self.legs == 0

    @property
    def can_jump(self) -> bool:
        return self.legs > 0 and self.weight <= self.jumps and not (self.traits and "jump" in self.traits.barred)


Charm = tuple[Stat, int]
"""A boost that comes from outside the skeleton's own cards."""


class Skeleton(Struct, frozen=True, gc=False):
    """Made by `assemble`, which works out `parts` and `figures`. Bones are in the order of their ids."""

    bones: tuple[Part, ...]
    charms: tuple[Charm, ...]
    """Boosts that last until the turn ends."""
    parts: tuple[Part, ...]
    figures: Figures
    auras: tuple[Charm, ...] = ()
    """What the standing boosts that look beyond one skeleton now come to."""

    def walk(self) -> Iterator[tuple[Part, Part | None]]:
        """Each bone with the one that it hangs from, depth first from the oldest."""
        by_id = {bone.id: bone for bone in self.bones}
        waiting: list[tuple[Part, Part | None]] = [(self.bones[0], None)]
        while waiting:
            bone, parent = waiting.pop()
            yield bone, parent
            waiting += [(by_id[link], bone) for link in reversed(bone.links) if not parent or link != parent.id]

    def neighbours(self, bone: Part) -> list[Part]:
        return [other for other in self.bones if other.id in bone.links]

    def parent(self, bone: Part) -> Part | None:
        """The bone that this one hangs from: the next on the way to the oldest."""
        return next(parent for each, parent in self.walk() if each.id == bone.id)


Skeletons = tuple[Skeleton, ...]


class Spot(Struct, frozen=True, gc=False):
    """Where a part is. `bone` is the part itself, or the bone that wears or holds it."""

    index: int
    skeleton: Skeleton
    bone_index: int
    bone: Part
    part: Part
