"""The moves of the dice game, and the arithmetic of a call."""

from collections.abc import Iterable
from functools import cache
from itertools import combinations
from typing import Literal

from kostlivec.rules.game import Concede, Lot, Move

DICE = 6
FACES = (1, 2, 3, 4, 5, 6)

Faces = tuple[int, ...]
Direction = Literal["high", "low"]
AIMS: dict[Direction, int] = {"high": 30, "low": 12}

NEXT_TARGET = "next-target"
HOT_DICE = "hot-dice"


class Roll(Move, frozen=True, tag="roll"):
    """The faces as they fell, in a turn or in an attack."""

    faces: Faces


class Call(Move, frozen=True, tag="call"):
    call: Direction


class Keep(Move, frozen=True, tag="keep"):
    """Highest face first, so that each choice has one spelling. `keep_of` sorts."""

    faces: Faces


class Aim(Move, frozen=True, tag="aim"):
    target: int


class Spare(Move, frozen=True, tag="spare"):
    """Declines the attack."""


class Total(Move, frozen=True, tag="total"):
    """With real dice: the sum of all six, in place of the turn's remaining rolls and keeps."""

    call: Direction
    total: int


class Hits(Move, frozen=True, tag="hits"):
    """With real dice: all the hits of an attack, in place of its remaining rolls."""

    hits: int


DiceMove = Lot | Roll | Call | Keep | Aim | Spare | Total | Hits | Concede

CALLS = (Call("high"), Call("low"))


def keep_of(faces: Iterable[int]) -> Keep:
    return Keep(tuple(sorted(faces, reverse=True)))


def keeps_of(rolled: Faces) -> tuple[Keep, ...]:
    """Every different way to keep at least one die."""
    return _keeps(tuple(sorted(rolled, reverse=True)))


@cache
def _keeps(rolled: Faces) -> tuple[Keep, ...]:
    choices = (faces for size in range(len(rolled)) for faces in combinations(rolled, size + 1))
    return tuple(map(Keep, dict.fromkeys(choices)))


def margin(call: Direction, total: int) -> int:
    """By how much a total beats the aim, or misses it if negative: the change in lives."""
    return total - AIMS[call] if call == "high" else AIMS[call] - total


def worth(call: Direction, face: int) -> int:
    """A face as if the call were high. Low is its mirror: a sum of 12 is worth 6 x 7 - 12 = 30."""
    return face if call == "high" else 7 - face
