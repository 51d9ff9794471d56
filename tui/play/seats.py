"""Who answers a seat's prompts: a person or a bot."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any

from kostlivec.rules.game import Move, bot_level
from kostlivec.rules.games import game_named


@dataclass
class Seat:
    bot: str | None
    """The level of the bot that plays it, also one that stands in for a person."""
    passes_answers: bool = False
    away: bool = False
    """The person's line has dropped, and the seat waits."""
    wants_rematch: bool = False


def seats_for(players: Sequence[str]) -> list[Seat]:
    return [Seat(bot_level(player)) for player in players]


def shown_names(players: Sequence[str]) -> tuple[str, ...]:
    """Bots of one level get numbers, so that the log tells them apart."""
    totals, seen = Counter(players), Counter[str]()
    names = []
    for player in players:
        seen[player] += 1
        names.append(f"{player} {seen[player]}" if totals[player] > 1 else player)
    return tuple(names)


BotMove = Callable[[str, str, Any, Sequence[Move], int], Move]
"""From a game's name, a level, a view, the legal moves and a seed. It runs in a worker, which is sent nothing else."""


def rules_bot_move(game: str, level: str, view: object, moves: Sequence[Move], seed: int) -> Move:
    return game_named(game).bot(level)(view, moves, Random(seed))
