"""What a player should notice on the table."""

from kostlivec.rules.duel.cards import Effect
from kostlivec.rules.duel.skeleton import Part, Skeletons, all_parts, find
from kostlivec.rules.duel.view import Side


def traps(side: Side) -> list[tuple[Part, Effect]]:
    """The effects with which a side's parts answer an attack."""
    return [
        (part, effect)
        for part in all_parts(side.skeletons)
        for effect in part.card.effects
        if effect.when == "lost" and (effect.do == "block" or effect.target.startswith(("opponent", "enemy")))
    ]


def linked_parts(skeletons: Skeletons, part_id: int) -> frozenset[int]:
    """The parts that this one's effects count, or whose effects count it."""
    spot = find(skeletons, part_id)
    if not spot:
        return frozenset()

    def counts(one: Part, other: Part) -> bool:
        return any(not other.card.labels.isdisjoint(effect.needs + effect.per) for effect in one.card.effects)

    parts = (part for part in spot.skeleton.parts if part is not spot.part)
    return frozenset(part.id for part in parts if counts(spot.part, part) or counts(part, spot.part))
