"""What one player can do alone, at this machine or as a guest. The menu and the lobby both list these."""

from collections.abc import Callable
from typing import Any, NamedTuple

from textual.screen import Screen

from kostlivec.tui.locale import later


class Pastime(NamedTuple):
    title: str
    """This and `about` are untranslated."""
    about: str
    screen: Callable[[], Screen[Any]]
    """It keeps what it must in `app.home`, and touches no file."""


def _night() -> Screen[Any]:
    from kostlivec.tui.screens.night.gate import GateScreen

    return GateScreen()


def _puzzles() -> Screen[Any]:
    from kostlivec.tui.screens.puzzles.shelf import PuzzlesScreen

    return PuzzlesScreen()


PASTIMES: tuple[Pastime, ...] = (
    Pastime(later("A night in the graveyard"), later("A poor deck, a shovel, and seven rivals before dawn."), _night),
    Pastime(later("Puzzles"), later("Win this turn, or survive this attack. Only a few moves will do."), _puzzles),
)
