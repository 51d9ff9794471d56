"""Whether an effect works now, and what it may be aimed at."""

from collections.abc import Sequence
from typing import assert_never

from kostlivec.rules.duel.language import SKELETON_TARGETS, Effect, Fact, Target
from kostlivec.rules.duel.parts import Part, Skeletons, Spot
from kostlivec.rules.duel.placing import linkable, placing_fault
from kostlivec.rules.duel.selectors import Scope, select, times
from kostlivec.rules.duel.skeleton import all_parts, locate
from kostlivec.rules.duel.state import State, find_part
from kostlivec.rules.duel.view import MOST_PARTS, Due, Public


def scope_of(state: State, seat: int, effect: Effect, part_id: int | None, counters: int = 0, die: int = 0) -> Scope:
    """What an effect sees, of a card that calls `seat` "you"."""
    found = find_part(state, part_id)
    part, parts = (found[1].part, found[1].skeleton.parts) if found else (None, ())
    return scope_at(state, seat, effect, part, parts, counters, die)


def scope_at(
    state: State, seat: int, effect: Effect, part: Part | None, parts: Sequence[Part], counters: int = 0, die: int = 0
) -> Scope:
    """As `scope_of`, for a caller that has the card and its skeleton's parts at hand."""
    own = state.sides[seat]
    discard = [state.setup.decks[seat].cards[card] for card in own.discard] if effect.reads_discard else ()
    enemy = state.sides[1 - seat].skeletons
    return Scope(part, parts, own.skeletons, enemy, counters, die, len(state.hands[seat]), discard)


def times_now(
    state: State, seat: int, effect: Effect, part_id: int | None = None, counters: int = 0, die: int = 0
) -> int:
    """How many times an effect would count now: 0 if a condition stops it."""
    if effect.standing and not is_so(effect.standing, state, seat):
        return 0
    return times(effect, scope_of(state, seat, effect, part_id, counters, die)) if effect.is_conditional else 1


def is_so(fact: Fact, public: Public, seat: int) -> bool:
    own, other, turn = public.sides[seat], public.sides[1 - seat], public.turn
    match fact:
        case "behind":
            return own.lives < other.lives
        case "ahead":
            return own.lives > other.lives
        case "enemy-hurt":
            return other.hurt_in >= public.turn_number - (2 if seat == turn.player else 1)
        case "no-attack":
            return not (turn.attacked and seat == turn.player)
        case "swapped":
            return turn.swapped and seat == turn.player
        case _:
            assert_never(fact)


def tables_of(target: Target, seat: int) -> tuple[int, ...]:
    """The seats that a target may be, or lie on the side of."""
    match target:
        case "you" | "own-skeleton" | "own-part":
            return (seat,)
        case "opponent" | "enemy-skeleton" | "enemy-part":
            return (1 - seat,)
        case "this-skeleton" | "self" | "played-part" | "any-part":
            return (seat, 1 - seat)
        case _:
            assert_never(target)


def fitting(state: State, seat: int, effect: Effect, part_id: int | None) -> list[Part]:
    """The parts that fit an effect's `target` and `match`, whether or not it could touch them."""
    parts = [part for table in tables_of(effect.target, seat) for part in all_parts(state.sides[table].skeletons)]
    if effect.target in ("this-skeleton", "self"):
        return [part for part in parts if part.id == part_id]
    if effect.target == "played-part":
        parts = [part for part in parts if part.id == state.turn.fresh]
    if not (selector := effect.matching):
        return parts
    scope = Scope() if selector.is_labels_only else scope_of(state, seat, effect, part_id)
    found = {part.id for part in select(selector, scope, parts)}
    return [part for part in parts if part.id in found]


def candidates(state: State, due: Due, effect: Effect) -> list[int]:
    """The parts that an effect could touch now. A skeleton is named by its oldest bone."""
    parts = fitting(state, due.seat, effect, due.part)
    if effect.target not in SKELETON_TARGETS:
        return touchable(state, due, effect, [part.id for part in parts])
    found = {part.id for part in parts}
    skeletons = (each for side in state.sides for each in side.skeletons)
    return [each.bones[0].id for each in skeletons if any(part.id in found for part in each.parts)]


def touchable(state: State, due: Due, effect: Effect, part_ids: list[int]) -> list[int]:
    """Those of the parts that are on the right side, unprotected, and fit for the action."""
    safe = set() if effect.target in SKELETON_TARGETS else protected(state, due.seat, is_spell=due.trigger == "cast")
    tables = tables_of(effect.target, due.seat)
    return [
        part_id
        for part_id in part_ids
        if part_id not in safe
        and (found := find_part(state, part_id))
        and found[0] in tables
        and _is_fit(state, due.seat, effect, *found, safe)
    ]


def _is_fit(state: State, seat: int, effect: Effect, table: int, spot: Spot, safe: set[int]) -> bool:
    if effect.do == "join":
        return table == seat and bool(linkable(state.sides[table].skeletons, spot.part.id))
    if effect.do in ("cut", "move"):
        parent = spot.skeleton.parent(spot.part) if spot.part is spot.bone else None
        return parent is not None and parent.id not in safe and (effect.do == "cut" or table == seat)
    if effect.do == "steal":
        own = state.sides[seat].skeletons
        has_place = spot.part is spot.bone or place_for(spot.part, own) is not None
        return table != seat and has_place and has_room(state, seat, 1 + len(spot.part.gear))
    return True


def has_room(public: Public, seat: int, more: int = 1) -> bool:
    if not public.has_limits or public.next_part + more <= MOST_PARTS:  # So few have been played at all.
        return True
    return sum([len(s.parts) for s in public.sides[seat].skeletons]) + more <= MOST_PARTS


def place_for(gear: Part, skeletons: Skeletons) -> Spot | None:
    """The newest bone that would wear or hold it."""
    bones = [bone.id for each in skeletons for bone in each.bones if not placing_fault(gear.card, bone, each)]
    return locate(skeletons, max(bones)) if bones else None


def protected(state: State, seat: int, *, is_spell: bool) -> set[int]:
    """The parts that a seat's spells, or its other effects, cannot touch."""
    safe: set[int] = set()
    for table, side in enumerate(state.sides):
        for part in all_parts(side.skeletons):
            for effect in part.card.protections:
                master = part.master(table)
                applies = is_spell if effect.against == "spells" else seat != master
                if applies and times_now(state, master, effect, part.id):
                    safe.update(each.id for each in fitting(state, master, effect, part.id))
    return safe


def aims(state: State, due: Due) -> list[int | None]:
    """What a spell or an ability may name as its target: `[None]` if it needs none, and empty if it finds none."""
    for effect in due.card.effects:
        if effect.target == "played-part" and not candidates(state, due, effect):
            return []
    aimed = due.card.aimed_effect
    return [*candidates(state, due, aimed)] if aimed else [None]
