"""The shelf of the person at this machine: the saved decks, and any other file by its path."""

import os
import secrets
import shutil
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from hashlib import sha256
from pathlib import Path

from kostlivec.rules.duel.deckfile.decoding import MAX_BYTES
from kostlivec.rules.duel.deckfile.reading import Include
from kostlivec.tui.duel.deck_files import deck_path, file_name, includes_beside, read_file, saved_decks
from kostlivec.tui.folders import cache_folder, decks_folder, write_whole
from kostlivec.tui.locale import Translator, later
from kostlivec.tui.play.workers import Workers
from kostlivec.tui.workshop.new_deck import write_schema
from kostlivec.tui.workshop.shelf import Overtaken, Refused, Shelf

_REMEMBERED_VERSIONS = 200


class FolderShelf(Shelf):
    reaches_files = True

    def __init__(self) -> None:
        super().__init__(Workers(0))  # Nobody else waits here, and a file is read sooner than a process starts.

    def names(self) -> list[str]:
        return list(saved_decks())

    def path(self, name: str) -> Path:
        return saved_decks().get(name) or Path(name)

    def find(self, typed: str) -> str:
        path = (deck_path(typed) or Path(typed)).absolute()
        return next((name for name, saved in saved_decks().items() if saved.absolute() == path), str(path))

    def read(self, name: str) -> bytes:
        return read_file(self.path(name))

    def include(self, name: str) -> Include:
        return includes_beside(self.path(name))

    def schema(self, tr: Translator) -> Path | None:
        return write_schema(tr)

    def include_name(self, name: str, card_set: str) -> str | None:
        deck, cards = self.path(name), self.path(card_set)
        return cards.name if deck.parent.resolve() == cards.resolve().parent else None

    def delete(self, name: str) -> None:
        with _writing(path := self.path(name)):
            path.unlink(missing_ok=True)

    def _insert(self, name: str, data: bytes) -> None:
        write_new(decks_folder() / file_name(name), data)

    def _replace(self, name: str, data: bytes, before: bytes) -> bool:
        if not _swap(self.path(name), data, before):
            return False
        with suppress(OSError):
            write_whole(memory := self._memory(name, data), before)
            for old in sorted(memory.parent.iterdir(), key=os.path.getmtime)[:-_REMEMBERED_VERSIONS]:
                old.unlink()
        return True

    def _memory(self, name: str, data: bytes) -> Path:
        """Where the version before `data` is. A file that was edited elsewhere since therefore has none."""
        return cache_folder() / "decks" / sha256(bytes(self.path(name).resolve()) + b"\0" + data).hexdigest()

    def earlier(self, name: str, data: bytes) -> bytes | None:
        with suppress(OSError):
            return self._memory(name, data).read_bytes()
        return None

    def undo(self, name: str) -> None:
        if (before := self.earlier(name, data := self.read(name))) is None:
            raise Refused(later("There is nothing to take back, or the file has been edited since."))
        if not _swap(self.path(name), before, data):
            raise Overtaken
        with suppress(OSError):
            self._memory(name, data).unlink()


@contextmanager
def _writing(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise Refused(later("{file} cannot be written: {why}."), file=path, why=error.strerror) from None


@contextmanager
def _locked(folder: Path) -> Iterator[None]:
    with ExitStack() as stack:
        if sys.platform != "win32":
            import fcntl

            stack.callback(os.close, handle := os.open(folder, os.O_RDONLY))
            with suppress(OSError):  # Some network folders have no locks.
                fcntl.flock(handle, fcntl.LOCK_EX)
        yield


@contextmanager
def _drafted(path: Path, data: bytes) -> Iterator[Path]:
    """A whole file beside `path`, and the folder to this program alone, so that two of them take turns."""
    draft = path.with_name(f".kostlivec-{secrets.token_hex(6)}")
    try:
        with draft.open("xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        with _locked(path.parent):
            yield draft
    finally:
        draft.unlink(missing_ok=True)


def write_new(path: Path, data: bytes) -> None:
    """Nothing is ever overwritten. Raises `Refused`."""
    with _writing(path):
        path.parent.mkdir(parents=True, exist_ok=True)
        with _drafted(path, data) as draft:
            if os.path.lexists(path):
                raise Refused(later("{file} already exists. Choose another name."), file=path)
            draft.replace(path)


def _swap(link: Path, data: bytes, before: bytes) -> bool:
    """A symbolic link stays one, and the file keeps its permissions."""
    path = link.resolve()
    with _writing(link), _drafted(path, data) as draft:
        if not path.is_file():
            return False
        with path.open("r+b") as file:  # A file that is marked read-only is not replaced.
            if file.read(MAX_BYTES + 1) != before:
                return False
        shutil.copymode(path, draft)
        draft.replace(path)
    return True
