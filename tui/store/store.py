"""The saved games of one SQLite file."""

import asyncio
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from time import monotonic
from typing import Any

import msgspec
from msgspec import Struct

from kostlivec.rules.game import Reason
from kostlivec.rules.match import Match
from kostlivec.tui.folders import data_folder
from kostlivec.tui.play.archive import Archive, Overtaken
from kostlivec.tui.play.seats import BotMove, rules_bot_move, shown_names
from kostlivec.tui.play.table import Table
from kostlivec.tui.play.terms import Terms, terms_of
from kostlivec.tui.play.workers import Workers
from kostlivec.tui.store.database import Database, StoreError
from kostlivec.tui.store.own_hosted import copy_own_hosted
from kostlivec.tui.store.reasons import reason
from kostlivec.tui.store.rebuild import UNDECODABLE, BadRecord, first_position, game_under, replaying
from kostlivec.tui.store.recorder import GameRecorder, Seating, lineup_of, seating_of
from kostlivec.tui.store.records import Records
from kostlivec.tui.store.schema import COUNTED, GAME_COLUMNS
from kostlivec.tui.store.summary import SUMMARY_COLUMNS, History, Summary, history_of, summary_of

PAGE = 20
SERVER = "server"
"""The store of hosted games. It is apart from the host's own, so that no guest can reach those."""

_LAST_ID = 2**63 - 1
_MOVES_A_READ = 2000
_SLICE_SECONDS = 0.003


class SavedGame(Struct, frozen=True):
    """A game as loaded. `Store.resume` seats it at a table."""

    id: int
    match: Match
    terms: Terms
    recorder: GameRecorder

    def table(self, workers: Workers, archive: Archive, bot_move: BotMove) -> Table:
        return Table(self.match, workers, terms=self.terms, archive=archive, recorder=self.recorder, bot_move=bot_move)


class Store:
    """Opens its file when first used. Listing, loading and deleting raise `StoreError`; saving never does."""

    def __init__(self, path: Path, hosted: Path | None = None) -> None:
        """The games that the host has played in the store `hosted` are listed here too."""
        self.path, self._hosted = path, hosted
        self._database = Database(path)
        self.records = Records(self._database)
        self._behind: dict[GameRecorder, Match] = {}

    def __enter__(self) -> "Store":
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def close(self) -> None:
        self.catch_up()
        self._database.close()

    def recorder(self, match: Match, terms: Terms) -> GameRecorder:
        return GameRecorder(self.records, self._behind, terms)

    @property
    def fault(self) -> Reason | None:
        """Why some game is not being saved."""
        return next((recorder.fault for recorder in self._behind), None)

    def catch_up(self) -> None:
        """Tries again to store the games that could not be, as each one's next move would."""
        for recorder, match in list(self._behind.items()):
            with suppress(Overtaken):
                recorder.keep(match)
        self.records.flush()

    def take_notices(self) -> list[Reason]:
        """What the player has not yet been told: that a damaged store was kept aside."""
        notices, self._database.notices = self._database.notices, []
        return notices

    def games(self, limit: int | None = PAGE, *, before: int | None = None) -> list[Summary]:
        """Newest first. For the next page, pass the last id as `before`."""
        last = _LAST_ID if before is None else max(0, min(before - 1, _LAST_ID))
        self._copy_own_hosted()
        return self.summaries("WHERE id <= ? ORDER BY id DESC", limit, last)

    def unfinished(self, limit: int | None = None) -> list[Summary]:
        """Last played first, but games in which no person has moved come after the rest."""
        return self.summaries("WHERE NOT finished AND NOT hosted ORDER BY begun DESC, played DESC", limit)

    def to_continue(self) -> Summary | None:
        return next((summary for summary in self.unfinished(PAGE) if not summary.damaged), None)

    def load(self, game_id: int) -> SavedGame:
        return next(filter(None, self._loading(game_id)))

    async def load_gently(self, game_id: int) -> SavedGame:
        """A few milliseconds at a time, so that a long game holds up nobody else."""
        steps, began = self._loading(game_id), monotonic()
        while not (saved := next(steps)):
            if monotonic() - began > _SLICE_SECONDS:
                await asyncio.sleep(_SLICE_SECONDS)
                began = monotonic()
        return saved

    def _loading(self, game_id: int) -> Iterator[SavedGame | None]:
        """None after each move, and at last the game."""
        while True:
            head = self._head(game_id)
            name, token, revision, length, is_elsewhere, rules_version, setup, table_rules, notes = head
            if is_elsewhere:
                raise StoreError(reason("hosted-game", id=game_id))
            try:
                match = first_position(game_under(name, rules_version), setup)
                yield from replaying(match, self._moves(game_id))
                if len(match.moves) != length:
                    raise BadRecord(reason("moves-missing", found=len(match.moves), expected=length))
                terms = terms_of(match.setup, msgspec.json.decode(table_rules))
            except (BadRecord, *UNDECODABLE) as error:
                if self._head(game_id) != head:
                    continue  # Another program has played on between two reads.
                why = error.reason if isinstance(error, BadRecord) else reason("malformed-setup", detail=str(error))
                raise StoreError(reason("bad-game", id=game_id, why=why)) from error
            recorder = self.recorder(match, terms)
            recorder.take_up(match, game_id, token, revision, seating_of(notes, len(match.setup.players)))
            yield SavedGame(game_id, match, terms, recorder)
            return

    def _head(self, game_id: int) -> tuple[Any, ...]:
        query = (
            "SELECT game, token, revision, moves, hosted AND NOT finished, rules_version, setup, table_rules, notes "
            "FROM games LEFT JOIN setups USING (id) WHERE id = ?"
        )
        if not 0 < game_id <= _LAST_ID or not (rows := self.select(query, game_id)):
            raise StoreError(reason("no-such-game", id=game_id))
        return tuple(rows[0])

    def _moves(self, game_id: int) -> Iterator[str]:
        query = "SELECT move FROM moves WHERE id = ? AND number > ? AND number <= ? ORDER BY number"
        last = 0
        while rows := self.select(query, game_id, last, last := last + _MOVES_A_READ):
            yield from (move for (move,) in rows)

    def resume(self, game_id: int, workers: Workers, bot_move: BotMove = rules_bot_move) -> Table:
        """A table, not yet started, that goes on with a stored game."""
        return self.load(game_id).table(workers, self, bot_move)

    def delete(self, game_id: int) -> None:
        self._database.write(
            lambda db: [db.execute(f"DELETE FROM {table} WHERE id = ?", (game_id,)) for table in GAME_COLUMNS]
        )

    def score(self, game: str, players: tuple[str, ...], seating: Seating | None = None) -> tuple[int, ...] | None:
        """With a seating, a guest's wins follow them to a new name, and do not pass to the next with the old one."""
        if any(match.outcome and match.setup.players == players for match in self._behind.values()):
            return None  # It would leave out the game that has just ended.
        sides, wins = seating.sides(players) if seating else players, Counter[str]()
        try:
            results = self.select(
                "SELECT players, winner, owner, count(*) FROM games "
                "LEFT JOIN seats ON seats.id = games.id AND seat = winner "
                f"WHERE {COUNTED} AND game = ? AND lineup = ? AND winner IS NOT NULL GROUP BY 1, 2, 3",
                game,
                lineup_of(sides),
            )
        except StoreError:
            return None
        for seated, winner, owner, times in results:
            with suppress(IndexError, *UNDECODABLE):
                wins[owner or shown_names(msgspec.json.decode(seated, type=list[str]))[winner]] += times
        return tuple(wins[side] for side in shown_names(sides))

    def history(self) -> History:
        self._copy_own_hosted()
        rows = self.select(
            f"SELECT {SUMMARY_COLUMNS}, count(*) FROM games WHERE {COUNTED} GROUP BY game, players, decks, winner"
        )
        return history_of((summary_of(row[:-1]), row[-1]) for row in rows)

    def summaries(self, choice: str, limit: int | None, *parameters: object) -> list[Summary]:
        most = -1 if limit is None else min(limit, _LAST_ID)
        rows = self.select(f"SELECT {SUMMARY_COLUMNS} FROM games {choice} LIMIT ?", *parameters, most)
        return list(map(summary_of, rows))

    def select(self, query: str, *parameters: object) -> list[Any]:
        return self._database.read(lambda db: db.execute(query, parameters).fetchall())

    def _copy_own_hosted(self) -> None:
        if self._hosted:
            copy_own_hosted(self._hosted, self.records)


def open_store(name: str = "games") -> Store:
    hosted = None if name == SERVER else data_folder() / f"{SERVER}.sqlite3"
    return Store(data_folder() / f"{name}.sqlite3", hosted)
