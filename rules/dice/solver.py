"""The two-player game, solved for the chance of winning by value iteration."""

import numpy as np

from kostlivec.rules.dice.moves import DICE
from kostlivec.rules.dice.odds import MARGINS, Values, hit_chances, margin_chances, turn_values

BOUND = 128
"""Lives above this count as this many."""

_TOLERANCE = 1e-8
_MOST_SWEEPS = 100
_CHEAP_SWEEPS = 60
_BATCH = 64
"""Positions worked out at once: few enough to stay in the processor's cache."""


def solve(hot_dice: bool, bound: int = BOUND) -> Values:
    """`result[a, b]` is the chance of the player about to roll, on `a` lives against `b`.

    A full sweep finds the best keeps in every position, which is slow. Between two of them, cheap sweeps
    carry its gains through the table with one fixed way of keeping. They only hasten the iteration: it ends
    when a full sweep changes nothing.
    """
    endings = _Endings(hot_dice, bound)
    wins = np.zeros((bound + 1, bound + 1))
    wins[1:, 0] = 1
    living = wins[1:, 1:]
    living[:] = 0.5
    gain = np.zeros_like(living)
    for _ in range(_MOST_SWEEPS):
        for _ in range(_CHEAP_SWEEPS):
            living[:] = endings.usual_worth(wins) + gain
        best = _best_worth(endings.payoffs(wins))
        if np.abs(best - living).max() < _TOLERANCE:
            return wins.clip(0, 1)
        gain = best - endings.usual_worth(wins)
        living[:] = best
    raise ArithmeticError("the values did not settle")


def _best_worth(payoffs: Values) -> Values:
    flat = payoffs.reshape(len(MARGINS), -1)
    batches = (flat[:, start : start + _BATCH].copy() for start in range(0, flat.shape[1], _BATCH))
    return np.concatenate([turn_values(batch)[DICE][0] for batch in batches]).reshape(payoffs.shape[1:])


class _Endings:
    """Where each margin leads, for all living pairs at once."""

    def __init__(self, hot_dice: bool, bound: int) -> None:
        lives = np.arange(1, bound + 1)
        self._own_lives = [np.clip(lives + margin, 0, bound) for margin in MARGINS]
        # attacks[n][after, before]: the chance of the opponent's lives going from `before` to `after`.
        self._attacks = np.zeros((len(MARGINS), bound + 1, bound))
        for attack, margin in zip(self._attacks, MARGINS, strict=True):
            for hits, chance in enumerate(hit_chances(hot_dice)):
                attack[np.maximum(lives - hits * max(margin, 0), 0), lives - 1] += chance
        self._usual = margin_chances()
        self._usual_misses = np.zeros((bound, bound + 1))
        for own, chance, margin in zip(self._own_lives, self._usual, MARGINS, strict=True):
            self._usual_misses[lives - 1, own] += chance * (margin <= 0)

    def payoffs(self, wins: Values) -> Values:
        waiting = 1 - wins.T
        return np.stack([self._payoff(waiting, n) for n in range(len(MARGINS))])

    def usual_worth(self, wins: Values) -> Values:
        waiting = np.ascontiguousarray(1 - wins.T)
        worth: Values = self._usual_misses @ waiting[:, 1:]
        for n in range(MARGINS.index(1), len(MARGINS)):
            worth += self._usual[n] * self._payoff(waiting, n)
        return worth

    def _payoff(self, waiting: Values, n: int) -> Values:
        return waiting[self._own_lives[n]] @ self._attacks[n]
