"""Keeps one game's rows equal to its match."""

import os
import sqlite3
import time
from typing import Any

import msgspec
from msgspec import Struct

from kostlivec.rules.game import Reason, Setup, bot_level
from kostlivec.rules.match import Match
from kostlivec.tui.play.archive import Overtaken
from kostlivec.tui.play.terms import Terms
from kostlivec.tui.store.database import StoreError
from kostlivec.tui.store.rebuild import UNDECODABLE
from kostlivec.tui.store.records import Records, as_json


class Seating(Struct, frozen=True, omit_defaults=True):
    """What a server keeps of a game, in the same transaction as its moves."""

    owners: tuple[str | None, ...]
    """The guest whose seat each is; None for a bot's."""
    room: str = ""
    private: bool = False
    """A guest plays it alone, away from the lobby's tables."""
    stood_in: bool = False
    """A bot has played for a person, so the game counts for nobody."""
    timeouts: tuple[int, ...] = ()
    """How many turns in a row each seat has let the clock run out."""

    def sides(self, players: tuple[str, ...]) -> tuple[str, ...]:
        """Who plays, in terms that outlast a change of name."""
        return tuple(owner or player for owner, player in zip(self.owners, players, strict=True))


def seating_of(notes: str, seats: int) -> Seating | None:
    """None for a game that was not hosted, or whose notes are damaged."""
    try:
        seating = msgspec.json.decode(notes, type=Seating)
    except UNDECODABLE:
        return None
    return seating if len(seating.owners) == seats and len(seating.timeouts) in (0, seats) else None


def lineup_of(players: tuple[str, ...]) -> str:
    """The same for the same players in any order."""
    return as_json(sorted(players))


def _scored_under(setup: Setup, sides: tuple[str, ...]) -> str:
    """A game against a rival is in no running score, since many rivals share one bot."""
    return "" if any(setup.aliases) else lineup_of(sides)


def _unique_number() -> int:
    return int.from_bytes(os.urandom(8), signed=True)


class GameRecorder:
    """`token` tells the game from another that got its id in a new store; `revision` marks each write."""

    def __init__(self, records: Records, behind: dict["GameRecorder", Match], terms: Terms) -> None:
        self.game_id: int | None = None
        self.fault: Reason | None = None
        self.seating: Seating | None = None
        """A server sets this before `keep`."""
        self._stored_seating: Seating | None = None
        self._records = records
        self._behind = behind
        self._terms = terms
        self._token = _unique_number()
        self._revision = 0
        self._next_revision = _unique_number()
        self._doubtful = False
        """A commit that reported a fault may yet have reached the disk."""
        self._states: list[Any] = []
        """The stored positions. Each move makes a new one, so identity shows where an undo branched off."""
        self._standing: tuple[int | None, bool, int | None] | None = None
        """The first move that a person made, whether the game is over, and its winner, as stored."""

    @property
    def saving(self) -> bool:
        return self.fault is None

    def take_up(self, match: Match, game_id: int, token: int, revision: int, seating: Seating | None) -> None:
        """Go on from a game just loaded."""
        self.game_id, self._token, self._revision = game_id, token, revision
        self._states = match.states[:]
        self.seating = self._stored_seating = seating

    def keep(self, match: Match) -> None:
        shared = min(len(self._states), len(match.states))
        while shared and self._states[shared - 1] is not match.states[shared - 1]:
            shared -= 1
        if shared == len(self._states) == len(match.states) and self.saving and self.seating == self._stored_seating:
            return
        self._behind.pop(self, None)
        kept_moves = max(shared - 1, 0)
        standing = self._standing_of(match, kept_moves)
        try:
            self.game_id = self._records.write(lambda db: self._write(db, match, kept_moves, standing))
        except StoreError as error:
            self.fault, self._doubtful = error.reason, True
            self._behind[self] = match
            del self._states[shared:]
            return
        self.fault, self._doubtful = None, False
        self._revision, self._next_revision = self._next_revision, _unique_number()
        self._states[shared:] = match.states[shared:]
        self._standing, self._stored_seating = standing, self.seating

    def _standing_of(self, match: Match, kept_moves: int) -> tuple[int | None, bool, int | None]:
        first = self._standing[0] if self._standing else None
        if first is None or first >= kept_moves:
            people = {seat for seat, player in enumerate(match.setup.players) if not bot_level(player)}
            unseen = range(kept_moves if self._standing else 0, len(match.moves))
            first = next((number for number in unseen if match.mover(number) in people), None)
        outcome = match.outcome
        return first, outcome is not None, outcome.winner if outcome else None

    def _write(
        self, db: sqlite3.Connection, match: Match, kept: int, standing: tuple[int | None, bool, int | None]
    ) -> int:
        game_id, afresh = self.game_id, False
        if game_id is None or not self._stamp(db, match, game_id):
            game_id, afresh, kept = self._claim(db, match), True, 0
        if afresh or self._doubtful or kept < len(self._states) - 1:
            db.execute("DELETE FROM moves WHERE id = ? AND number > ?", (game_id, kept))
        db.executemany(
            "INSERT OR REPLACE INTO moves VALUES (?, ?, ?)",
            [(game_id, number, as_json(move)) for number, move in enumerate(match.moves[kept:], kept + 1)],
        )
        if self.seating and (afresh or self._doubtful or self.seating != self._stored_seating):
            _write_seating(db, game_id, self.seating, match.setup)
        if afresh or self._doubtful or standing != self._standing:
            first, finished, winner = standing
            db.execute(
                "UPDATE games SET begun = ?, finished = ?, winner = ? WHERE id = ?",
                (first is not None, finished, winner, game_id),
            )
        return game_id

    def _stamp(self, db: sqlite3.Connection, match: Match, game_id: int) -> bool:
        """Marks the game as ours, unless someone else has written it or it is gone."""
        news = (self._next_revision, time.time(), len(match.moves), match.state.round)
        stamped = db.execute(
            "UPDATE games SET revision = ?, played = ?, moves = ?, round = ? "
            "WHERE id = ? AND token = ? AND revision IN (?, ?, 0)",
            (*news, game_id, self._token, self._revision, self._next_revision),
        )
        return stamped.rowcount == 1

    def _claim(self, db: sqlite3.Connection, match: Match) -> int:
        """The game's id, in a row of its own again if the store has lost it."""
        row = None
        if self.game_id is not None or self._doubtful:
            row = db.execute("SELECT id FROM games WHERE token = ? ORDER BY id DESC LIMIT 1", (self._token,)).fetchone()
        game_id: int = row[0] if row else self._insert(db, match)
        if not self._stamp(db, match, game_id):
            raise Overtaken
        return game_id

    def _insert(self, db: sqlite3.Connection, match: Match) -> int:
        setup, terms = match.setup, self._terms
        decks = [
            msgspec.to_builtins(deck.name) | ({"alias": alias} if alias else {})
            for deck, alias in zip(getattr(setup, "decks", ()), setup.aliases, strict=True)
        ]
        heading = (match.game.name, as_json(setup.players), as_json(decks), _scored_under(setup, setup.players))
        game_id = db.execute(
            "INSERT INTO games (token, game, players, decks, lineup, practice, started) VALUES (?, ?, ?, ?, ?, ?, ?)",
            (self._token, *heading, terms.practice, time.time()),
        ).lastrowid
        assert game_id is not None
        db.execute(
            "INSERT OR REPLACE INTO setups (id, rules_version, setup, table_rules) VALUES (?, ?, ?, ?)",
            (game_id, match.game.rules_version, as_json(setup), as_json(terms.beside(setup))),
        )
        return game_id


def _write_seating(db: sqlite3.Connection, game_id: int, seating: Seating, setup: Setup) -> None:
    lineup = _scored_under(setup, seating.sides(setup.players))
    db.execute("UPDATE games SET stood_in = ?, lineup = ? WHERE id = ?", (seating.stood_in, lineup, game_id))
    db.execute("UPDATE setups SET notes = ? WHERE id = ?", (as_json(seating), game_id))
    seats = [(game_id, seat, owner) for seat, owner in enumerate(seating.owners) if owner]
    db.executemany("INSERT OR REPLACE INTO seats VALUES (?, ?, ?)", seats)
