"""The normal bot: the best move by the rule of thumb, one move at a time."""

from collections.abc import Sequence
from random import Random

from kostlivec.rules.duel.bots.judge import WEIGHTS, Judge, Weights, lives_swing
from kostlivec.rules.duel.bots.move_scores import paid_off, score_moves
from kostlivec.rules.duel.cards import Card
from kostlivec.rules.duel.moves import PayPart, Play, Swap
from kostlivec.rules.duel.skeleton import Part
from kostlivec.rules.duel.state import State
from kostlivec.rules.duel.turns import try_move
from kostlivec.rules.duel.view import View
from kostlivec.rules.game import Move


def normal_bot(view: View, moves: Sequence[Move], rng: Random, weights: Weights = WEIGHTS) -> Move:
    state = known_state(view)
    return best_of(state, shortlist(state, moves), weights)


def best_of(state: State, moves: Sequence[Move], weights: Weights = WEIGHTS) -> Move:
    if len(moves) == 1:
        return moves[0]
    scores = score_moves(state, moves, weights)
    return moves[scores.index(max(scores))]


def played_through(state: State, move: Move) -> State:
    """The table once the move is done, with the rest of a payment in parts made as the bot would."""
    after = try_move(state, move)[0]
    return paid_off(after, Judge(state, state.actor))[1] if isinstance(move, PayPart) else after


def known_state(view: View) -> State:
    """With no hidden card at all, which is enough to score moves and far cheaper than a deal."""
    return State(
        view.setup,
        (view.hand, ()) if view.seat == 0 else ((), view.hand),
        ((), ()),
        view.sides,
        view.turn,
        view.phase,
        view.actor,
        view.first,
        view.round,
        view.last_active_round,
        view.next_part,
        view.outcome,
    )


def shortlist(state: State, moves: Sequence[Move]) -> Sequence[Move]:
    """One place for a card in each skeleton, and a swap only for lack of room or to shed a burden."""
    if state.phase != "build" or not (state.turn.heavy_left or state.turn.light_left):
        return moves
    places: dict[int | None, tuple[int, int]] = {None: (-1, 0)}
    swappable: dict[int, tuple[int, Part]] = {}
    for index, skeleton in enumerate(state.sides[state.actor].skeletons):
        cramped = True
        for bone in skeleton.bones:
            places[bone.id] = (index, bone.card.joints)
            if bone.card.joints > len(bone.links):
                cramped = False
        for part in skeleton.parts:
            card = part.card
            if (cramped and card.is_bone) or card.kind == "item" or (card.effects and _is_burden(card)):
                swappable[part.id] = (index, part)
    best: dict[object, Play] = {}
    swaps: dict[object, Swap] = {}
    others = []
    for move in moves:
        if type(move) is Play:
            index, joints = places[move.on]
            rival = best.get(key := (move.card, index, move.facing))
            if rival is None or joints > places[rival.on][1]:
                best[key] = move
        elif type(move) is Swap:
            if move.old in swappable:
                index, old = swappable[move.old]
                swaps.setdefault((move.card, index, move.facing, old.card.id, old.facing), move)
        else:
            others.append(move)
    return [*best.values(), *swaps.values(), *others]


def _is_burden(card: Card) -> bool:
    return any(effect.when in ("turn", "hit") and lives_swing(effect) < 0 for effect in card.effects)
