"""Where the workshop keeps one person's decks: in a folder here, or for a guest in the server's store."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import TypeVar

from kostlivec.rules.duel.cards import Deck, Text
from kostlivec.rules.duel.deckfile.decks import Loaded
from kostlivec.rules.duel.deckfile.decoding import MAX_BYTES
from kostlivec.rules.duel.deckfile.editing import edit_name
from kostlivec.rules.duel.deckfile.load import load_deck
from kostlivec.rules.duel.deckfile.problems import Problem, Unreadable
from kostlivec.rules.duel.deckfile.reading import Include
from kostlivec.rules.duel.deckfile.stock import stock_files
from kostlivec.rules.duel.deckfile.writing import packed
from kostlivec.tui.locale import Translator, later
from kostlivec.tui.play.workers import Workers
from kostlivec.tui.terminal.text import harmless

MAX_NAME = 60

_Result = TypeVar("_Result")


class Refused(Exception):
    """Nothing was written. The message is untranslated."""

    def __init__(self, message: str, **params: object) -> None:
        super().__init__(message)
        self._params = params

    def text(self, tr: Translator) -> str:
        return harmless(tr(self.args[0], **self._params))


class Overtaken(Refused):
    def __init__(self) -> None:
        super().__init__(later("The deck has just been changed elsewhere, so it was left as it is."))


class Shelf(ABC):
    """Decks and card sets as the bytes of their files, by name. What is not abstract here suits a guest."""

    most_decks: int | None = None
    most_bytes = MAX_BYTES
    reaches_files = False

    def __init__(self, workers: Workers) -> None:
        self._workers = workers

    @abstractmethod
    def names(self) -> list[str]: ...

    @abstractmethod
    def read(self, name: str) -> bytes:
        """Raises `Unreadable`."""

    @abstractmethod
    def delete(self, name: str) -> None: ...

    @abstractmethod
    def _insert(self, name: str, data: bytes) -> None: ...

    @abstractmethod
    def _replace(self, name: str, data: bytes, before: bytes) -> bool:
        """In one step, and only if the deck still is `before`."""

    def path(self, name: str) -> Path | None:
        return None

    def find(self, typed: str) -> str | None:
        """The name under which to open a file from elsewhere. None on a shelf that reaches no files."""
        return None

    def include(self, name: str) -> Include | None:
        return None

    def schema(self, tr: Translator) -> Path | None:
        """The JSON Schema for a new file to name."""
        return None

    def include_name(self, name: str, card_set: str) -> str | None:
        """What a deck must include to get a set's cards. None if it cannot, and has to copy them."""
        return None

    def earlier(self, name: str, data: bytes) -> bytes | None:
        """What the deck was before it was saved as `data`, if that is remembered."""
        return None

    async def work(self, job: Callable[..., _Result], *arguments: object) -> _Result:
        """For all whose cost depends on a file. Raises `WorkerFailed`."""
        return await self._workers.run(job, *arguments)

    def write(self, name: str, data: bytes, before: bytes) -> None:
        """Raises `Refused`, as does all else that writes."""
        self._check_size(data)
        if data != before and not self._replace(name, data, before):
            raise Overtaken

    def create(self, name: str, data: bytes) -> None:
        if not name or name.startswith(".") or harmless(name) != name:
            raise Refused(later("A deck's name starts with a letter or a digit."))
        if len(name) > MAX_NAME:
            raise Refused(later("A name has 1 to {most} characters."), most=MAX_NAME)
        if name.lower() in self._taken():
            raise Refused(later("There is already a deck called {name}. Choose another name."), name=name)
        if self.most_decks is not None and len(self.names()) >= self.most_decks:
            raise Refused(later("You can keep {most} decks here. Delete one first."), most=self.most_decks)
        self._check_size(data)
        self._insert(name, data)

    def _taken(self) -> set[str]:
        return {name.lower() for name in (*stock_files(), *self.names())}

    def _check_size(self, data: bytes) -> None:
        if len(data) > self.most_bytes:
            raise Refused(later("A deck can take {most} kB here, and this is larger."), most=self.most_bytes // 1024)

    def free_name(self, wanted: str) -> str:
        stem, taken = " ".join(harmless(wanted).split()).lstrip(". ")[: MAX_NAME - 5].rstrip() or "?", self._taken()
        names = (f"{stem} {number}" if number > 1 else stem for number in count(1))
        return next(name for name in names if name.lower() not in taken)

    def label(self, name: str) -> str:
        """What problems call its file."""
        return str(self.path(name) or name)

    async def survey(self) -> dict[str, Loaded]:
        files: dict[str, tuple[bytes, str, Include | None]] = {}
        unread = {}
        for name in (names := self.names()):
            try:
                files[name] = self.read(name), self.label(name), self.include(name)
            except Unreadable as fault:
                unread[name] = unreadable(fault, self.label(name))
        found = unread | (await self.work(_load_all, files) if files else {})
        return {name: found[name] for name in names}

    async def take_in(
        self, data: bytes, name: str | None = None, file: str = "deck", include: Include | None = None
    ) -> tuple[str | None, Loaded]:
        """Saves a deck, a card set or a typed list, unless it has errors. Without a `name`, it gets a free one."""
        loaded, kept = await self.work(_fit_to_keep, data, name, file, include)
        if kept is None:
            return None, loaded
        if name is None:
            return self._keep(loaded.name.in_language("en"), kept), loaded
        self.create(name, kept)
        return name, loaded

    async def keep(self, deck: Deck, language: str) -> str:
        entries = [(entry.card, entry.count) for entry in deck.entries]
        text = await self.work(packed, deck.name, entries, deck.description)
        return self._keep(deck.name.in_language(language), text.encode())

    def _keep(self, title: str, data: bytes) -> str:
        """The same file is not kept twice."""
        for name in self.names():
            with suppress(Unreadable):
                if self.read(name) == data:
                    return name
        self.create(name := self.free_name(title), data)
        return name


def unreadable(fault: Unreadable, file: str) -> Loaded:
    return Loaded(None, (Problem("error", file, 0, "", fault.code, fault.params),), file)


def pack(loaded: Loaded, name: Text | None = None) -> str:
    """With every card of its own and of its sets that it has, spare ones too."""
    entries = [(entry.card, entry.count * (not loaded.is_set)) for entry in loaded.entries]
    return packed(name or loaded.name, [*entries, *((card, 0) for card in loaded.spare)], loaded.description)


def _load_all(files: Mapping[str, tuple[bytes, str, Include | None]]) -> dict[str, Loaded]:
    return {name: load_deck(*file) for name, file in files.items()}


def _fit_to_keep(data: bytes, name: str | None, file: str, include: Include | None) -> tuple[Loaded, bytes | None]:
    """YAML that stands alone is kept as it was written, comments and all."""
    loaded = load_deck(data, file, include)
    if not loaded.is_editable or not loaded.cards:
        return loaded, None
    if not (loaded.included or loaded.is_list):
        if name is None:
            return loaded, data
        if not (renamed := edit_name(data, file, None, name)).refusal:
            return loaded, renamed.data
    return loaded, pack(loaded, Text(name) if name else None).encode()
