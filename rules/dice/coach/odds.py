"""The odds within one turn: of each number of hits, and of the best keeps for any worth of the totals.

A low call mirrors a high one, so dice count here by their *pips over one* after mirroring, 0 to 5.
"""

from collections import Counter
from functools import cache
from itertools import combinations_with_replacement, product
from math import comb

import numpy as np
from numpy.typing import NDArray

from kostlivec.rules.dice.moves import AIMS, DICE, FACES

Values = NDArray[np.float64]

MARGINS = range(DICE * min(FACES) - AIMS["high"], DICE * max(FACES) - AIMS["high"] + 1)
"""Every change in lives that a turn can bring, worst first."""

_MOST_PIPS = len(FACES) - 1
_HOT_ROUNDS = 6
"""Hot dice go round more often than this less than once in a billion attacks."""


@cache
def hit_chances(hot_dice: bool) -> tuple[float, ...]:
    """The chance of an attack ending with 0, 1, 2... hits."""
    hit = 1 / len(FACES)
    most = DICE * _HOT_ROUNDS if hot_dice else DICE
    reached = [1.0] + [0.0] * most
    for hits in range(most):
        loose = DICE - hits % DICE
        for more in range(1, loose + 1):
            reached[hits + more] += reached[hits] * comb(loose, more) * hit**more * (1 - hit) ** (loose - more)
        reached[hits] *= (1 - hit) ** loose
    return tuple(reached)


class _Rolls:
    """The different rolls of some dice, each sorted best first."""

    def __init__(self, count: int) -> None:
        pips = range(_MOST_PIPS, -1, -1)
        rolls = list(combinations_with_replacement(pips, count))
        shorter = {roll: n for n, roll in enumerate(combinations_with_replacement(pips, count - 1))}
        ways = Counter(tuple(sorted(roll, reverse=True)) for roll in product(pips, repeat=count))
        place = {roll: n for n, roll in enumerate(rolls)}
        self.chances = np.array([ways[roll] for roll in rolls]) / ways.total()
        self.sums = np.array([sum(roll) for roll in rolls])
        self.without_worst = np.array([shorter[roll[:-1]] for roll in rolls])
        self.mirrored = np.array([place[tuple(_MOST_PIPS - die for die in roll[::-1])] for roll in rolls])


_rolls = cache(_Rolls)


def turn_values(payoffs: Values) -> list[Values]:
    """What best play is worth before each roll, as `result[dice left][pips kept, position]`.

    `payoffs[n, position]` is the worth of ending on `MARGINS[n]`. A higher margin is never worse, so the
    best keep is some number of the best dice.
    """
    values = [payoffs]
    for left in range(1, DICE + 1):
        kept = np.arange((DICE - left) * _MOST_PIPS + 1)
        best = values[left - 1][_rolls(1).sums[:, None] + kept]
        for count in range(2, left + 1):
            keep_all = values[left - count][_rolls(count).sums[:, None] + kept]
            best = np.maximum(keep_all, best[_rolls(count).without_worst], out=keep_all)
        if left == DICE:
            best = np.maximum(best, best[_rolls(DICE).mirrored])
        values.append(np.einsum("r,rkp->kp", _rolls(left).chances, best))
    return values


def margin_chances() -> Values:
    """The chance of each margin when the dice are kept for the best total on average.

    It is the rate at which the turn's worth grows with that margin's payoff.
    """
    step = 1e-6
    plain = np.array(MARGINS, dtype=float)[:, None]
    nudged = turn_values(plain + step * np.eye(len(MARGINS)))[DICE][0]
    chances: Values = np.maximum(nudged - turn_values(plain)[DICE][0], 0)
    return chances / float(chances.sum())
