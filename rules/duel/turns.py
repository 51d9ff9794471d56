"""The course of a duel: what each move does, and who is asked next."""

from collections.abc import Callable, Iterable
from typing import Any

from msgspec.structs import replace

from kostlivec.rules.duel import effects, events
from kostlivec.rules.duel.cards import Card, Moment
from kostlivec.rules.duel.combat import AttackKind, work_out
from kostlivec.rules.duel.draft import Draft
from kostlivec.rules.duel.legal import linkable, target_seat
from kostlivec.rules.duel.moves import (
    Cast,
    Link,
    Pass,
    PayLives,
    PayPart,
    Play,
    PutUnder,
    Shuffle,
    Strike,
    Swap,
)
from kostlivec.rules.duel.skeleton import Part, assemble, find, locate, with_link, with_part, with_swap
from kostlivec.rules.duel.state import State
from kostlivec.rules.duel.view import HAND_SIZE, LAST_ROUND, MOST_EXCHANGED, QUIET_ROUNDS, Debt, Spell, Turn
from kostlivec.rules.game import Concede, Event, Lot, Move, TurnBegan


def advance(state: State, move: Move) -> tuple[State, list[Event]]:
    draft = Draft(state)
    _HANDLERS[type(move)](draft, move)
    if draft.round and not draft.outcome:
        if type(move) is Cast and _may_hold(draft, 1 - state.actor, "spell-cast"):
            draft.ask(1 - state.actor, "answer")
        else:
            _move_on(draft)
    return draft.state(), draft.events


def try_move(state: State, move: Move) -> tuple[State, list[Event]]:
    """What a move does by itself if nobody answers it: no card is drawn and no turn ends.

    For previews and bots only. The state's `phase` and `actor` are stale, so play cannot go on from it.
    """
    draft = Draft(state)
    _HANDLERS[type(move)](draft, move)
    while draft.turn.spells:
        effects.resolve_spell(draft)
    if state.turn.debt and draft.turn.debt:
        _reworked(draft, draft.turn.debt)
    return draft.state(), draft.events


def try_moves(state: State, moves: Iterable[Move]) -> tuple[State, list[Event]]:
    """As `try_move`, for an attack or a payment that goes on over several moves."""
    happened: list[Event] = []
    for move in moves:
        state, more = try_move(state, move)
        happened += more
        if state.turn.debt and state.turn.debt.owed:
            state = replace(state, actor=1 - state.turn.player, phase="pay")
    return state, happened


def _lot(draft: Draft, move: Lot) -> None:
    draft.first, draft.phase = move.first, "shuffle"


def _shuffle(draft: Draft, move: Shuffle) -> None:
    draft.hands[move.seat], draft.piles[move.seat] = (
        tuple(sorted(move.order[:HAND_SIZE])),
        move.order[HAND_SIZE:],
    )
    if move.seat == 1:
        draft.round = 1
        _begin_turn(draft, Turn(draft.first, opening="fair-opening" in draft.setup.house))


def _play(draft: Draft, move: Play) -> None:
    seat = draft.actor
    card, skeletons = draft.take_from_hand(seat, move.card), draft.sides[seat].skeletons
    part = Part(draft.next_part, card, move.facing)
    draft.next_part += 1
    draft.stir()
    spot = None if move.on is None else find(skeletons, move.on)
    draft.set_skeletons(seat, with_part(skeletons, part, spot))
    draft.events.append(events.Played(seat, card, spot.part.card if spot else None, move.facing))
    _after_part(draft, card, part.id, may_link=spot is not None)


def _swap(draft: Draft, move: Swap) -> None:
    seat = draft.actor
    card, skeletons = draft.take_from_hand(seat, move.card), draft.sides[seat].skeletons
    spot = locate(skeletons, move.old)
    draft.put_under(seat, spot.part.card)
    draft.set_skeletons(seat, with_swap(skeletons, spot, card, move.facing))
    draft.events.append(events.Swapped(seat, card, spot.part.card, move.facing))
    _after_part(draft, card, move.old, may_link=True)


def _after_part(draft: Draft, card: Card, part_id: int, *, may_link: bool) -> None:
    turn, heavy = draft.turn, card.kind == "heavy"
    draft.turn = replace(
        turn,
        heavy_left=turn.heavy_left - heavy,
        light_left=turn.light_left - (not heavy),
        played=True,
        linking=(turn.player, part_id) if may_link and card.joints > 1 else None,
        fresh=part_id if _may_hold(draft, 1 - turn.player, "part-played") else None,
    )
    if "played" in card.triggers:
        effects.trigger(draft, turn.player, part_id, "played")


def _link(draft: Draft, move: Link) -> None:
    assert draft.turn.linking
    seat, bone_id = draft.turn.linking
    skeletons = draft.sides[seat].skeletons
    one, other = locate(skeletons, bone_id), locate(skeletons, move.to)
    draft.set_skeletons(seat, with_link(skeletons, one, other))
    draft.events.append(events.Linked(seat, one.part.card, other.part.card))


def _cast(draft: Draft, move: Cast) -> None:
    seat, turn = draft.actor, draft.turn
    card = draft.take_from_hand(seat, move.card)
    draft.discard(seat, card)
    spells = (*turn.spells, Spell(seat, card, move.target))
    draft.turn = replace(turn, spells=spells, played=turn.played or seat == turn.player)
    aimed = card.aimed_effect
    target = locate(draft.sides[target_seat(aimed, seat)].skeletons, move.target).part.card if aimed else None
    draft.events.append(events.SpellCast(seat, card, target))


def _strike(draft: Draft, move: Strike) -> None:
    debt = _debt_for(draft, move.kind)
    draft.turn = replace(draft.turn, built=True, debt=debt)
    draft.events.append(events.Attacked(draft.actor, debt.attack))


def _debt_for(draft: Draft, kind: AttackKind, blocked: int = 0) -> Debt:
    seat, house = draft.turn.player, draft.setup.house
    skeletons = draft.sides[seat].skeletons
    attack = work_out(kind, skeletons, draft.sides[1 - seat].skeletons, house)
    if not attack.damage:
        return Debt(attack, (), blocked)
    hitting = skeletons if "pooled" in house else [skeletons[blow.skeleton] for blow in attack.blows if blow.damage]
    hitters = [part.id for skeleton in hitting for part in skeleton.parts if "hit" in part.card.triggers]
    return Debt(attack, tuple(hitters), blocked)


def _reworked(draft: Draft, debt: Debt) -> Debt:
    """The attack as it now stands. The first part paid fixes it."""
    if debt.parts_paid:
        return debt
    anew = _debt_for(draft, debt.attack.kind, debt.blocked)
    if anew.attack != debt.attack:
        draft.events.append(events.AttackReworked(draft.turn.player, anew.attack))
    draft.turn = replace(draft.turn, debt=anew)
    return anew


def _pay_lives(draft: Draft, move: PayLives) -> None:
    debt = draft.turn.debt
    assert debt
    draft.change_lives(draft.actor, -debt.owed)
    _close_debt(draft, debt, lives=debt.owed)


def _pay_part(draft: Draft, move: PayPart) -> None:
    seat, debt = draft.actor, draft.turn.debt
    assert debt
    draft.turn = replace(draft.turn, debt=replace(debt, parts_paid=debt.parts_paid + 1))
    effects.lose_part(draft, seat, locate(draft.sides[seat].skeletons, move.part))


def _close_debt(draft: Draft, debt: Debt, lives: int = 0) -> None:
    draft.turn = replace(draft.turn, debt=None)
    attacker = draft.turn.player
    if lives or debt.parts_paid:
        draft.events.append(events.Paid(1 - attacker, debt.attack.kind, lives, debt.parts_paid))
        for part_id in debt.hitters:
            if _both_alive(draft):
                effects.trigger(draft, attacker, part_id, "hit")


def _put_under(draft: Draft, move: PutUnder) -> None:
    draft.put_under(draft.actor, draft.take_from_hand(draft.actor, move.card))
    draft.turn = replace(draft.turn, exchanged=draft.turn.exchanged + 1)
    draft.events.append(events.Exchanged(draft.actor))


def _pass(draft: Draft, move: Pass) -> None:
    """Passing on an answer changes nothing: the spells resolve as the game moves on."""
    if draft.phase == "build":
        draft.turn = replace(draft.turn, built=True)
        draft.events.append(events.AttackDeclined(draft.actor))
    elif draft.phase == "link":
        draft.turn = replace(draft.turn, linking=None)
    elif draft.phase == "react":
        draft.turn = replace(draft.turn, fresh=None)
    elif draft.phase == "exchange":
        draft.turn = replace(draft.turn, exchanged=MOST_EXCHANGED)


def _concede(draft: Draft, move: Concede) -> None:
    draft.events.append(events.Conceded(move.seat))
    draft.end(1 - move.seat, "conceded")


_HANDLERS: dict[type[Move], Callable[[Draft, Any], None]] = {
    Lot: _lot,
    Shuffle: _shuffle,
    Play: _play,
    Swap: _swap,
    Link: _link,
    Cast: _cast,
    Strike: _strike,
    PayLives: _pay_lives,
    PayPart: _pay_part,
    PutUnder: _put_under,
    Pass: _pass,
    Concede: _concede,
}


def _both_alive(draft: Draft) -> bool:
    return draft.sides[0].lives > 0 and draft.sides[1].lives > 0


def _may_hold(draft: Draft, seat: int, moment: Moment) -> bool:
    """Judged by the deck list and the discard pile, never the hand, or the question would give it away."""
    for entry in draft.setup.decks[seat].spells.get(moment, ()):
        if draft.sides[seat].discard.count(entry.card.id) < entry.count:
            return True
    return False


def _move_on(draft: Draft) -> None:
    """Does all that needs no decision, innermost business first, until someone is asked or the game ends."""
    while not draft.outcome:
        turn = draft.turn
        player, opponent = turn.player, 1 - turn.player
        if not _both_alive(draft):
            alive = [seat for seat in (0, 1) if draft.sides[seat].lives > 0]
            draft.end(alive[0] if alive else None, "lives")
        elif turn.linking:
            seat, bone_id = turn.linking
            if linkable(draft.sides[seat].skeletons, bone_id):
                return draft.ask(seat, "link")
            draft.turn = replace(turn, linking=None)
        elif turn.spells:
            effects.resolve_spell(draft)
        elif turn.fresh is not None:
            if _may_hold(draft, opponent, "part-played") and find(draft.sides[player].skeletons, turn.fresh):
                return draft.ask(opponent, "react")
            draft.turn = replace(turn, fresh=None)
        elif turn.debt:
            # Straight after the attack is declared, no spell can have changed it.
            debt = turn.debt if draft.phase == "build" else _reworked(draft, turn.debt)
            if _must_pay(draft, debt):
                return draft.ask(opponent, "pay")
            _close_debt(draft, debt)
        elif not turn.built:
            return draft.ask(player, "build")
        elif not turn.played and turn.exchanged < MOST_EXCHANGED and draft.hands[player] and draft.piles[player]:
            return draft.ask(player, "exchange")
        else:
            _end_turn(draft)
    return None


def _must_pay(draft: Draft, debt: Debt) -> bool:
    """A payment in parts also ends when the lost parts' own effects have emptied the table."""
    stripped = debt.parts_paid and not draft.sides[1 - draft.turn.player].skeletons
    return debt.owed > 0 and (not stripped or "split-damage" in draft.setup.house)


def _end_turn(draft: Draft) -> None:
    player = draft.turn.player
    hand, pile = draft.hands[player], draft.piles[player]
    if drawn := pile[: HAND_SIZE - len(hand)]:
        draft.hands[player], draft.piles[player] = tuple(sorted(hand + drawn)), pile[len(drawn) :]
        draft.events.append(events.Drew(player, len(drawn)))
    for seat, side in enumerate(draft.sides):
        for skeleton in side.skeletons:
            if skeleton.charms:
                draft.set_skeletons(seat, tuple(assemble(s.bones) if s.charms else s for s in side.skeletons))
                break
    if player != draft.first:
        if draft.round - draft.last_active_round >= QUIET_ROUNDS or draft.round >= LAST_ROUND:
            lead = draft.sides[0].lives - draft.sides[1].lives
            winner = None if lead == 0 else 0 if lead > 0 else 1
            draft.end(winner, "round-limit" if draft.round >= LAST_ROUND else "stalemate")
            return
        draft.round += 1
    _begin_turn(draft, Turn(1 - player))


def _begin_turn(draft: Draft, turn: Turn) -> None:
    draft.turn = turn
    draft.events.append(TurnBegan(turn.player, draft.round))
    for skeleton in draft.sides[turn.player].skeletons:
        for part in skeleton.parts:
            if "turn" in part.card.triggers and _both_alive(draft):
                effects.trigger(draft, turn.player, part.id, "turn")
