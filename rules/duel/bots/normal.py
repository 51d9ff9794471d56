"""The normal bot: the best move by the rule of thumb, one move at a time."""

from collections.abc import Sequence
from random import Random

from kostlivec.rules.duel.bots.judge import WEIGHTS, Judge, Weights
from kostlivec.rules.duel.bots.move_scores import score_moves
from kostlivec.rules.duel.bots.payments import paid_off
from kostlivec.rules.duel.bots.shortlist import shortlists
from kostlivec.rules.duel.moves import PayPart
from kostlivec.rules.duel.state import State
from kostlivec.rules.duel.state import known_state as known_state
from kostlivec.rules.duel.turns import try_move
from kostlivec.rules.duel.view import View
from kostlivec.rules.game import Move


def normal_bot(view: View, moves: Sequence[Move], rng: Random, weights: Weights = WEIGHTS) -> Move:
    return best_of(known_state(view), moves, weights)


def best_of(state: State, moves: Sequence[Move], weights: Weights = WEIGHTS) -> Move:
    """The best heavy bone if one does any good, or else the best other part, or else the best of the rest."""
    if len(moves) == 1:
        return moves[0]
    judge = Judge(state, state.actor, weights)
    *builds, rest = shortlists(state, moves)
    for listed in builds:
        if listed and (best := max(scores := score_moves(state, listed, judge))) > 0:
            return listed[scores.index(best)]
    if len(rest) == 1:
        return rest[0]
    scores = score_moves(state, rest, judge)
    return rest[scores.index(max(scores))]


def played_through(state: State, move: Move) -> State:
    """The table once the move is done, with the rest of a payment in parts made as the bot would."""
    after, judge = try_move(state, move)[0], Judge(state, state.actor)
    return paid_off(after, judge, judge.worth(after))[1] if isinstance(move, PayPart) else after
