"""What is agreed before a dice game, and what can be seen of one, which is everything."""

from typing import Literal

from msgspec import Struct

from kostlivec.rules.dice.moves import NEXT_TARGET, Direction, Faces
from kostlivec.rules.game import Setup

Phase = Literal["lot", "roll", "call", "keep", "aim", "attack", "over"]


class DiceSetup(Setup, frozen=True, kw_only=True):
    real_dice: bool = False
    """People roll their own dice and type what fell."""


class Turn(Struct, frozen=True, gc=False):
    """How far one player's turn has come."""

    phase: Phase
    call: Direction | None = None
    kept: Faces = ()
    rolled: Faces = ()
    """The dice to choose from."""
    number: int = 0
    """What the aim was beaten by, and so the face that hits."""
    target: int | None = None
    hits: int = 0


class DiceView(Struct, frozen=True, gc=False):
    house: tuple[str, ...]
    lives: tuple[int, ...]
    """0 for a player who is out."""
    round: int
    roller: int
    turn: Turn


def opponents(lives: tuple[int, ...], seat: int) -> list[int]:
    """The other players still in the game, in the order of their next turns."""
    return [other for other in (*range(seat + 1, len(lives)), *range(seat)) if lives[other]]


def targets(house: tuple[str, ...], lives: tuple[int, ...], seat: int) -> list[int]:
    others = opponents(lives, seat)
    return others[:1] if NEXT_TARGET in house else others
