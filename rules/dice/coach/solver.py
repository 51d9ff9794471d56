"""The two-player game, solved for the chance of winning by value iteration."""

from collections.abc import Iterable, Iterator, Sequence
from functools import reduce
from operator import iadd

import numpy as np

from kostlivec.rules.dice.coach.odds import MARGINS, Values, hit_chances, margin_chances, turn_values
from kostlivec.rules.dice.moves import DICE

BOUND = 128
"""Lives above this count as this many."""

_TOLERANCE = 1e-8
_MOST_SWEEPS = 100
_CHEAP_SWEEPS = 45
_BATCH = 128
"""Positions worked out at once: few enough to stay in the processor's cache."""


def solve(hot_dice: bool, bound: int = BOUND) -> Values:
    """`result[a, b]` is the chance of the player about to roll, on `a` lives against `b`.

    A full sweep finds the best keeps in every position, which is slow. Between two of them, cheap sweeps
    carry its gains through the table with one fixed way of keeping. They only hasten the iteration: it ends
    when a full sweep changes nothing.
    """
    usual_margins = margin_chances()

    def usual_worth(wins: Values) -> Values:
        return _weighted(usual_margins, _payoffs(wins, hit_chances(False)))

    wins = np.zeros((bound + 1, bound + 1))
    wins[1:, 0] = 1
    living = wins[1:, 1:]
    living[:] = 0.5
    gain = np.zeros_like(living)
    for _ in range(_MOST_SWEEPS):
        for _ in range(_CHEAP_SWEEPS):
            living[:] = usual_worth(wins) + gain
        best = _best_worth(np.stack(list(_payoffs(wins, hit_chances(hot_dice)))))
        if np.abs(best - living).max() < _TOLERANCE:
            return wins.clip(0, 1)
        gain = best - usual_worth(wins)
        living[:] = best
    raise ArithmeticError("the values did not settle")


def _best_worth(payoffs: Values) -> Values:
    flat = payoffs.reshape(len(MARGINS), -1)
    batches = (flat[:, start : start + _BATCH].copy() for start in range(0, flat.shape[1], _BATCH))
    return np.concatenate([turn_values(batch)[DICE][0] for batch in batches]).reshape(payoffs.shape[1:])


def _payoffs(wins: Values, hit_odds: Sequence[float]) -> Iterator[Values]:
    """For each margin, the roller's chance once the turn is over, from all living pairs at once.

    Shifted slices do what a product of matrices would, whose threads crawl on a busy machine.
    """
    bound = len(wins) - 1
    most_lost, most_gained, most_damage = -MARGINS[0], MARGINS[-1], MARGINS[-1] * len(hit_odds)
    waiting = np.ascontiguousarray(np.pad(1 - wins.T, ((most_lost, most_gained), (most_damage, 0)), "edge"))

    def after(change: int, damage: int) -> Values:
        return waiting[most_lost + 1 + change :, most_damage + 1 - damage :][:bound, :bound]

    for margin in MARGINS:
        if margin <= 0:
            yield after(margin, 0)
        else:
            yield _weighted(hit_odds, (after(margin, hits * margin) for hits in range(len(hit_odds))))


def _weighted(chances: Iterable[float], tables: Iterable[Values]) -> Values:
    return reduce(iadd, (chance * table for chance, table in zip(chances, tables, strict=True)))
