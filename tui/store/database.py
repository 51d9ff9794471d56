"""Transactions on a store's file, and what is done about each fault of the file or the disk."""

import os
import sqlite3
from collections.abc import Callable
from contextlib import closing, suppress
from pathlib import Path
from typing import TypeVar

from kostlivec.rules.game import Reason, Refused
from kostlivec.tui.store import files, schema
from kostlivec.tui.store.reasons import reason

_Result = TypeVar("_Result")
_Job = Callable[[sqlite3.Connection], _Result]

PATIENCE = 1.0
"""Seconds to wait for another program's lock, the first time."""
_SHORT_PATIENCE = 0.02

# SQLite quotes damaged text in some of its messages, which Python then fails to decode.
_FAULTS = (sqlite3.Error, OSError, UnicodeDecodeError)


class StoreError(Refused):
    """The store, or a game in it, cannot be used."""


class Database:
    """Connects when first used. `read` and `write` raise `StoreError`, and what their job raises."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.notices: list[Reason] = []
        self._db: sqlite3.Connection | None = None
        self._identity: tuple[int, int] | None = None
        self._patience = PATIENCE

    def read(self, job: _Job[_Result]) -> _Result:
        """Makes no store where there is none."""
        try:
            if files.identity(self.path) is None or not self.path.stat().st_size:
                with closing(sqlite3.connect(":memory:")) as empty:
                    schema.upgrade(empty)
                    return job(empty)
            try:
                return self._run("BEGIN", job)
            except _FAULTS as error:
                if _is_busy(error):
                    raise
                with closing(files.look_into(self.path)) as db:
                    schema.read_as_present(db)
                    return self._transact(db, "BEGIN", job)
        except _FAULTS as error:
            raise self._error(error) from error

    def write(self, job: _Job[_Result]) -> _Result:
        """Returns once the disk has it."""
        try:
            result = self._run("BEGIN IMMEDIATE", job)
        except _FAULTS as error:
            raise self._error(error) from error
        self._wait_at_most(PATIENCE)
        return result

    def close(self) -> None:
        if self._db:
            self._db.close()
            self._db = None

    def _run(self, begin: str, job: _Job[_Result]) -> _Result:
        try:
            return self._transact(self._connection(), begin, job)
        except _FAULTS as error:
            if not _is_damage(error):
                raise
        self._replace_damaged()
        return self._transact(self._connection(), begin, job)

    def _transact(self, db: sqlite3.Connection, begin: str, job: _Job[_Result]) -> _Result:
        db.execute(begin)
        with db:
            self._refuse_newer(db)  # A newer release may have taken the store over since we opened it.
            return job(db)

    def _connection(self) -> sqlite3.Connection:
        identity = files.identity(self.path)
        if self._db and identity == self._identity:
            return self._db
        self.close()
        if identity is None:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            with suppress(FileExistsError):
                self.path.touch(0o600, exist_ok=False)  # It holds hidden hands.
        self._identity = files.identity(self.path)
        # A connection that can write would tidy a newer store's log into it on closing.
        glance = "mode=ro" if files.has_log(self.path) else "mode=ro&immutable=1"
        with suppress(*_FAULTS), closing(files.connect(self.path, glance)) as db:
            self._refuse_newer(db)
        if not os.access(self.path, os.W_OK):
            # SQLite would leave read-only logs behind, which would outlast the fault.
            raise PermissionError("read-only")
        try:
            try:
                return self._open(with_log=True)
            except sqlite3.OperationalError as error:
                if _is_busy(error) or _is_damage(error) or _code(error) == sqlite3.SQLITE_FULL:
                    raise
                self.close()
                return self._open(with_log=False)
        except BaseException as error:
            if not _is_damage(error):
                self.close()
            raise

    def _open(self, *, with_log: bool) -> sqlite3.Connection:
        """The write-ahead log needs shared memory, which some network folders lack. The journal is only slower."""
        db = self._db = files.connect(self.path, "mode=rw", self._patience)
        if not with_log:
            for setting in ("locking_mode = EXCLUSIVE", "journal_mode = DELETE", "locking_mode = NORMAL"):
                db.execute(f"PRAGMA {setting}")  # Only a sole user can leave the log without shared memory.
        db.execute("PRAGMA synchronous = EXTRA")
        db.execute("PRAGMA fullfsync = ON")
        if schema.is_behind(db):
            self._transact(db, "BEGIN IMMEDIATE", schema.upgrade)
        self._transact(db, "BEGIN", schema.check_tables)
        if with_log:
            with suppress(sqlite3.OperationalError):  # Another program may be doing the same.
                db.execute("PRAGMA journal_mode = WAL")
            schema.format_of(db)  # The first read maps the shared memory.
        return db

    def _refuse_newer(self, db: sqlite3.Connection) -> None:
        if (found := schema.format_of(db)) > schema.FORMAT:
            raise StoreError(reason("newer-store", path=str(self.path), found=found, known=schema.FORMAT))

    def _replace_damaged(self) -> None:
        if files.identity(self.path) != self._identity:
            return  # Another program was quicker.
        try:
            if os.name == "nt":
                self.close()
            # SQLite writes nothing more to a file that it finds moved, so close it afterwards.
            aside = files.move_aside(self.path)
        finally:
            self.close()
        rescued = 0
        with suppress(*_FAULTS):
            rescued = self._transact(self._connection(), "BEGIN IMMEDIATE", lambda db: files.salvage(aside, db))
        self.notices.append(reason("kept-aside", path=str(aside), rescued=rescued))

    def _wait_at_most(self, seconds: float) -> None:
        if seconds != self._patience:
            self._patience = seconds
            if self._db:
                self._db.execute(f"PRAGMA busy_timeout = {seconds * 1000:.0f}")

    def _error(self, error: Exception) -> StoreError:
        if _is_busy(error):
            self._wait_at_most(_SHORT_PATIENCE)
            return StoreError(reason("store-locked", path=str(self.path)))
        self.close()
        detail = getattr(error, "strerror", None) or str(error)
        return StoreError(reason("store-unusable", path=str(self.path), detail=detail))


def _code(error: BaseException) -> int:
    return int(getattr(error, "sqlite_errorcode", 0)) & 0xFF


def _is_busy(error: BaseException) -> bool:
    return _code(error) in (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED)


def _is_damage(error: BaseException) -> bool:
    return (
        _code(error) in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
        or isinstance(error, schema.NotAStore | UnicodeDecodeError)
        or str(error) == "unsupported file format"
    )
