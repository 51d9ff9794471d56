"""What lists and the history say of games, without replaying them."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from datetime import UTC, datetime
from itertools import zip_longest
from typing import Annotated, Any

import msgspec
from msgspec import Meta, Struct

from kostlivec.rules.games import GAME_NAMES
from kostlivec.tui.play.seats import shown_names
from kostlivec.tui.store.rebuild import UNDECODABLE

SUMMARY_COLUMNS = "id, game, players, decks, practice, played, moves, round, finished, winner, stood_in, hosted"

_YEAR_3000 = 32_503_680_000


class DeckName(Struct, frozen=True, order=True):
    """As a deck's own name, without importing the duel."""

    en: str = ""
    cs: str = ""

    def in_language(self, language: str) -> str:
        return (language == "cs" and self.cs) or self.en or self.cs


class _DeckHeading(Struct):
    alias: DeckName | None = None


class Summary(Struct, frozen=True):
    """Of a `damaged` game only the id is known. `winner` is a seat, and `played` is Unix time."""

    id: int
    game: str = ""
    players: tuple[str, ...] = ()
    decks: tuple[DeckName, ...] = ()
    practice: bool = False
    played: Annotated[float, Meta(ge=0, le=_YEAR_3000)] = 0
    moves: int = 0
    round: int = 0
    finished: bool = False
    winner: int | None = None
    stood_in: bool = False
    """A bot played for a person, so it counts for nobody."""
    hosted: bool = False
    """It is the host's game at their own server, where it stays until it is finished."""
    damaged: bool = False
    aliases: tuple[DeckName | None, ...] = ()
    """The names of rivals, by seat."""

    @property
    def names(self) -> tuple[str, ...]:
        return shown_names(self.players)

    def as_json(self) -> dict[str, object]:
        """As `games --json` lists it."""
        return {
            "id": str(self.id),
            "game": self.game,
            "players": self.players,
            "moves": self.moves,
            "finished": self.finished,
            "winner": self.winner,
            "practice": self.practice,
            "damaged": self.damaged,
            "played": datetime.fromtimestamp(self.played, UTC).isoformat(timespec="seconds"),
        }


def summary_of(row: Sequence[Any]) -> Summary:
    fields = dict(zip(SUMMARY_COLUMNS.split(", "), row, strict=True))
    try:
        for column in ("players", "decks"):
            fields[column] = msgspec.json.decode(fields[column])
        fields["aliases"] = [deck.alias for deck in msgspec.convert(fields["decks"], list[_DeckHeading])]
        summary = msgspec.convert(fields, Summary, strict=False)
        if summary.game in GAME_NAMES and summary.winner in (None, *range(len(summary.players))):
            return summary
    except UNDECODABLE:
        pass
    return Summary(row[0], damaged=True)


class Tally(Struct):
    wins: int = 0
    losses: int = 0
    draws: int = 0

    @property
    def games(self) -> int:
        return self.wins + self.losses + self.draws


class History(Struct, frozen=True):
    """Most games first. A player is counted in each game apart, under (name, game)."""

    players: dict[tuple[str, str], Tally]
    decks: dict[DeckName, Tally]
    rivals: dict[DeckName, Tally] = {}


def history_of(results: Iterable[tuple[Summary, int]]) -> History:
    """From finished games, each with the number of games that ended just like it."""
    players = defaultdict[tuple[str, str], Tally](Tally)
    decks = defaultdict[DeckName, Tally](Tally)
    rivals = defaultdict[DeckName, Tally](Tally)
    for summary, times in results:
        seats = zip_longest(summary.players, summary.aliases[: len(summary.players)])
        tallies = [
            *enumerate(rivals[alias] if alias else players[player, summary.game] for player, alias in seats),
            *enumerate(decks[deck] for deck in summary.decks),
        ]
        for seat, tally in tallies:
            if summary.winner is None:
                tally.draws += times
            elif summary.winner == seat:
                tally.wins += times
            else:
                tally.losses += times

    def busiest(item: tuple[Any, Tally]) -> tuple[int, int, Any]:
        return -item[1].games, -item[1].wins, item[0]

    return History(
        dict(sorted(players.items(), key=busiest)),
        dict(sorted(decks.items(), key=busiest)),
        dict(sorted(rivals.items(), key=busiest)),
    )
