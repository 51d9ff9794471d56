"""The normal bot: the best move by the rule of thumb, one move at a time."""

from collections.abc import Sequence
from random import Random

from kostlivec.rules.duel.bots.judge import Judge
from kostlivec.rules.duel.bots.move_scores import score_moves
from kostlivec.rules.duel.bots.payments import paid_off
from kostlivec.rules.duel.bots.plans import best_place
from kostlivec.rules.duel.bots.shortlist import shortlists
from kostlivec.rules.duel.bots.weights import WEIGHTS, Weights
from kostlivec.rules.duel.moves import PayPart, Play
from kostlivec.rules.duel.state import State, known_state
from kostlivec.rules.duel.turns import try_move
from kostlivec.rules.duel.view import View
from kostlivec.rules.game import Move


def normal_bot(view: View, moves: Sequence[Move], rng: Random, weights: Weights = WEIGHTS) -> Move:
    if len(moves) == 1:
        return moves[0]
    state = known_state(view)
    return best_of(state, moves, Judge(state, state.actor, weights))


def best_of(state: State, moves: Sequence[Move], judge: Judge) -> Move:
    """The best heavy bone if one does any good, or else the best other part, or else the best of the rest."""
    *builds, rest = shortlists(state, moves)
    for listed in builds:
        if listed and (best := max(scores := score_moves(state, listed, judge))) > 0:
            return _best_placed(state, listed[scores.index(best)], dict(zip(listed, scores, strict=True)), judge)
    if len(rest) == 1:
        return rest[0]
    scores = score_moves(state, rest, judge)
    return rest[scores.index(max(scores))]


def _best_placed(state: State, move: Move, scores: dict[Move, float], judge: Judge) -> Move:
    deck = state.setup.decks[state.actor]
    if not (judge.weights.foresight and deck.sees_shape and type(move) is Play and deck.cards[move.card].is_bone):
        return move
    places = {play: score for play, score in scores.items() if type(play) is Play and play.card == move.card}
    return best_place(state, places, judge)


def played_through(state: State, move: Move) -> State:
    """The table once the move is done, with the rest of a payment in parts made as the bot would."""
    after, judge = try_move(state, move)[0], Judge(state, state.actor)
    return paid_off(after, judge, judge.worth(after))[1] if isinstance(move, PayPart) else after
