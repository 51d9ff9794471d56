"""The games by name. Each is imported when first asked for, so that the menu starts without them."""

from collections.abc import Callable
from typing import Any

from kostlivec.rules.game import Game

AnyGame = Game[Any, Any, Any, Any]
"""For code that hands a game's states, views and previews on without looking into them."""


def _dice() -> AnyGame:
    from kostlivec.rules.dice.game import GAME

    return GAME


def _duel() -> AnyGame:
    from kostlivec.rules.duel.game import GAME

    return GAME


_GAMES: dict[str, Callable[[], AnyGame]] = {"dice": _dice, "duel": _duel}
GAME_NAMES = tuple(_GAMES)


def game_named(name: str) -> AnyGame:
    return _GAMES[name]()
