"""A deck that is open in the workshop. Each change is written at once, and can be taken back."""

from collections import deque
from collections.abc import Callable
from contextlib import suppress

from kostlivec.rules.duel.cards import Deck
from kostlivec.rules.duel.deckfile.decks import Loaded
from kostlivec.rules.duel.deckfile.editing import Edited
from kostlivec.rules.duel.deckfile.load import load_deck
from kostlivec.rules.duel.deckfile.problems import Problem, Unreadable
from kostlivec.rules.duel.deckfile.stock import stock_files
from kostlivec.tui.duel.deck_files import stock_names
from kostlivec.tui.locale import later
from kostlivec.tui.workshop.shelf import Refused, Shelf, unreadable

_UNDO_STEPS = 100


class OpenDeck:
    """A stock deck can only be looked at. Methods that write raise `Refused`, and all may raise `WorkerFailed`."""

    def __init__(self, shelf: Shelf, name: str, *, is_stock: bool = False) -> None:
        self.shelf, self.name, self.is_stock = shelf, name, is_stock
        self.path = None if is_stock else shelf.path(name)
        self.label = name if is_stock else shelf.label(name)
        self.include = None if is_stock else shelf.include(name)
        self.data: bytes | None = None
        """None while the file cannot be read."""
        self.loaded = Loaded(None, ())
        self._seen: object = None
        self._saved: Deck | None = None
        self._history = deque[tuple[bytes, bytes]](maxlen=_UNDO_STEPS)

    @property
    def name_for_a_game(self) -> str:
        if not self.is_stock:
            return self.name
        return next(name for name, stock in stock_names(self.shelf.names()).items() if stock == self.name)

    def _sets(self) -> list[bytes]:
        found = []
        for name in self.loaded.included:
            with suppress(Unreadable):
                found.append(self.include(name) if self.include else b"")
        return found

    async def reload(self) -> None:
        """`loaded` stays the same object unless the file, or a set that it includes, has changed."""
        try:
            data = stock_files()[self.name].read_bytes() if self.is_stock else self.shelf.read(self.name)
        except Unreadable as fault:
            if self._seen != fault.code:
                self.data, self.loaded, self._seen = None, unreadable(fault, self.label), fault.code
            return
        if (data, self._sets()) != self._seen:
            self._take(data, await self.shelf.work(load_deck, data, self.label, self.include))
            self._saved = self._saved or self.loaded.deck

    def _take(self, data: bytes, loaded: Loaded) -> None:
        self.data, self.loaded = data, loaded
        self._seen = data, self._sets()

    async def edit(self, change: Callable[..., Edited], *arguments: object) -> Problem | None:
        """Applies a function of `editing` to the file as it is now. A problem is why it could not."""
        await self.reload()
        if (before := self.data) is None:
            return self.loaded.problems[0]
        edited = await self.shelf.work(change, before, self.label, self.include, *arguments)
        if not edited.refusal:
            self.write(edited.data, before)
            self._take(edited.data, edited.loaded)
        return edited.refusal

    def write(self, data: bytes, before: bytes) -> None:
        self.shelf.write(self.name, data, before)
        if data != before:
            self._history.append((before, data))

    @property
    def can_undo(self) -> bool:
        return bool(self._history)

    async def undo(self) -> None:
        await self.reload()
        before, after = self._history[-1]
        if after != self.data:
            self._history.clear()
            raise Refused(later("There is nothing to take back, or the file has been edited since."))
        self.shelf.write(self.name, before, after)
        self._history.pop()
        await self.reload()

    @property
    def _is_untouched(self) -> bool:
        return not (self.is_stock or self._history)

    def mark_saved(self) -> None:
        self._saved = self.loaded.deck or self._saved

    async def earlier(self) -> Deck | None:
        """The version to compare with: as it was saved when opened or marked, or else the one before that."""
        now, found = self.loaded.deck, self._saved
        if found == now and self.data and self._is_untouched and (data := self.shelf.earlier(self.name, self.data)):
            found = (await self.shelf.work(load_deck, data, self.label, self.include)).deck
        return found if found and now and set(found.entries) != set(now.entries) else None
