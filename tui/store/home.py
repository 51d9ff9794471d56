"""One player's own place in a store: all of this machine's, or a guest's corner of a server's."""

from random import Random
from typing import TypeVar

from kostlivec.rules.game import Setup, bot_level
from kostlivec.rules.games import AnyGame
from kostlivec.rules.match import Match
from kostlivec.tui.play.seats import BotMove
from kostlivec.tui.play.table import Table
from kostlivec.tui.play.terms import Terms
from kostlivec.tui.play.workers import Workers
from kostlivec.tui.store.database import StoreError
from kostlivec.tui.store.reasons import reason
from kostlivec.tui.store.recorder import GameRecorder, Seating
from kostlivec.tui.store.records import as_json
from kostlivec.tui.store.store import SavedGame, Store
from kostlivec.tui.store.summary import Summary

_Value = TypeVar("_Value")

_KILOBYTE = 1024
MOST_RECORDS, MOST_KILOBYTES_EACH, MOST_KILOBYTES = 100, 256, 2048
"""What a guest may keep of each kind."""


class Home:
    """Small records, and games against bots. What reads the store raises `StoreError`."""

    def __init__(self, store: Store, workers: Workers, bot_move: BotMove, owner: str = "", name: str = "") -> None:
        """`owner` and `name` are a guest's. The person at this machine has neither."""
        self.name = name
        self._store, self._workers, self._bot_move, self._owner = store, workers, bot_move, owner

    def records(self, kind: str, shape: type[_Value]) -> dict[str, _Value]:
        """By key. A damaged one is left out."""
        return self._store.records.of_kind(self._own(kind), shape)

    def keys(self, kind: str) -> list[str]:
        return list(self._store.records.sizes(self._own(kind)))

    def record(self, kind: str, key: str, shape: type[_Value]) -> _Value | None:
        return self._store.records.one(self._own(kind), key, shape)

    def keep(self, kind: str, key: str, value: object) -> None:
        """None deletes the record. On a full disk it waits in memory."""
        records = self._store.records
        if self._owner and value is not None:
            size = len(as_json(value).encode())
            sizes = records.sizes(self._own(kind)) | {key: size}
            if size > MOST_KILOBYTES_EACH * _KILOBYTE:
                raise StoreError(reason("record-too-big", most=MOST_KILOBYTES_EACH))
            if len(sizes) > MOST_RECORDS or sum(sizes.values()) > MOST_KILOBYTES * _KILOBYTE:
                raise StoreError(reason("too-many-records", most=MOST_RECORDS, kilobytes=MOST_KILOBYTES))
        records.put(self._own(kind), key, value)
        records.flush()

    def table(self, match: Match, terms: Terms, rng: Random | None = None) -> Table:
        """Not yet started. Its game is saved as this player's."""
        return Table(match, self._workers, terms=terms, archive=self, rng=rng, bot_move=self._bot_move)

    def new_table(self, game: AnyGame, setup: Setup, terms: Terms, rng: Random | None = None) -> Table:
        """The same for a new game. Raises `BadSetup`."""
        return self.table(Match(game, setup), terms, rng)

    def summary(self, game_id: int) -> Summary | None:
        if not self._owner:
            return next(iter(self._store.summaries("WHERE id = ?", 1, game_id)), None)
        choice = "WHERE id IN (SELECT id FROM seats WHERE id = ? AND owner = ?)"
        return next(iter(self._store.summaries(choice, 1, game_id, self._owner)), None)

    async def resume(self, game_id: int) -> Table:
        """Not yet started. A guest's game with other people goes on only in the lobby."""
        saved = await self._load(game_id)
        if self._owner and not (saved.recorder.seating and saved.recorder.seating.private):
            raise StoreError(reason("no-such-game", id=game_id))
        return saved.table(self._workers, self, self._bot_move)

    async def finished(self, game_id: int) -> SavedGame:
        saved = await self._load(game_id)
        if not saved.match.outcome:
            raise StoreError(reason("no-such-game", id=game_id))
        return saved

    def recorder(self, match: Match, terms: Terms) -> GameRecorder:
        recorder = self._store.recorder(match, terms)
        if self._owner:
            recorder.seating = self._seating(match.setup.players)
        return recorder

    def score(self, game: str, players: tuple[str, ...]) -> tuple[int, ...] | None:
        return self._store.score(game, players, self._seating(players) if self._owner else None)

    def _seating(self, players: tuple[str, ...]) -> Seating:
        return Seating(tuple(None if bot_level(player) else self._owner for player in players), private=True)

    async def _load(self, game_id: int) -> SavedGame:
        if not self.summary(game_id):
            raise StoreError(reason("no-such-game", id=game_id))
        return await self._store.load_gently(game_id)

    def _own(self, kind: str) -> str:
        return f"{kinds_of(self._owner)}{kind}"


def kinds_of(owner: str) -> str:
    """What all kinds of this player's records begin with."""
    return f"home/{owner}/"
