"""What each choice is worth: exactly for two players on ordinary lives, and by estimate otherwise."""

from collections.abc import Callable, Sequence
from functools import cache, lru_cache
from random import Random

import numpy as np
from numpy.typing import NDArray

from kostlivec.rules.dice.coach.findings import EXACT_LIVES, Advice, Choice, Hint, Prospect, Threat
from kostlivec.rules.dice.coach.odds import MARGINS, Values, hit_chances, turn_values
from kostlivec.rules.dice.coach.solver import BOUND, solve
from kostlivec.rules.dice.moves import (
    AIMS,
    DICE,
    HOT_DICE,
    Aim,
    Call,
    Direction,
    Faces,
    Spare,
    keeps_of,
    worth,
)
from kostlivec.rules.dice.view import DiceView, opponents, targets
from kostlivec.rules.game import Move

# The estimate gives each player a strength of exp(slope * sqrt(lives)), and a chance in proportion to it.
_PAIR_SLOPE = 0.54
_CROWD_SLOPE = 0.3
"""Flatter, because a crowd turns on its leader."""
_HEAD_START = 1.6
"""What having the dice is worth, in lives."""
_TIE_BREAK = 1e-8
"""Where the game is as good as decided, more lives are still preferred."""
_NUDGE = 1e-11
"""Too small to change a choice, even one that `_TIE_BREAK` made."""


def is_exact(lives: Sequence[int]) -> bool:
    return sum(map(bool, lives)) <= 2 and max(lives) <= EXACT_LIVES


class Coach:
    """`solution(hot_dice)` gives the solver's table. It is asked once, and only if an exact answer is due."""

    def __init__(self, solution: Callable[[bool], Values] = solve) -> None:
        self._solution = cache(solution)
        self._turn_values = lru_cache(4096)(self._work_out_turn)

    def chances(self, house: tuple[str, ...], lives: tuple[int, ...], roller: int) -> tuple[float, ...]:
        """Everyone's chance of winning before `roller` begins a turn."""
        return tuple(self._chances(house, np.array([lives]), roller, is_exact(lives))[0].tolist())

    def choices(self, view: DiceView) -> list[Choice]:
        """Every keep of the roll, under both calls if none is made yet, best first."""
        turn = view.turn
        values = self._turn_values(view.house, view.lives, view.roller)
        choices = [
            Choice(call, keep, float(_after(values, call, turn.kept + keep.faces)[0]))
            for call in ([turn.call] if turn.call else AIMS)
            for keep in keeps_of(turn.rolled)
        ]
        return sorted(choices, key=lambda choice: -choice.win)

    def advise(self, view: DiceView) -> Advice:
        """For a view in which the roller is to call, keep or aim."""
        house, lives, roller, turn = view.house, view.lives, view.roller, view.turn
        if turn.phase == "aim":
            # Judged as the turn's keeps were, by the lives that it began with.
            exact = is_exact([own - turn.number * (seat == roller) for seat, own in enumerate(lives)])
            wins: dict[Move, float] = {
                Aim(target): self._attack(house, lives, roller, target, turn.number, exact)
                for target in targets(house, lives, roller)
            }
            wins[Spare()] = self._attack(house, lives, roller, opponents(lives, roller)[0], 0, exact)
            wins[Spare()] *= 1 - _TIE_BREAK
            return Advice(exact, wins)
        wins = {}
        for choice in self.choices(view):
            wins.setdefault(choice.keep if turn.call else Call(choice.call), choice.win)
        return Advice(is_exact(lives), wins)

    def hint(self, view: DiceView) -> Hint:
        advice = self.advise(view)
        if view.turn.phase == "aim":
            return Hint(advice, {move: _threat(view, move) for move in advice.wins})
        # A turn's worth grows with the payoff of some endings at the rate at which best play reaches them.
        margins = np.array(MARGINS)
        nudges = np.stack([0 * margins, margins > 0, margins < 0, margins], axis=1) * _NUDGE
        values = turn_values(self._turn_values(view.house, view.lives, view.roller)[0] + nudges)
        reasons: dict[Move, Prospect | Threat] = {}
        for choice in self.choices(view):
            plain, *nudged = _after(values, choice.call, view.turn.kept + choice.keep.faces).tolist()
            prospect = Prospect(*(round((value - plain) / _NUDGE, 3) for value in nudged))
            reasons.setdefault(choice.keep if view.turn.call else Call(choice.call), prospect)
        return Hint(advice, reasons)

    def best_move(self, view: DiceView, moves: Sequence[Move], rng: Random) -> Move:
        """This is `bot:hard`."""
        return self.advise(view).best

    def _work_out_turn(self, house: tuple[str, ...], lives: tuple[int, ...], roller: int) -> list[Values]:
        exact, following = is_exact(lives), opponents(lives, roller)[0]
        ends = np.array([lives] * len(MARGINS))
        ends[:, roller] = np.maximum(lives[roller] + np.array(MARGINS), 0)
        payoffs = self._chances(house, ends, following, exact)[:, roller]
        different = {lives[target]: target for target in targets(house, lives, roller)}.values()
        for n in range(MARGINS.index(1), len(MARGINS)):
            attacks = (self._attack(house, ends[n], roller, seat, MARGINS[n], exact) for seat in different)
            payoffs[n] = max(attacks)
        payoffs = payoffs * (1 - len(MARGINS) * _TIE_BREAK) + np.arange(len(MARGINS)) * _TIE_BREAK
        return turn_values(payoffs[:, None])

    def _attack(
        self, house: tuple[str, ...], lives: Sequence[int], roller: int, target: int, number: int, exact: bool
    ) -> float:
        odds = hit_chances(HOT_DICE in house)
        ends = np.array([lives] * len(odds))
        ends[:, target] = np.maximum(lives[target] - number * np.arange(len(odds)), 0)
        following = opponents(tuple(lives), roller)[0]
        return float(self._chances(house, ends, following, exact)[:, roller] @ odds)

    def _chances(self, house: tuple[str, ...], lives: NDArray[np.int_], roller: int, exact: bool) -> Values:
        """A row of chances for each row of lives."""
        living = np.flatnonzero(lives.any(axis=0))
        if not exact or len(living) < 2:
            return _estimate(lives, roller, _PAIR_SLOPE if len(living) <= 2 else _CROWD_SLOPE)
        (other,) = living[living != roller]
        bounded = np.minimum(lives, BOUND)
        chances = np.zeros(lives.shape)
        chances[:, roller] = self._solution(HOT_DICE in house)[bounded[:, roller], bounded[:, other]]
        chances[:, other] = 1 - chances[:, roller]
        return chances


def _after(values: list[Values], call: Direction, kept: Faces) -> Values:
    """The row of `turn_values` for a turn with these dice kept."""
    row: Values = values[DICE - len(kept)][sum(worth(call, face) - 1 for face in kept)]
    return row


def _threat(view: DiceView, move: Move) -> Threat:
    if not isinstance(move, Aim):
        return Threat(0, 0)
    odds, lives = np.array(hit_chances(HOT_DICE in view.house)), view.lives[move.target]
    damages = np.minimum(view.turn.number * np.arange(len(odds)), lives)
    return Threat(float(odds[damages == lives].sum()), float(odds @ damages))


def _estimate(lives: NDArray[np.int_], roller: int, slope: float) -> Values:
    ahead = lives.astype(float)
    ahead[:, roller] += _HEAD_START
    strengths = np.exp(slope * np.sqrt(ahead)) * (lives > 0)
    shares: Values = strengths / strengths.sum(axis=1, keepdims=True)
    return shares
