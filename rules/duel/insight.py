"""What a player should be shown about the table beyond its figures."""

from collections.abc import Sequence

from kostlivec.rules.duel.language import Effect, Trigger
from kostlivec.rules.duel.parts import Part, Skeletons
from kostlivec.rules.duel.selectors import Scope, select
from kostlivec.rules.duel.skeleton import all_parts, find
from kostlivec.rules.duel.state import unseen_cards
from kostlivec.rules.duel.view import Side, View, Zone

_WHEN_STRUCK: tuple[Trigger, ...] = ("lost", "paid", "attacked", "neighbour-lost", "fell-apart")


def traps(side: Side) -> list[tuple[Part, Effect]]:
    """The effects that an attack on this side may set off, and that harm the attacker or spoil the attack."""
    return [
        (part, effect)
        for part in all_parts(side.skeletons)
        for effect in part.card.effects
        if effect.when in _WHEN_STRUCK and part.card.played_on == "own" and _harms_the_other(effect)
    ]


def _harms_the_other(effect: Effect) -> bool:
    if effect.do == "boost":
        return (effect.amount < 0) == (effect.target == "enemy-skeleton") and effect.when == "attacked"
    is_theirs = effect.target in ("opponent", "enemy-part", "any-part")
    return effect.do in ("block", "cancel") or (is_theirs and effect.do not in ("heal", "draw"))


def cards_in(view: View, zone: Zone) -> Sequence[str]:
    """The asked player's own cards there. Those of the deck are not in their order."""
    if zone == "pile":
        return unseen_cards(view, view.actor)
    return view.hand if zone == "hand" else view.sides[view.actor].discard


def linked_parts(skeletons: Skeletons, part_id: int) -> frozenset[int]:
    """The parts of its skeleton that this one's effects count by their shape, and those whose effects so count it."""
    if not (spot := find(skeletons, part_id)):
        return frozenset()
    parts = spot.skeleton.parts
    seen = _seen_by(spot.part, parts) | {part.id for part in parts if part_id in _seen_by(part, parts)}
    return frozenset(seen - {part_id})


def _seen_by(part: Part, parts: tuple[Part, ...]) -> set[int]:
    selectors = [each for effect in part.card.effects for each in effect.selectors]
    near = [each for each in selectors if each.sees_shape and not each.looks_far]
    return {found.id for each in near for found in select(each, Scope(part, parts))}
