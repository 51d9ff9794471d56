"""A rule of thumb for how good a move is, for the prompts' defaults and the bots."""

from collections.abc import Sequence

from kostlivec.rules.duel.combat import all_attacks
from kostlivec.rules.duel.moves import Cast, Pass, PutUnder, Strike
from kostlivec.rules.duel.state import State
from kostlivec.rules.duel.turns import glimpse
from kostlivec.rules.game import Move


def score_moves(state: State, moves: Sequence[Move]) -> list[float]:
    """One score for each of the actor's moves; the highest is the move to make. Reads no hidden card."""
    seat = state.actor
    now = _worth(state, seat)
    scores = []
    for move in moves:
        after, _ = glimpse(state, move)
        if isinstance(move, Strike):
            scores.append(0.01 * (after.turn.debt.owed if after.turn.debt else 0))
        elif isinstance(move, Pass | PutUnder):
            scores.append(0.001 if isinstance(move, Pass) else 0.0)
        else:
            scores.append(_worth(after, seat) - now - (0.5 if isinstance(move, Cast) else 0))
    return scores


def _worth(state: State, seat: int) -> float:
    owed = state.turn.debt.owed if state.turn.debt else 0
    return (
        _strength(state, seat) - _strength(state, 1 - seat) + (owed if state.turn.player == seat else -owed)
    )


def _strength(state: State, seat: int) -> float:
    own, other = state.sides[seat], state.sides[1 - seat]
    damage = max(attack.damage for attack in all_attacks(own.skeletons, other.skeletons, state.setup.house))
    build = sum(
        0.4 * len(s.parts) + 0.3 * s.figures.legs + 0.3 * s.figures.attack + 0.6 * bool(s.figures.heads) - 0.7
        for s in own.skeletons
    )
    return (own.lives if own.lives > 0 else -100) + 1.5 * damage + build + bool(own.skeletons)
