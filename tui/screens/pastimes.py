"""What one player can do alone, at this machine or as a guest. The menu and the lobby both list these."""

from collections.abc import Callable
from typing import Any, NamedTuple

from textual.screen import Screen


class Pastime(NamedTuple):
    title: str
    """This and `about` are untranslated."""
    about: str
    screen: Callable[[], Screen[Any]]
    """It keeps what it must in `app.home`, and touches no file."""


PASTIMES: tuple[Pastime, ...] = ()
