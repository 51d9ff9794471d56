"""One deck on the bench. It follows the file as it is saved, and never writes to it."""

import os
import subprocess
from functools import partial
from pathlib import Path

from textual.app import SuspendNotSupported

from kostlivec.rules.duel.cards import Deck, Entry
from kostlivec.rules.duel.deckfile.problems import Problem
from kostlivec.tui.duel.card_list import by_kind, card_row
from kostlivec.tui.duel.deck_files import deck_path, find_deck
from kostlivec.tui.duel.widgets.card_face import close_up
from kostlivec.tui.duel.wording import problems as words
from kostlivec.tui.duel.wording.decks import deck_facts, fairness_text, size_text
from kostlivec.tui.screens.local import LocalPage
from kostlivec.tui.screens.setup import SetupScreen
from kostlivec.tui.widgets.choices import Choice, Choices
from kostlivec.tui.widgets.keys import Key
from kostlivec.tui.widgets.lines import Ink, Line, Piece, Span, beside, padded, row, rule, spread, wrap
from kostlivec.tui.workshop.door import ask_for_new_deck
from kostlivec.tui.workshop.editor import editor_command
from kostlivec.tui.workshop.trial import SampleHandScreen, TrialScreen

_WATCH_SECONDS = 0.4
_FACTS_WIDTH = 33
_DETAIL_ROWS = 6


class WorkshopScreen(LocalPage):
    game = "duel"

    def __init__(self, name: str) -> None:
        super().__init__()
        self._deck_name, self._path = name, deck_path(name)
        self._choices = Choices(self._rows, numbered=False)
        self._list_width = 44
        self._made: tuple[object, list[Choice]] = (None, [])
        self._load()

    def _load(self) -> None:
        # Stamped before it is read, so that a save in between is noticed.
        own = self._stamps([self._path] if self._path else [])
        self._loaded = find_deck(self._deck_name)
        included = [self._path.parent / Path(name).name for name in self._loaded.included] if self._path else []
        self._seen = own | self._stamps(included)
        deck = self._loaded.deck
        self._items: list[Problem | Entry] = [*self._loaded.problems, *(by_kind(deck) if deck else [])]
        if self._loaded.problems:
            self._choices.cursor = 0

    @staticmethod
    def _stamps(paths: list[Path]) -> dict[Path, object]:
        stamps: dict[Path, object] = dict.fromkeys(paths)
        for path in filter(os.path.exists, paths):
            try:
                status = path.stat()
            except OSError:
                continue
            stamps[path] = (status.st_mtime_ns, status.st_size, status.st_ino)
        return stamps

    def on_mount(self) -> None:
        if self._path:
            self.set_interval(_WATCH_SECONDS, self.catch_up)

    def catch_up(self) -> None:
        if self.app.screen is self and self._stamps(list(self._seen)) != self._seen:
            self._load()
            self.redraw()

    def _rows(self) -> list[Choice]:
        if self._made[0] != (key := (id(self._items), self._seen, self._list_width)):
            self._made = (key, list(map(self._row, self._items)))
        return self._made[1]

    def _row(self, item: Problem | Entry) -> Choice:
        if isinstance(item, Entry):
            return card_row(self.tr, item.card, item.count, self._list_width)._replace(action=partial(self._edit, item))
        mark = words.severity_word(self.tr, item)
        mark = self.tr("{severity} on line {line}", severity=mark, line=item.line) if item.line else mark
        ink: Ink = "bad" if item.severity == "error" else "accent"
        return Choice(row(Span(f"{mark}: ", ink), words.cause(self.tr, item)), partial(self._edit, item))

    def _edit(self, item: Problem | Entry) -> None:
        tr, path = self.tr, self._path
        if path is None:
            assert self._loaded.deck
            self.open(ask_for_new_deck(self, self._loaded.deck, lambda new: self.give_way_to(WorkshopScreen(new))))
            return
        line = self._loaded.lines.get(item.card.id, 1) if isinstance(item, Entry) else max(1, item.line)
        if isinstance(item, Problem) and item.file in self._loaded.included:
            path = path.parent / Path(item.file).name
        if fault := self._run_editor(path, line):
            self.say(tr("The editor did not open ({why}). Edit {file} in another window.", why=fault, file=path))
        self.catch_up()

    def _run_editor(self, path: Path, line: int) -> str | None:
        try:
            if not (command := editor_command(path, line)):
                return self.tr("EDITOR is not set")
            with self.app.suspend():
                # An exception that left this block would leave the screen suspended.
                try:
                    subprocess.run(command, check=False)
                except OSError as error:
                    return f"{command[0]}: {error.strerror}"
        except (ValueError, SuspendNotSupported) as error:
            return str(error)
        return None

    def _play(self) -> None:
        from kostlivec.rules.duel.deckfile.stock import FIRST_DECK

        own = str(self._path.absolute()) if self._path else self._deck_name
        self.open(SetupScreen("duel", given={"decks": [own, FIRST_DECK], "fair_decks": False}))

    def headline(self) -> tuple[Piece, Piece]:
        tr, deck = self.tr, self._loaded.deck
        title = (
            f"{deck.name.in_language(tr.language)}: {size_text(tr, deck)}" if deck else Span(tr("has errors"), "bad")
        )
        return title, self._path.name[-36:] if self._path else tr("stock")

    def keys(self) -> list[Key]:
        tr, deck = self.tr, self._loaded.deck
        keys = [
            key._replace(label="") if key.names == "down" else key
            for key in self._choices.keys(tr, tr("edit") if self._path else tr("copy"))
        ]
        keys.append(Key("e", "", partial(self._choices.take, self._choices.index)))
        if deck:
            keys += [
                Key("s", tr("sample hand"), lambda: self.open(SampleHandScreen(deck))),
                Key("t", tr("trial"), lambda: self.open(TrialScreen(deck))),
                Key("g", tr("game"), self._play),
            ]
        return keys

    def draw(self, width: int, height: int) -> list[Line]:
        deck = self._loaded.deck
        detail = self._detail(self._items[self._choices.index], width - 2)
        rows = max(8, height - 1 - max(_DETAIL_ROWS, len(detail)))
        self._list_width = width - _FACTS_WIDTH - 4 if deck else width
        listed = padded(self._choices.draw(self._list_width, rows), rows)
        if deck:
            facts = self._facts(deck)[:rows]
            listed = beside((listed, self._list_width), (facts, _FACTS_WIDTH), gap=Span(" │ ", "dim"))
        return [*listed, rule(width), *(row(" ", line) for line in detail)]

    def _facts(self, deck: Deck) -> list[Line]:
        tr = self.tr
        facts = [spread(label, Span(figure, "accent"), _FACTS_WIDTH) for label, figure in deck_facts(tr, deck)]
        follows = wrap(Span(tr("Save the file, and this follows."), "dim"), _FACTS_WIDTH) if self._path else []
        return [*facts, [], *wrap(fairness_text(tr, deck), _FACTS_WIDTH), *follows]

    def _detail(self, item: Problem | Entry, width: int) -> list[Line]:
        if isinstance(item, Entry):
            assert self._loaded.deck
            return close_up(self.tr, item.card, width, self._loaded.deck.cards, [Span(f"id: {item.card.id}", "accent")])
        tr, quote = self.tr, words.quoted_line(item)
        where = f"{Path(item.file).name}:{item.line}" if item.line else item.file
        paragraphs = [
            row(Span(f"{where}: ", "dim"), Span(words.cause(tr, item), "bold")),
            *([[Span(f"{item.line} | {quote}", "accent")]] if quote else []),
            [Span(words.suggestion(tr, item), "good")],
        ]
        return [line for paragraph in paragraphs for line in wrap(paragraph, width)]
