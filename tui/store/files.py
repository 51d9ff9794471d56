"""Opening a store's file without changing it, and rescuing a damaged one."""

import os
import sqlite3
import time
from contextlib import closing, suppress
from itertools import count
from pathlib import Path

from kostlivec.tui.store.schema import COLUMNS, GAME_COLUMNS, read_as_present

_MOST_MISSING_IDS = 100_000
_LENGTH = COLUMNS["games"].split(", ").index("moves")


def connect(path: Path, query: str, patience: float = 0) -> sqlite3.Connection:
    db = sqlite3.connect(f"{path.absolute().as_uri()}?{query}", timeout=patience, isolation_level=None, uri=True)
    # One row of broken text must not fail the whole query.
    db.text_factory = lambda raw: raw.decode(errors="replace")
    return db


def identity(path: Path) -> tuple[int, int] | None:
    """Tells a file from a later one of the same name; None if there is none."""
    try:
        status = os.stat(path)
    except (FileNotFoundError, NotADirectoryError):
        return None
    return status.st_dev, status.st_ino


def has_log(path: Path) -> bool:
    """Whether commits may be waiting in the write-ahead log."""
    try:
        return os.path.getsize(f"{path}-wal") > 0
    except OSError:
        return False


def look_into(path: Path) -> sqlite3.Connection:
    """For a moment's reading. Takes no lock and makes no file, so it works on a full or read-only disk."""
    if not has_log(path):
        return connect(path, "mode=ro&immutable=1")
    db = connect(path, f"mode=ro&vfs={'win32' if os.name == 'nt' else 'unix'}-none")
    db.execute("PRAGMA locking_mode = EXCLUSIVE")  # Keeps the log's index in memory.
    return db


def move_aside(path: Path) -> Path:
    """Renames a store, with its logs, to a name that no file has."""
    stamp = time.strftime("%Y%m%d-%H%M%S")
    names = (path.with_stem(f"{path.stem}.damaged-{stamp}-{number}") for number in count(1))
    aside = next(name for name in names if not os.path.lexists(name))
    # The logs go first, because SQLite deletes a log that it finds beside a new store.
    for ending in ("-wal", "-shm", "-journal"):
        with suppress(FileNotFoundError):
            os.rename(f"{path}{ending}", f"{aside}{ending}")
    path.rename(aside)
    return aside


def salvage(damaged: Path, db: sqlite3.Connection) -> int:
    """Copies every game that can be read whole, under its old id, and the records. Returns how many games."""
    rescued = 0
    with closing(look_into(damaged)) as old:
        old.execute("PRAGMA writable_schema = ON")  # Lets SQLite read a file that was cut short.
        with suppress(sqlite3.Error, ValueError):
            read_as_present(old)
            for record in old.execute(f"SELECT {COLUMNS['records']} FROM records"):
                db.execute("INSERT OR IGNORE INTO records VALUES (?, ?, ?)", record)
        for game_id in _likely_ids(old):
            try:
                rows = {
                    table: old.execute(f"SELECT {columns} FROM {table} WHERE id = ?", (game_id,)).fetchall()
                    for table, columns in GAME_COLUMNS.items()
                }
            except (sqlite3.Error, ValueError):
                continue
            if rows["setups"] and [row[_LENGTH] for row in rows["games"]] == [len(rows["moves"])]:
                rescued += _copy(rows, db)
    return rescued


def _likely_ids(old: sqlite3.Connection) -> list[int]:
    """A scan stops at a bad page, so scan from both ends and try every id between them."""
    ends: list[list[int]] = [[], []]
    for found, direction in zip(ends, ("ASC", "DESC"), strict=True):
        with suppress(sqlite3.Error, ValueError):
            for (game_id,) in old.execute(f"SELECT id FROM games ORDER BY id {direction}"):
                found.append(game_id)
    low = max(ends[0], default=0)
    high = min(ends[1], default=low + _MOST_MISSING_IDS if ends[0] else 0)
    return sorted({*ends[0], *ends[1], *range(low, min(high, low + _MOST_MISSING_IDS))})


def _copy(rows: dict[str, list[tuple[object, ...]]], db: sqlite3.Connection) -> bool:
    db.execute("SAVEPOINT game")
    try:
        for table, columns in GAME_COLUMNS.items():
            marks = ", ".join("?" for _ in columns.split(","))
            db.executemany(f"INSERT INTO {table} ({columns}) VALUES ({marks})", rows[table])
        copied = True
    except sqlite3.IntegrityError:
        db.execute("ROLLBACK TO game")
        copied = False
    db.execute("RELEASE game")
    return copied
