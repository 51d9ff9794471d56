"""What each action does."""

from typing import assert_never

from msgspec.structs import replace

from kostlivec.rules.duel import events
from kostlivec.rules.duel.effects import breaking
from kostlivec.rules.duel.effects.aims import candidates, fitting, tables_of, touchable
from kostlivec.rules.duel.language import CHOSEN_TARGETS, MAX_NUMBER, SKELETON_TARGETS, Effect
from kostlivec.rules.duel.parts import Spot
from kostlivec.rules.duel.selectors import is_named
from kostlivec.rules.duel.skeleton import with_charms, with_counters
from kostlivec.rules.duel.state import State, find_part
from kostlivec.rules.duel.step import Step, without_one
from kostlivec.rules.duel.view import FULL_HAND, Choice, Due, Zone


def act(step: Step, due: Due, effect: Effect, amount: int) -> None:
    """Does an effect, or puts its question into the turn."""
    if effect.target in ("you", "opponent"):
        _do(step, due, effect, amount, tables_of(effect.target, due.seat)[0], None)
    elif (effect.do, effect.target) == ("return", "self") and due.trigger in ("lost", "paid", "swapped-out"):
        _come_back(step, due)
    elif effect.pick in ("choose", "may-choose"):
        options = candidates(step.state, due, effect)
        if len(options) == 1 and effect.pick == "choose":
            act_on(step, due, effect, amount, options[0])
        elif options:
            step.set_turn(replace(step.state.turn, choice=Choice(due.seat, due.card, effect, "table", 1, amount)))
    else:
        for part_id in _picked(step.state, due, effect):
            act_on(step, due, effect, amount, part_id)


def _picked(state: State, due: Due, effect: Effect) -> list[int]:
    if effect.is_aimed:
        return [] if due.aim is None else [due.aim]
    if effect.target == "played-part":
        return [] if state.turn.fresh is None else [state.turn.fresh]
    if effect.pick == "all" or effect.target not in CHOSEN_TARGETS:
        return candidates(state, due, effect)
    found = [part.id for part in fitting(state, due.seat, effect, due.part)]
    for part_id in sorted(found, reverse=effect.pick != "oldest"):
        if effect.target in SKELETON_TARGETS or touchable(state, due, effect, [part_id]):
            return [part_id]
    return []


def act_on(step: Step, due: Due, effect: Effect, amount: int, part_id: int) -> None:
    """An earlier effect may have taken the part away, or left it unfit."""
    if touchable(step.state, due, effect, [part_id]) and (found := find_part(step.state, part_id)):
        _do(step, due, effect, amount, *found)


def _do(step: Step, due: Due, effect: Effect, amount: int, seat: int, spot: Spot | None) -> None:
    """`seat` is the target player, or the one on whose side the target part lies at `spot`."""
    card, turn, action = due.card, step.state.turn, effect.do
    match action:
        case "heal" | "hurt":
            if amount > 0:
                step.change_lives(seat, amount if action == "heal" else -amount, card)
        case "boost":
            if spot and effect.stat and amount:
                charms = (*spot.skeleton.charms, (effect.stat, amount))
                step.set_skeletons(seat, with_charms(step.state.sides[seat].skeletons, spot, charms))
                step.events.append(events.Boosted(seat, effect.stat, amount, card))
        case "block":
            if amount > 0 and turn.debt and seat != turn.player:
                step.set_turn(replace(turn, debt=replace(turn.debt, blocked=turn.debt.blocked + amount)))
                step.events.append(events.Blocked(seat, amount, card))
        case "cancel":
            if turn.debt and not turn.debt.cancelled and seat != turn.player:
                step.set_turn(replace(turn, debt=replace(turn.debt, cancelled=True)))
                step.events.append(events.AttackCancelled(seat, card))
        case "counter":
            if turn.spells:
                step.set_turn(replace(turn, spells=turn.spells[:-1]))
                step.events.append(events.Countered(turn.spells[-1].seat, turn.spells[-1].card, card))
        case "more-heavy" | "more-light":
            if amount > 0 and seat == turn.player and not turn.built:
                heavy, light = (amount, 0) if action == "more-heavy" else (0, amount)
                step.set_turn(replace(turn, heavy_left=turn.heavy_left + heavy, light_left=turn.light_left + light))
                step.events.append(events.MayPlayMore(seat, bool(heavy), amount, card))
        case "destroy":
            if spot:
                breaking.lose(step, seat, spot, card)
        case "bury":
            if spot:
                breaking.bury(step, seat, spot, card)
        case "return":
            if spot:
                breaking.send_to_hand(step, seat, spot, card)
        case "steal":
            if spot:
                breaking.steal(step, seat, spot, card)
        case "cut" | "move":
            if spot:
                breaking.cut(step, seat, spot, card, to_move=action == "move")
        case "join":
            if spot and turn.linking != (seat, spot.part.id):
                breaking.let_link(step, seat, spot.part.id)
        case "add-counter":
            if spot:
                _add_counters(step, due, effect, amount, seat, spot)
        case "draw":
            step.draw(seat, min(amount, FULL_HAND - len(step.state.hands[seat])), card)
        case "discard" | "fetch" | "recover":
            zone: Zone = "hand" if action == "discard" else "pile" if action == "fetch" else "discard"
            _ask_for_cards(step, Choice(seat, card, effect, zone, amount))
        case "roll":
            step.set_turn(replace(turn, rolling=True))
        case "forbid" | "ignore" | "admit" | "protect" | "absorb" | "free-play":
            pass  # They hold while the card is there, and the card's own properties tell of them.
        case _:
            assert_never(action)


def _add_counters(step: Step, due: Due, effect: Effect, amount: int, table: int, spot: Spot) -> None:
    had = spot.part.counters
    now = max(0, min(had + amount, max(had, effect.up_to or MAX_NUMBER)))
    if now != had:
        step.set_skeletons(table, with_counters(step.state.sides[table].skeletons, spot, now))
        step.events.append(events.CountersChanged(table, spot.part.card, now - had, now, due.card))


def _come_back(step: Step, due: Due) -> None:
    """A card that has just left the table goes to its owner's hand, unless it has been taken from there since."""
    owner, card = 1 - due.seat if due.foreign else due.seat, due.card
    pile = step.state.piles[owner]
    if due.trigger == "swapped-out" and pile[-1:] == (card.id,):
        step.set_pile(owner, pile[:-1])
    elif due.trigger != "swapped-out" and card.id in step.state.sides[owner].discard:
        _take_from_discard(step, owner, card.id)
    else:
        return
    step.put_in_hand(owner, (card.id,))
    step.events.append(events.Returned(owner, card, card))


def _take_from_discard(step: Step, seat: int, card_id: str) -> None:
    step.set_discard(seat, without_one(step.state.sides[seat].discard[::-1], card_id)[::-1])


def card_options(state: State, choice: Choice) -> list[str]:
    """One for each copy. A deck's are sorted, so that a search tells nothing of its order."""
    seat, cards = choice.seat, state.setup.decks[choice.seat].cards
    if choice.zone == "hand":
        return list(state.hands[seat])
    if choice.zone == "pile":
        there = sorted(state.piles[seat])
    else:  # A spell is on the discard pile as it resolves, and would bring itself back for ever.
        there = [
            card
            for card in reversed(state.sides[seat].discard)
            if choice.card.kind != "spell" or card != choice.card.id
        ]
    return [card for card in there if is_named(choice.effect.matching, cards[card])]


def _ask_for_cards(step: Step, choice: Choice) -> None:
    """Whether a player is asked about hidden cards depends only on how many they have, never on which."""
    state, seat = step.state, choice.seat
    room = len(state.hands[seat]) if choice.zone == "hand" else FULL_HAND - len(state.hands[seat])
    left = min(choice.left, room)
    if choice.zone == "pile":
        left = min(left, len(state.piles[seat]))
    elif choice.zone == "discard":
        options = card_options(state, choice)
        left = min(left, len(options))
        if left > 0 and not choice.is_optional and (left == len(options) or len(set(options)) == 1):
            return choose_card(step, replace(choice, left=left), options[0])
    if left > 0:
        step.set_turn(replace(state.turn, choice=replace(choice, left=left)))
    return None


def choose_card(step: Step, choice: Choice, card_id: str) -> None:
    """Moves one card, and asks for the next if more are wanted."""
    seat, card = choice.seat, step.state.setup.decks[choice.seat].cards[card_id]
    if choice.zone == "hand":
        step.discard(seat, step.take_from_hand(seat, card_id))
        step.events.append(events.Discarded(seat, card, choice.card))
    elif choice.zone == "pile":
        step.set_pile(seat, without_one(step.state.piles[seat], card_id))
        step.put_in_hand(seat, (card_id,))
        step.events.append(events.Fetched(seat, choice.card))
    else:
        _take_from_discard(step, seat, card_id)
        step.put_in_hand(seat, (card_id,))
        step.events.append(events.Recovered(seat, card, choice.card))
    _ask_for_cards(step, replace(choice, left=choice.left - 1))
