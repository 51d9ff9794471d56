"""Why a move is not open. The conditions are those of `legal.py` and `placing.py`; this only explains them."""

from collections import Counter
from typing import assert_never

from kostlivec.rules.duel import legal
from kostlivec.rules.duel.cards import Card
from kostlivec.rules.duel.combat import ATTACK_KINDS, work_out
from kostlivec.rules.duel.digging import pick_moves, unearthings
from kostlivec.rules.duel.effects.aims import has_room
from kostlivec.rules.duel.moves import (
    Cast,
    Choose,
    DuelMove,
    Link,
    Pass,
    PayLives,
    PayPart,
    Pick,
    Play,
    PutUnder,
    Roll,
    Shuffle,
    Strike,
    Swap,
    Unearth,
    Use,
)
from kostlivec.rules.duel.placing import facings, placing_refusal, swap_refusal
from kostlivec.rules.duel.reasons import reason
from kostlivec.rules.duel.setting_up import cards_to_shuffle
from kostlivec.rules.duel.skeleton import find
from kostlivec.rules.duel.state import State
from kostlivec.rules.duel.view import DIE_FACES, MOST_CARDS, MOST_PARTS, Phase
from kostlivec.rules.game import Concede, Lot, Move, Reason, game_reason

_MOVES_OF_PHASE: dict[Phase, tuple[type[Move], ...]] = {
    "lot": (Lot,),
    "unearth": (Unearth,),
    "pick": (Pick,),
    "shuffle": (Shuffle,),
    "roll": (Roll,),
    "build": (Play, Swap, Cast, Use, Strike, Pass),
    "link": (Link, Pass),
    "react": (Cast, Pass),
    "answer": (Cast, Pass),
    "choose": (Choose, Pass),
    "pay": (PayLives, PayPart, Cast),
    "exchange": (PutUnder, Cast, Pass),
    "over": (),
}


def refusal(state: State, move: Move) -> Reason | None:
    if not isinstance(move, DuelMove) or not isinstance(move, (Concede, *_MOVES_OF_PHASE[state.phase])):
        return game_reason("not-now")
    return _refusal_in_phase(state, move)


def _refusal_in_phase(state: State, move: DuelMove) -> Reason | None:
    match move:
        case Play() | Swap() | Cast() | PutUnder():
            return _card_refusal(state, move)
        case Pass():
            return reason("must-choose") if state.phase == "choose" and move not in legal.choice_moves(state) else None
        case Strike():
            return _strike_refusal(state, move)
        case PayLives():
            return None if legal.may_pay_in_lives(state) else reason("paying-in-parts")
        case PayPart(part):
            return _payment_refusal(state, part)
        case Link():
            return None if move in legal.link_moves(state) else reason("cannot-link")
        case Use():
            return _ability_refusal(state, move)
        case Choose():
            return None if move in legal.choice_moves(state) else reason("not-a-choice")
        case Roll(face):
            return None if 1 <= face <= DIE_FACES else reason("bad-roll")
        case Shuffle(seat, order):
            is_whole = seat == state.shuffled and Counter(order) == Counter(cards_to_shuffle(state))
            return None if is_whole else reason("bad-shuffle")
        case Unearth():
            return None if move in unearthings(state) else reason("no-such-packet")
        case Pick():
            return None if move in pick_moves(state) else reason("no-such-packet")
        case Lot(first):
            return None if first in (0, 1) else game_reason("no-such-seat")
        case Concede(seat):
            return None if seat in (0, 1) and not state.outcome else game_reason("no-such-seat")
        case _:
            assert_never(move)


def _strike_refusal(state: State, move: Strike) -> Reason | None:
    if move.kind not in ATTACK_KINDS:
        return game_reason("not-now")
    if not legal.may_attack(state):
        return reason("opening-no-attack")
    own, other = state.sides[state.actor], state.sides[1 - state.actor]
    return work_out(move.kind, own.skeletons, other.skeletons, state.setup.house).refusal


def _payment_refusal(state: State, part_id: int) -> Reason | None:
    assert state.turn.debt
    spot = find(state.sides[state.actor].skeletons, part_id)
    if not spot:
        return reason("no-such-part")
    if not legal.may_pay_in_parts(state):
        return reason("too-few-parts", parts=legal.payable(state), owed=state.turn.debt.owed)
    return None if legal.may_be_paid(spot.part) else reason("gear-first", card=spot.part.gear[0].card)


def _ability_refusal(state: State, move: Use) -> Reason | None:
    part = next((part for part in legal.with_abilities(state) if part.id == move.part), None)
    if not part:
        return reason("no-ability")
    if code := legal.ability_fault(state, part):
        return reason(code, card=part.card, most=MOST_CARDS)
    return None if move.target in legal.ability_targets(state, part) else reason("no-target")


def _card_refusal(state: State, move: Play | Swap | Cast | PutUnder) -> Reason | None:
    if move.card not in state.hands[state.actor]:
        return reason("not-in-hand")
    if isinstance(move, PutUnder):
        return None
    card = state.setup.decks[state.actor].cards[move.card]
    if (card.kind == "spell") != isinstance(move, Cast):
        return game_reason("not-now")
    if why := timing_refusal(state, card):
        return why
    if isinstance(move, Cast):
        return None if move.target in legal.spell_targets(state, card) else reason("no-target")
    if isinstance(move, Play):
        why = play_refusal(state, card, move.on)
    else:
        spot = find(state.sides[state.actor].skeletons, move.old)
        why = swap_refusal(spot, card) if spot else reason("no-such-part")
    return why or (None if move.facing in facings(card) else reason("wrong-facing"))


def timing_refusal(state: State, card: Card) -> Reason | None:
    code = legal.timing_fault(state, card)
    return reason(code, card=card, most=MOST_CARDS) if code else None


def play_refusal(state: State, card: Card, on: int | None) -> Reason | None:
    table = legal.table_for(state, card)
    if not has_room(state, table):
        return reason("part-limit", most=MOST_PARTS)
    return placing_refusal(state.sides[table].skeletons, card, on)
