"""The easy bot: a beginner, who overlooks things."""

from collections.abc import Sequence
from random import Random

from msgspec.structs import replace

from kostlivec.rules.duel.bots.judge import Judge
from kostlivec.rules.duel.bots.move_scores import score_moves
from kostlivec.rules.duel.bots.weights import WEIGHTS
from kostlivec.rules.duel.moves import Cast, Play, Swap, Use
from kostlivec.rules.duel.state import known_state
from kostlivec.rules.duel.view import View
from kostlivec.rules.game import Move

_NOTICED = 4
_IMPATIENT = replace(WEIGHTS, next_attack=0.0, front=0.1, back=0.1, spell=0.0, unmet_condition=0.0, cut_off=0.0)


def easy_bot(view: View, moves: Sequence[Move], rng: Random) -> Move:
    """Sees only a few of the ways to play a card, thinks little of defence, and never saves a spell."""
    with_card: list[Move] = [move for move in moves if isinstance(move, Play | Swap | Cast | Use)]
    noticed = rng.sample(with_card, min(_NOTICED, len(with_card)))
    noticed += [move for move in moves if not isinstance(move, Play | Swap | Cast | Use)]
    state = known_state(view)
    scores = score_moves(state, noticed, Judge(state, state.actor, _IMPATIENT))
    return noticed[scores.index(max(scores))]
