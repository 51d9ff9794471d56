"""The saved games of one SQLite file."""

import sqlite3
from collections import Counter
from contextlib import suppress
from pathlib import Path
from typing import Any

import msgspec
from msgspec import Struct

from kostlivec.rules.game import Reason, reason
from kostlivec.rules.match import Match
from kostlivec.tui.folders import data_folder
from kostlivec.tui.play.seats import BotMove, rules_bot_move, shown_names
from kostlivec.tui.play.table import Overtaken, Table
from kostlivec.tui.play.terms import Terms, terms_of
from kostlivec.tui.play.workers import Workers
from kostlivec.tui.store.database import Database, StoreError
from kostlivec.tui.store.rebuild import UNDECODABLE, BadRecord, game_under, rebuild
from kostlivec.tui.store.recorder import GameRecorder, as_json, lineup_of
from kostlivec.tui.store.schema import COLUMNS
from kostlivec.tui.store.summary import SUMMARY_COLUMNS, History, Summary, history_of, summary_of

PAGE = 20
_LAST_ID = 2**63 - 1


class SavedGame(Struct, frozen=True):
    """A game as loaded. `Store.resume` seats it at a table."""

    id: int
    match: Match
    terms: Terms
    recorder: GameRecorder


class Store:
    """Opens its file when first used. Listing, loading and deleting raise `StoreError`; saving never does."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._database = Database(path)
        self._behind: dict[GameRecorder, Match] = {}

    def __enter__(self) -> "Store":
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def close(self) -> None:
        self.catch_up()
        self._database.close()

    def recorder(self, match: Match, terms: Terms) -> GameRecorder:
        return GameRecorder(self._database, self._behind, terms)

    @property
    def fault(self) -> Reason | None:
        """Why some game is not being saved."""
        return next((recorder.fault for recorder in self._behind), None)

    def catch_up(self) -> None:
        """Tries again to store the games that could not be, as each one's next move would."""
        for recorder, match in list(self._behind.items()):
            with suppress(Overtaken):
                recorder.keep(match)

    def take_notices(self) -> list[Reason]:
        """What the player has not yet been told: that a damaged store was kept aside."""
        notices, self._database.notices = self._database.notices, []
        return notices

    def games(self, limit: int | None = PAGE, *, before: int | None = None) -> list[Summary]:
        """Newest first. For the next page, pass the last id as `before`."""
        last = _LAST_ID if before is None else max(0, min(before - 1, _LAST_ID))
        return self._summaries("WHERE id <= ? ORDER BY id DESC", limit, last)

    def unfinished(self, limit: int | None = None) -> list[Summary]:
        """Last played first, but games in which no person has moved come after the rest."""
        return self._summaries("WHERE NOT finished ORDER BY begun DESC, played DESC", limit)

    def to_continue(self) -> Summary | None:
        return next((summary for summary in self.unfinished(PAGE) if not summary.damaged), None)

    def load(self, game_id: int) -> SavedGame:
        def rows(db: sqlite3.Connection) -> tuple[Any, list[Any]]:
            head = db.execute(
                "SELECT game, token, revision, moves, rules_version, setup, table_rules "
                "FROM games LEFT JOIN setups USING (id) WHERE id = ?",
                (game_id,),
            ).fetchone()
            moves = db.execute("SELECT move FROM moves WHERE id = ? ORDER BY number", (game_id,))
            return head, [move for (move,) in moves]

        head, moves = self._database.read(rows) if 0 < game_id <= _LAST_ID else (None, [])
        if head is None:
            raise StoreError(reason("no-such-game", id=game_id))
        name, token, revision, length, rules_version, setup, table_rules = head
        try:
            match = rebuild(game_under(name, rules_version), setup, moves)
            if len(moves) != length:
                raise BadRecord(reason("moves-missing", found=len(moves), expected=length))
            terms = terms_of(match.setup, msgspec.json.decode(table_rules))
        except (BadRecord, *UNDECODABLE) as error:
            why = error.reason if isinstance(error, BadRecord) else reason("malformed-setup", detail=str(error))
            raise StoreError(reason("bad-game", id=game_id, why=why)) from error
        recorder = self.recorder(match, terms)
        recorder.take_up(match, game_id, token, revision)
        return SavedGame(game_id, match, terms, recorder)

    def resume(self, game_id: int, workers: Workers, bot_move: BotMove = rules_bot_move) -> Table:
        """A table, not yet started, that goes on with a stored game."""
        saved = self.load(game_id)
        return Table(saved.match, workers, terms=saved.terms, archive=self, recorder=saved.recorder, bot_move=bot_move)

    def delete(self, game_id: int) -> None:
        self._database.write(
            lambda db: [db.execute(f"DELETE FROM {table} WHERE id = ?", (game_id,)) for table in COLUMNS]
        )

    def notes(self, game_id: int) -> Any:
        """What `set_notes` last stored; None if nothing readable."""
        rows = self._select("SELECT notes FROM setups WHERE id = ?", game_id)
        try:
            return msgspec.json.decode(rows[0][0]) if rows else None
        except UNDECODABLE:
            return None

    def set_notes(self, game_id: int, notes: object) -> bool:
        """Stores a small JSON value of the caller's with a game, and says whether that worked."""
        change = "UPDATE setups SET notes = ? WHERE id = ?"
        try:
            return self._database.write(lambda db: db.execute(change, (as_json(notes), game_id)).rowcount == 1)
        except StoreError:
            return False

    def score(self, game: str, players: tuple[str, ...]) -> tuple[int, ...] | None:
        if any(match.outcome and match.setup.players == players for match in self._behind.values()):
            return None  # It would leave out the game just played.
        wins = Counter[str]()
        try:
            results = self._select(
                "SELECT players, winner, count(*) FROM games WHERE finished AND NOT practice "
                "AND game = ? AND lineup = ? AND winner IS NOT NULL GROUP BY players, winner",
                game,
                lineup_of(players),
            )
        except StoreError:
            return None
        for seated, winner, times in results:
            with suppress(IndexError, *UNDECODABLE):
                wins[shown_names(msgspec.json.decode(seated, type=list[str]))[winner]] += times
        return tuple(wins[name] for name in shown_names(players))

    def history(self) -> History:
        rows = self._select(
            f"SELECT {SUMMARY_COLUMNS}, count(*) FROM games WHERE finished AND NOT practice "
            "GROUP BY game, players, decks, winner"
        )
        return history_of((summary_of(row[:-1]), row[-1]) for row in rows)

    def _summaries(self, choice: str, limit: int | None, *parameters: object) -> list[Summary]:
        most = -1 if limit is None else min(limit, _LAST_ID)
        rows = self._select(f"SELECT {SUMMARY_COLUMNS} FROM games {choice} LIMIT ?", *parameters, most)
        return list(map(summary_of, rows))

    def _select(self, query: str, *parameters: object) -> list[Any]:
        return self._database.read(lambda db: db.execute(query, parameters).fetchall())


def open_store(name: str = "games") -> Store:
    return Store(data_folder() / f"{name}.sqlite3")
