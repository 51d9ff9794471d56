"""The games by name. Each is imported when first asked for, so that the menu starts without them."""

from importlib import import_module
from typing import Any

from kostlivec.rules.game import Game

GAME_NAMES = ("dice", "duel")


def game_named(name: str) -> Game[Any, Any]:
    if name not in GAME_NAMES:
        raise KeyError(name)
    game: Game[Any, Any] = import_module(f"kostlivec.rules.{name}.game").GAME
    return game
