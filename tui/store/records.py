"""Small JSON values beside the games: a player's progress, and a server's guests, lines and decks."""

import sqlite3
from collections.abc import Callable
from contextlib import suppress
from typing import TypeVar

import msgspec

from kostlivec.tui.store.database import Database, StoreError
from kostlivec.tui.store.rebuild import UNDECODABLE

_Result = TypeVar("_Result")
_Value = TypeVar("_Value")


def as_json(value: object) -> str:
    return msgspec.json.encode(value).decode()


class Records:
    """A change waits in memory until the next write of any kind takes it along, so a full disk loses nothing."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._waiting: dict[tuple[str, str], str | None] = {}

    def put(self, kind: str, key: str, value: object) -> None:
        """None deletes the record. Nothing is written until `flush` or `write`."""
        self._waiting[kind, key] = None if value is None else as_json(value)

    def flush(self) -> bool:
        """Whether the disk has every change."""
        if self._waiting:
            with suppress(StoreError):
                self.write(lambda db: None)
        return not self._waiting

    def write(self, job: Callable[[sqlite3.Connection], _Result]) -> _Result:
        """The job and the waiting changes, in one transaction. Raises `StoreError`."""

        def with_changes(db: sqlite3.Connection) -> _Result:
            for (kind, key), value in self._waiting.items():
                if value is None:
                    db.execute("DELETE FROM records WHERE kind = ? AND key = ?", (kind, key))
                else:
                    db.execute("INSERT OR REPLACE INTO records VALUES (?, ?, ?)", (kind, key, value))
            return job(db)

        result = self._database.write(with_changes)
        self._waiting.clear()
        return result

    def of_kind(self, kind: str, shape: type[_Value]) -> dict[str, _Value]:
        """By key, leaving out any that is damaged. Raises `StoreError`."""
        query = "SELECT key, value FROM records WHERE kind = ?"
        texts = self._database.read(lambda db: dict(db.execute(query, (kind,))))
        texts |= {key: value for (other, key), value in self._waiting.items() if other == kind}
        found = {}
        for key, text in texts.items():
            with suppress(*UNDECODABLE):
                if text is not None:
                    found[key] = msgspec.json.decode(text, type=shape)
        return found

    def one(self, kind: str, key: str, shape: type[_Value]) -> _Value | None:
        """None if it is missing or damaged. Raises `StoreError`."""
        if (kind, key) in self._waiting:
            text = self._waiting[kind, key]
        else:
            query = "SELECT max(value) FROM records WHERE kind = ? AND key = ?"
            (text,) = self._database.read(lambda db: db.execute(query, (kind, key)).fetchone())
        with suppress(*UNDECODABLE):
            return None if text is None else msgspec.json.decode(text, type=shape)
        return None

    def sizes(self, kind: str) -> dict[str, int]:
        """In bytes, by key. Raises `StoreError`."""
        query = "SELECT key, length(CAST(value AS BLOB)) FROM records WHERE kind = ?"
        sizes = self._database.read(lambda db: dict(db.execute(query, (kind,))))
        sizes |= {key: len((value or "").encode()) for (other, key), value in self._waiting.items() if other == kind}
        return {key: size for key, size in sizes.items() if size}

    def forget(self, prefix: str) -> None:
        """Deletes the records of every kind that begins so. Raises `StoreError`."""
        query = "SELECT kind, key FROM records WHERE kind >= ?1 AND kind < ?1 || char(127)"
        stored = self._database.read(lambda db: db.execute(query, (prefix,)).fetchall())
        self._waiting |= {(kind, key): None for kind, key in (*stored, *self._waiting) if kind.startswith(prefix)}
