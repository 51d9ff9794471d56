"""A position to begin a duel from, as it is stored with the set-up. Cards are named by id, out of the seat's deck."""

from collections.abc import Iterator
from typing import Annotated

from msgspec import Meta

from kostlivec.rules.duel.language import AttackKind, Count, Facing, Stored
from kostlivec.rules.duel.parts import Part, Skeleton
from kostlivec.rules.game import MAX_LIVES


class Placed(Stored, frozen=True):
    """A part, with the bones linked to it and what it wears and holds."""

    card: str
    side: Facing | None = None
    counters: Count = 0
    parts: tuple["Placed", ...] = ()

    def walk(self) -> Iterator[tuple["Placed", int | None]]:
        """Itself and all below it, depth first, each with the index in that order of the bone that it is on."""
        waiting: list[tuple[Placed, int | None]] = [(self, None)]
        index = 0
        while waiting:
            yield (last := waiting.pop())
            waiting += [(part, index) for part in reversed(last[0].parts)]
            index += 1


class SideStart(Stored, frozen=True):
    """The rest of the deck is shuffled and goes under `pile`. With no `hand`, one is dealt."""

    lives: Annotated[int, Meta(ge=1, le=MAX_LIVES)] | None = None
    skeletons: tuple[Placed, ...] = ()
    hand: tuple[str, ...] | None = None
    pile: tuple[str, ...] = ()
    discard: tuple[str, ...] = ()

    @property
    def table_cards(self) -> list[str]:
        return [part.card for root in self.skeletons for part, _ in root.walk()]


class Start(Stored, frozen=True):
    sides: tuple[SideStart, SideStart] = (SideStart(), SideStart())
    attack: AttackKind | None = None
    """The first player has just declared it."""


def placed(skeleton: Skeleton) -> Placed:
    """A skeleton as a start has it."""

    def alone(part: Part, parts: tuple[Placed, ...] = ()) -> Placed:
        return Placed(part.card.id, part.facing, part.counters, parts)

    done: dict[int, Placed] = {}
    for bone, _ in reversed(list(skeleton.walk())):
        on_it = {link: done[link] for link in bone.links if link in done} | {part.id: alone(part) for part in bone.gear}
        done[bone.id] = alone(bone, tuple(on_it[part_id] for part_id in sorted(on_it)))
    return done[skeleton.bones[0].id]
