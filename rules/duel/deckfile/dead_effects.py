"""Effects that are well formed but can never matter, which are warnings."""

from typing import Literal, assert_never

from kostlivec.rules.duel.cards import Card, Moment
from kostlivec.rules.duel.deckfile.problems import Source
from kostlivec.rules.duel.language import Effect, Selector, Stat, occasion
from kostlivec.rules.duel.selectors import is_named
from kostlivec.rules.duel.view import DIE_FACES

_Role = Literal["attacker", "defender"]
_EITHER: set[_Role] = {"attacker", "defender"}
_ROLES_AT: dict[Moment, set[_Role]] = {
    "own-turn": {"attacker"},
    "part-played": {"defender"},
    "attacked": {"defender"},
    "spell-cast": _EITHER,
}
_LEAST_JOINTS = {"middle": 2, "even": 2, "fork": 3}


def warn_of_dead_effects(card: Card, lines: list[int], source: Source) -> None:
    for effect, line in zip(card.effects, lines, strict=True):
        if effect.stat and effect.when != "always" and _wears_off_unused(card, effect, effect.stat):
            source.warn(line, "boost-too-late", stat=effect.stat)
        if effect.do == "ignore" and effect.attack == "jump":
            source.warn(line, "jump-meets-no-defence")
        if effect.when == "use" and card.played_on == "enemy":
            source.warn(line, "ability-on-enemy")
        if any(_is_met_by_itself(card, effect, selector) for selector in effect.exceptions):
            source.warn(line, "stops-itself")
        if any(_is_never_met(card, selector) for selector in effect.conditions):
            source.warn(line, "never-met")


def _wears_off_unused(card: Card, effect: Effect, stat: Stat) -> bool:
    """A boost lasts to the end of the turn, so it counts only in that turn's one attack."""
    if card.played_on == "enemy":
        return False
    roles = _roles_to_come(card, effect)
    if effect.target == "enemy-skeleton":
        roles = {other for role in roles for other in _EITHER - {role}}
    return roles.isdisjoint(_counts_for(stat))


def _roles_to_come(card: Card, effect: Effect) -> set[_Role]:
    """What the card's player may yet be, in an attack that is not yet fixed."""
    match effect.when:
        case "cast":
            return {role for moment in card.cast for role in _ROLES_AT[moment]}
        case "use":
            return set() if "attack" in card.costs else {"attacker"}
        case "played" | "turn" | "attacks" | "swapped-in" | "swapped-out" | "neighbour-swapped":
            return {"attacker"}
        case "attacked":
            return {"defender"}
        case "hit" | "paid" | "turn-end":
            return set()
        case "always" | "lost" | "linked" | "neighbour-lost" | "fell-apart":
            return _EITHER
        case _:
            assert_never(effect.when)


def _counts_for(stat: Stat) -> set[_Role]:
    if stat in ("weight", "legs", "carries"):
        return _EITHER
    return {"defender"} if stat in ("defence", "front", "back") else {"attacker"}


def _is_met_by_itself(card: Card, effect: Effect, selector: Selector) -> bool:
    is_there = occasion(effect.when).on_table and effect.when != "swapped-out"
    is_plain = selector == Selector(selector.labels, selector.without, selector.where)
    looks_at_itself = selector.where in (None, "self", "skeleton") or (selector.where, card.played_on) == (
        "yours",
        "own",
    )
    return is_there and is_plain and looks_at_itself and is_named(selector, card)


def _is_never_met(card: Card, selector: Selector) -> bool:
    least = selector.at_least if selector.at_least is not None else int(selector.at_most is None)
    if selector.at_most is not None and selector.at_most < least:
        return True
    if selector.count == "die":
        return least > DIE_FACES
    if selector.count != "parts" or not least:
        return False
    if selector.where == "linked" and card.is_bone:
        return least > card.joints
    if selector.where == "self":
        fits_shape = not selector.shape or card.joints >= _LEAST_JOINTS.get(selector.shape, 1)
        return not (fits_shape and is_named(selector, card) and (card.has_side or not selector.side))
    return False
