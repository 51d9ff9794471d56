"""Bots against bots."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import accumulate
from math import sqrt
from random import Random
from typing import Any

from msgspec import Struct, field
from msgspec.structs import replace

from kostlivec.rules.dice.events import Struck
from kostlivec.rules.duel.events import Paid
from kostlivec.rules.game import CHANCE, NOBODY, Bot, Event, Game, Setup, bot_level
from kostlivec.rules.games import game_named

_Z_95 = 1.959964


class Tally(Struct):
    """What a run of games came to. It holds only counts, so tallies add up the same in any order."""

    wins: list[int]
    games: int = 0
    draws: int = 0
    first_player_wins: int = 0
    decisions: int = 0
    rounds: Counter[int] = field(default_factory=Counter)
    """How many games ended in each round."""
    attacks: Counter[str] = field(default_factory=Counter)
    """Those that did damage, by kind in the duel and by number in the dice game."""

    def __add__(self, other: "Tally") -> "Tally":
        return Tally(
            [ours + theirs for ours, theirs in zip(self.wins, other.wins, strict=True)],
            self.games + other.games,
            self.draws + other.draws,
            self.first_player_wins + other.first_player_wins,
            self.decisions + other.decisions,
            self.rounds + other.rounds,
            self.attacks + other.attacks,
        )

    @property
    def median_rounds(self) -> float:
        lower, upper = self.nth_shortest((self.games + 1) // 2), self.nth_shortest(self.games // 2 + 1)
        return lower if lower == upper else (lower + upper) / 2

    def nth_shortest(self, n: int) -> int:
        """The length in rounds of the nth shortest game, counted from 1."""
        lengths = sorted(self.rounds)
        return lengths[bisect_left(list(accumulate(self.rounds[length] for length in lengths)), n)]


def confidence_interval(hits: float, trials: int) -> tuple[float, float]:
    """Wilson's 95% interval of a share, which stays honest for few games and near 0 or 1."""
    if not trials:
        return 0.0, 1.0
    square = _Z_95**2
    middle = (hits + square / 2) / (trials + square)
    reach = _Z_95 * sqrt(hits * (trials - hits) / trials + square / 4) / (trials + square)
    return max(0.0, middle - reach), min(1.0, middle + reach)


def play_games(game_name: str, setup: Setup, seed: int, numbers: Iterable[int]) -> Tally:
    """Plays the games with these numbers between the set-up's players, who are all bots.

    A game depends only on the seed and its number, and the players take turns to go first.
    """
    game, seats = game_named(game_name), len(setup.players)
    bots = [game.bot(bot_level(player) or "") for player in setup.players]
    tally = Tally([0] * seats)
    starts: dict[int, Any] = {}
    for number in numbers:
        first = number % seats
        if first not in starts:
            starts[first] = game.start(replace(setup, first=first))
        end, log, decisions = play_out(game, starts[first], bots, Random(f"{seed}/{number}"))
        tally.games += 1
        tally.decisions += decisions
        tally.rounds[end.round] += 1
        tally.attacks.update(_damaging_attacks(log))
        if end.outcome.winner is None:
            tally.draws += 1
        else:
            tally.wins[end.outcome.winner] += 1
            tally.first_player_wins += end.outcome.winner == first
    return tally


def play_out(game: Game[Any, Any], state: Any, bots: Sequence[Bot[Any]], rng: Random) -> tuple[Any, list[Event], int]:
    """One game to its end: the last state, all the events, and the number of decisions."""
    legal_moves, view, advance, draw_chance = game.legal_moves, game.view, game.advance, game.draw_chance
    log: list[Event] = []
    decisions = 0
    while (seat := state.actor) != NOBODY:
        if seat == CHANCE:
            state, events = advance(state, draw_chance(state, rng))
        else:
            state, events = advance(state, bots[seat](view(state, seat), legal_moves(state), rng))
            decisions += 1
        log += events
    return state, log, decisions


def _damaging_attacks(log: list[Event]) -> list[str]:
    return [
        event.kind if isinstance(event, Paid) else str(event.number)
        for event in log
        if type(event) is Paid or (type(event) is Struck and event.damage)
    ]
