"""Short ways to set up and play dice games in tests."""

from functools import cache

from kostlivec.rules.dice.coach.solver import solve
from kostlivec.rules.dice.game import GAME
from kostlivec.rules.dice.moves import Call, Roll, keep_of
from kostlivec.rules.dice.view import DiceSetup
from kostlivec.rules.game import Lot
from kostlivec.rules.match import Match

solved = cache(solve)
"""One solve for all the tests of a process."""


def roll(digits):
    return Roll(tuple(map(int, digits)))


def keep(digits):
    return keep_of(map(int, digits))


def whole_turn(call, digits):
    """The moves of a turn that keeps its first roll."""
    return [roll(digits), Call(call), keep(digits)]


def dice_match(*moves, players=("Red", "Blue"), lives=30, first=0, **setup):
    return Match(GAME, DiceSetup(players=players, lives=lives, first=first, **setup), [Lot(first), *moves])
