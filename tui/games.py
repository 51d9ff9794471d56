"""The one list of the games' faces. Nothing else in `tui` tells the games apart by name."""

from collections.abc import Sequence
from random import Random

from kostlivec.rules.game import Move
from kostlivec.tui.dice.face import DiceFace
from kostlivec.tui.duel.face import DuelFace
from kostlivec.tui.widgets.face import Face

DUEL, DICE = DuelFace(), DiceFace()

FACES: dict[str, Face] = {face.name: face for face in (DUEL, DICE)}
"""By name, in the order of the menu."""


def bot_move(game: str, level: str, view: object, moves: Sequence[Move], seed: int) -> Move:
    """A table's `BotMove`, through the game's face."""
    return FACES[game].bot_move(level, view, moves, Random(seed))
