"""Copies of the games that the host has played at their own server, for their list of saved games."""

import sqlite3
from contextlib import closing, suppress
from functools import partial
from pathlib import Path
from typing import Any

from kostlivec.tui.store.database import Database, StoreError
from kostlivec.tui.store.records import Records

HOST = "host"
"""The owner of the host's seats. No guest's id can be this."""

_COPIED = "copied"
"""The revision last copied of each game, by its token. It outlasts the copy, so a deleted one stays deleted."""
_FIELDS = (
    "token, revision, finished, game, players, decks, practice, started, played, moves, round, begun, winner, stood_in"
)


def copy_own_hosted(server: Path, own: Records) -> None:
    """Of an unfinished game only its line in the list, since its moves hold the opponent's hand."""
    if not server.exists():
        return
    query = f"SELECT id, {_FIELDS} FROM games WHERE id IN (SELECT id FROM seats WHERE owner = ?) ORDER BY id"
    with suppress(StoreError), closing(Database(server)) as hosted:
        copied = own.of_kind(_COPIED, int)
        for game_id, *fields in hosted.read(lambda db: db.execute(query, (HOST,)).fetchall()):
            token, revision, is_finished = fields[:3]
            if copied.get(str(token)) != revision:
                whole = hosted.read(partial(_setup_and_moves, game_id)) if is_finished else ([], [])
                own.write(partial(_copy, fields, *whole))


def _setup_and_moves(game_id: int, db: sqlite3.Connection) -> tuple[list[Any], list[Any]]:
    return (
        db.execute("SELECT rules_version, setup, table_rules FROM setups WHERE id = ?", (game_id,)).fetchall(),
        db.execute("SELECT number, move FROM moves WHERE id = ?", (game_id,)).fetchall(),
    )


def _copy(fields: list[Any], setups: list[Any], moves: list[Any], db: sqlite3.Connection) -> None:
    token, revision = fields[:2]
    (known,) = db.execute("SELECT max(id) FROM games WHERE token = ?", (token,)).fetchone()
    marks = ", ".join("?" for _ in fields)
    insert = f"INSERT OR REPLACE INTO games (id, {_FIELDS}, lineup, hosted) VALUES (?, {marks}, '', 1)"
    game_id = db.execute(insert, (known, *fields)).lastrowid
    db.executemany("INSERT OR REPLACE INTO setups VALUES (?, ?, ?, ?, 'null')", [(game_id, *row) for row in setups])
    db.executemany("INSERT OR REPLACE INTO moves VALUES (?, ?, ?)", [(game_id, *row) for row in moves])
    db.execute("INSERT OR REPLACE INTO records VALUES (?, ?, ?)", (_COPIED, str(token), str(revision)))
