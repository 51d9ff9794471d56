"""A guest's decks, in the server's store."""

from collections.abc import Iterator
from contextlib import contextmanager

from kostlivec.rules.duel.deckfile.problems import Unreadable
from kostlivec.tui.locale import later
from kostlivec.tui.play.workers import Workers
from kostlivec.tui.store.database import StoreError
from kostlivec.tui.store.home import Home
from kostlivec.tui.workshop.shelf import Refused, Shelf

_DECK = "deck"


class GuestShelf(Shelf):
    most_decks = 20
    most_bytes = 64 * 1024

    def __init__(self, home: Home, workers: Workers) -> None:
        super().__init__(workers)
        self._home = home

    def names(self) -> list[str]:
        try:
            return sorted(self._home.keys(_DECK), key=str.casefold)
        except StoreError:
            return []

    def read(self, name: str) -> bytes:
        try:
            data = self._home.record(_DECK, name, bytes)
        except StoreError:
            data = None
        if data is None:
            raise Unreadable("no-file", name=name, meant="")
        return data

    def delete(self, name: str) -> None:
        with _worded():
            self._home.keep(_DECK, name, None)

    def _insert(self, name: str, data: bytes) -> None:
        with _worded():
            self._home.keep(_DECK, name, data)

    def _replace(self, name: str, data: bytes, before: bytes) -> bool:
        with _worded():
            if is_unchanged := self._home.record(_DECK, name, bytes) == before:
                self._home.keep(_DECK, name, data)
        return is_unchanged


@contextmanager
def _worded() -> Iterator[None]:
    try:
        yield
    except StoreError:
        raise Refused(later("The server's store cannot give that now.")) from None
