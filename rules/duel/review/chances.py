"""The chance of winning as a turn begins, estimated from the open table. No hand and no deck list counts."""

from collections.abc import Sequence
from itertools import pairwise
from math import asinh, exp, log
from typing import NamedTuple

from kostlivec.rules.duel.bots.judge import Judge
from kostlivec.rules.duel.combat import damages
from kostlivec.rules.duel.skeleton import all_parts
from kostlivec.rules.duel.state import State, known_state
from kostlivec.rules.duel.view import View

_LEAST = 0.01
"""No game is sure before its end."""


class Signs(NamedTuple):
    """How things stand for the player whose turn it is."""

    on_turn: float
    opening: float
    age: float
    worth: float
    """By the bots' rule of thumb."""
    lives: float
    parts: float
    reach: float
    """Their best attack, with a little to come from the hand, against the other's lives."""
    overkill: float
    """The same attack against the other's parts."""


SLOPES = Signs(on_turn=0.6, opening=-0.49, age=-0.25, worth=1.77, lives=0.49, parts=0.82, reach=0.46, overkill=0.61)
"""Of the log-odds. `tests/bench/review.py fit` works them out from bots' games."""


def signs_of(state: State) -> Signs:
    mover, waiter = state.sides[state.turn.player], state.sides[1 - state.turn.player]
    judge = Judge(state, state.turn.player)
    damage = max(damages(mover.skeletons, waiter.skeletons, state.setup.house))
    parts, their_parts = len(all_parts(mover.skeletons)), len(all_parts(waiter.skeletons))
    return Signs(
        on_turn=1.0,
        opening=state.turn.opening,
        age=min(1.0, state.round / 8),
        worth=asinh(judge.worth(state) / judge.future / 100),
        lives=log(mover.lives / waiter.lives),
        parts=log((parts + 2) / (their_parts + 2)),
        reach=min(2.0, (damage + 2) / waiter.lives),
        overkill=min(2.0, damage / (their_parts + 1)),
    )


def chance_of(state: State, seat: int) -> float:
    """A draw counts as half a win."""
    if state.outcome:
        return 0.5 if state.outcome.winner is None else float(state.outcome.winner == seat)
    odds = exp(sum(slope * sign for slope, sign in zip(SLOPES, signs_of(state), strict=True)))
    chance = _LEAST + (1 - 2 * _LEAST) * odds / (1 + odds)
    return chance if seat == state.turn.player else 1 - chance


def chart_of(views: Sequence[View]) -> list[float]:
    """The first seat's chance at each."""
    return [chance_of(known_state(view), 0) for view in views]


def turning_point(chart: Sequence[float]) -> int:
    """The turn that moved the chance furthest towards the result, which is the chart's last. In a draw, either way."""
    swings = [after - before for before, after in pairwise(chart)]
    towards = [abs(swing) if chart[-1] == 0.5 else swing if chart[-1] else -swing for swing in swings]
    return towards.index(max(towards))
