"""Playing a card or using an ability: what the move itself does, and what it sets off."""

from msgspec.structs import replace

from kostlivec.rules.duel import events
from kostlivec.rules.duel.cards import Card
from kostlivec.rules.duel.effects import chains
from kostlivec.rules.duel.effects.breaking import neighbours_and_gear
from kostlivec.rules.duel.legal import may_hold_spell, table_for
from kostlivec.rules.duel.moves import Cast, Link, Play, Swap, Use
from kostlivec.rules.duel.parts import Part
from kostlivec.rules.duel.skeleton import find, locate, with_counters, with_link, with_part, with_swap
from kostlivec.rules.duel.state import State, find_part
from kostlivec.rules.duel.step import Step, with_own
from kostlivec.rules.duel.view import Due, Spell, Turn


def play(step: Step, move: Play) -> None:
    seat = step.state.actor
    card = step.take_from_hand(seat, move.card)
    state = step.state
    table = table_for(state, card)
    part, skeletons = Part(state.next_part, card, move.facing, foreign=table != seat), state.sides[table].skeletons
    spot = None if move.on is None else find(skeletons, move.on)
    step.state = replace(
        state,
        next_part=part.id + 1,
        last_active_round=state.round,
        turn=_after_part(state, card, part.id, may_link=spot is not None),
    )
    step.set_skeletons(table, with_part(skeletons, part, spot))
    step.events.append(events.Played(seat, card, spot.part.card if spot else None, move.facing, table != seat))
    if card.effects:
        step.set_off(table, (part,), "played")
    if spot and card.is_bone:
        step.set_off(table, (spot.bone, *spot.bone.gear), "linked", card)
    chains.run(step)


def swap(step: Step, move: Swap) -> None:
    seat = step.state.actor
    card, skeletons = step.take_from_hand(seat, move.card), step.state.sides[seat].skeletons
    spot = locate(skeletons, move.old)
    old, turn = spot.part, _after_part(step.state, card, move.old, may_link=True)
    used = turn.used and tuple(part_id for part_id in turn.used if part_id != old.id)
    step.set_turn(replace(turn, swapped=True, used=used))
    step.put_under(old.owner(seat), old.card)
    step.set_skeletons(seat, with_swap(skeletons, spot, card, move.facing))
    step.events.append(events.Swapped(seat, card, old.card, move.facing))
    if "swapped-out" in old.card.triggers:
        master = old.master(seat)
        foreign = master != old.owner(seat)
        step.chain.append(Due(master, old.card, "swapped-out", old.id, None, card, None, old.counters, foreign))
    if "played" in card.triggers or "swapped-in" in card.triggers:
        step.chain.append(Due(seat, card, "swapped-in", old.id, other=old.card))
    if step.is_in_a_deck("neighbour-swapped"):
        step.set_off(seat, neighbours_and_gear(spot), "neighbour-swapped", card)
    chains.run(step)


def _after_part(state: State, card: Card, part_id: int, *, may_link: bool) -> Turn:
    turn, heavy, spent = state.turn, card.kind == "heavy", not card.is_free
    return replace(
        turn,
        heavy_left=turn.heavy_left - (spent and heavy),
        light_left=turn.light_left - (spent and not heavy),
        played=True,
        cards_played=_counted(turn, turn.player),
        linking=(turn.player, part_id) if may_link and card.joints > 1 else None,
        fresh=part_id if may_hold_spell(state, 1 - turn.player, "part-played") else None,
    )


def _counted(turn: Turn, seat: int) -> tuple[int, int]:
    return with_own(turn.cards_played, seat, turn.cards_played[seat] + 1)


def link(step: Step, move: Link) -> None:
    assert step.state.turn.linking
    seat, bone_id = step.state.turn.linking
    skeletons = step.state.sides[seat].skeletons
    one, other = locate(skeletons, bone_id), locate(skeletons, move.to)
    step.set_skeletons(seat, with_link(skeletons, one, other))
    step.events.append(events.Linked(seat, one.part.card, other.part.card))
    for bone, to in ((one.bone, other.bone), (other.bone, one.bone)):
        step.set_off(seat, (bone, *bone.gear), "linked", to.card)
    chains.run(step)


def cast(step: Step, move: Cast) -> None:
    """The spell waits for an answer before it does anything."""
    seat, turn = step.state.actor, step.state.turn
    card = step.take_from_hand(seat, move.card)
    step.discard(seat, card)
    spells, played = (*turn.spells, Spell(seat, card, move.target)), turn.played or seat == turn.player
    step.set_turn(replace(turn, spells=spells, played=played, cards_played=_counted(turn, seat)))
    step.events.append(events.SpellCast(seat, card, _card_at(step.state, move.target)))


def use(step: Step, move: Use) -> None:
    """Every cost is paid first but `discard`, which waits until the part has done its work."""
    seat, turn = step.state.actor, step.state.turn
    skeletons = step.state.sides[seat].skeletons
    spot = locate(skeletons, move.part)
    card, costs = spot.part.card, spot.part.card.costs
    step.events.append(events.Used(seat, card, _card_at(step.state, move.target)))
    step.set_turn(
        replace(
            turn,
            used=(*turn.used, move.part),
            cards_played=_counted(turn, seat),
            light_left=turn.light_left - ("play" in costs),
            built="attack" in costs,
        )
    )
    if "life" in costs:
        step.change_lives(seat, -1, card)
    if "counter" in costs:
        step.set_skeletons(seat, with_counters(skeletons, spot, spot.part.counters - 1))
        step.events.append(events.CountersChanged(seat, card, -1, spot.part.counters - 1, card))
    step.chain.append(Due(seat, card, "use", move.part, move.target))
    chains.run(step)


def _card_at(state: State, part_id: int | None) -> Card | None:
    found = find_part(state, part_id)
    return found[1].part.card if found else None
