"""Spells and special properties at work. `cards.py` says what each trigger, target and action means."""

from collections import deque

from msgspec import Struct
from msgspec.structs import replace

from kostlivec.rules.duel import events
from kostlivec.rules.duel.cards import CHOSEN_TARGETS, Card, Effect, Trigger
from kostlivec.rules.duel.draft import Draft
from kostlivec.rules.duel.legal import linkable, matches, target_seat
from kostlivec.rules.duel.skeleton import Spot, all_parts, find, times, with_charms, without_part


class _Source(Struct, frozen=True, gc=False):
    """A card whose effects are due."""

    seat: int
    card: Card
    trigger: Trigger
    part: int | None = None
    """The card itself, while it is on the table."""
    chosen: int | None = None


def resolve_spell(draft: Draft) -> None:
    """The last one cast."""
    spell = draft.turn.spells[-1]
    draft.turn = replace(draft.turn, spells=draft.turn.spells[:-1])
    before = (len(draft.events), draft.turn.linking)
    _work(draft, [_Source(spell.seat, spell.card, "cast", chosen=spell.target)])
    if (len(draft.events), draft.turn.linking) == before:
        draft.events.append(events.Fizzled(spell.seat, spell.card))


def trigger(draft: Draft, seat: int, part_id: int, when: Trigger) -> None:
    """Sets off a part's effects, if it is still on the table."""
    if spot := find(draft.sides[seat].skeletons, part_id):
        _work(draft, [_Source(seat, spot.part.card, when, part_id)])


def lose_part(draft: Draft, seat: int, spot: Spot) -> None:
    _work(draft, _remove(draft, seat, spot, None))


def _work(draft: Draft, sources: list[_Source]) -> None:
    """A part lost to an effect has its say after the card that did it, so chains need no recursion."""
    waiting = deque(sources)
    while waiting:
        source = waiting.popleft()
        for effect in source.card.effects:
            if effect.when == source.trigger and (count := _count(draft, source, effect)):
                waiting += _act(draft, source, effect, effect.amount * count)


def _count(draft: Draft, source: _Source, effect: Effect) -> int:
    side = draft.sides[source.seat]
    lead = side.lives - draft.sides[1 - source.seat].lives
    if (effect.standing == "behind" and lead >= 0) or (effect.standing == "ahead" and lead <= 0):
        return 0
    if not (effect.needs or effect.unless or effect.per):
        return 1
    spot = find(side.skeletons, source.part)
    return times(effect, spot.skeleton.parts if spot else all_parts(side.skeletons))


def _aim(draft: Draft, source: _Source, effect: Effect) -> Spot | None:
    skeletons = draft.sides[target_seat(effect, source.seat)].skeletons
    if effect.target == "this-skeleton":
        return find(skeletons, source.part)
    if effect.target == "played-part":
        return find(skeletons, draft.turn.fresh)
    if effect.target not in CHOSEN_TARGETS:
        return None
    if source.trigger == "cast":
        return find(skeletons, source.chosen)
    return find(skeletons, max((part.id for part in all_parts(skeletons) if matches(effect, part)), default=None))


def _act(draft: Draft, source: _Source, effect: Effect, amount: int) -> list[_Source]:
    """Returns the parts that were lost by it and have effects of their own."""
    seat, card, turn = target_seat(effect, source.seat), source.card, draft.turn
    match effect.do:
        case "heal" | "hurt" if amount > 0:
            draft.change_lives(seat, amount if effect.do == "heal" else -amount, card)
        case "boost" if effect.stat and amount and (spot := _aim(draft, source, effect)):
            charms = (*spot.skeleton.charms, (effect.stat, amount))
            draft.set_skeletons(seat, with_charms(draft.sides[seat].skeletons, spot, charms))
            draft.events.append(events.Boosted(seat, effect.stat, amount, card))
        case "block" if amount > 0 and turn.debt and seat != turn.player:
            draft.turn = replace(turn, debt=replace(turn.debt, blocked=turn.debt.blocked + amount))
            draft.events.append(events.Blocked(seat, amount, card))
        case "destroy" | "bury" if spot := _aim(draft, source, effect):
            return _remove(draft, seat, spot, card, bury=effect.do == "bury")
        case "counter" if turn.spells:
            draft.turn = replace(turn, spells=turn.spells[:-1])
            draft.events.append(events.Countered(turn.spells[-1].seat, turn.spells[-1].card, card))
        case "join" if (spot := _aim(draft, source, effect)) and linkable(draft.sides[seat].skeletons, spot.part.id):
            draft.turn = replace(turn, linking=(seat, spot.part.id))
        case "more-heavy" if amount > 0 and seat == turn.player and not turn.built:
            draft.turn = replace(turn, heavy_left=turn.heavy_left + amount)
            draft.events.append(events.MayPlayMore(seat, True, amount, card))
        case "more-light" if amount > 0 and seat == turn.player and not turn.built:
            draft.turn = replace(turn, light_left=turn.light_left + amount)
            draft.events.append(events.MayPlayMore(seat, False, amount, card))
    return []


def _remove(draft: Draft, seat: int, spot: Spot, cause: Card | None, *, bury: bool = False) -> list[_Source]:
    before = draft.sides[seat].skeletons
    after = without_part(before, spot)
    draft.set_skeletons(seat, after)
    lost = []
    for part in (*spot.part.gear, spot.part):
        if bury and cause:
            draft.put_under(seat, part.card)
            draft.events.append(events.PartBuried(seat, part.card, cause))
        else:
            draft.discard(seat, part.card)
            draft.stir()
            draft.events.append(events.PartLost(seat, part.card, cause))
            if "lost" in part.card.triggers:
                lost.append(_Source(seat, part.card, "lost"))
    if len(after) > len(before):
        draft.events.append(events.FellApart(seat, len(after) - len(before) + 1))
    return lost
