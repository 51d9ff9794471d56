"""A deck as text, with the card under the cursor and the problems following each key: to edit, or to paste."""

import asyncio
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Container
from textual.content import Content

from kostlivec.rules.duel.cards import Card
from kostlivec.rules.duel.deckfile.decks import Loaded
from kostlivec.rules.duel.deckfile.decoding import LINE_END
from kostlivec.rules.duel.deckfile.editing import retyped, text_of_file
from kostlivec.rules.duel.deckfile.load import load_deck
from kostlivec.rules.duel.deckfile.problems import Problem
from kostlivec.rules.duel.deckfile.reading import Include
from kostlivec.rules.duel.deckfile.stock import stock_cards
from kostlivec.tui.duel.card_list import card_in_full
from kostlivec.tui.duel.wording import problems as words
from kostlivec.tui.locale import later
from kostlivec.tui.widgets.canvas import Canvas
from kostlivec.tui.widgets.content import Piece, shorten, text, wrap_within
from kostlivec.tui.widgets.dialog import ChoiceDialog
from kostlivec.tui.widgets.footer import Footer, TitleBar
from kostlivec.tui.widgets.menu import Item
from kostlivec.tui.widgets.theme import styles_beside
from kostlivec.tui.workshop.deck_area import DeckArea, fits
from kostlivec.tui.workshop.editor import run_editor
from kostlivec.tui.workshop.make_up import make_up, verdict
from kostlivec.tui.workshop.open_deck import OpenDeck
from kostlivec.tui.workshop.screen import WorkshopScreen, problem_colour, problem_paragraph
from kostlivec.tui.workshop.shelf import Overtaken, Shelf

_PAUSE_SECONDS = 0.1


class TextScreen(WorkshopScreen):
    DEFAULT_CSS = styles_beside(__file__)
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("ctrl+s,f2", "save", later("save")),
        Binding("ctrl+n,f8", "next_problem", later("next problem")),
    ]
    takes_pasted_files = True

    def __init__(self, shelf: Shelf, label: str, include: Include | None = None) -> None:
        super().__init__(shelf)
        self.area = DeckArea(shelf.most_bytes)
        self.loaded = Loaded(None, ())
        self.saved_text = ""
        self._label, self._include = label, include
        self._card: Card | None = None

    def compose(self) -> ComposeResult:
        yield TitleBar()
        with Container(id="desk"):
            yield self.area
            yield Canvas(self._draw_card, id="card")
            yield Canvas(self._draw_summary, id="summary")
            yield Canvas(self._draw_problems, id="problems")
        yield Footer()

    @property
    def is_changed(self) -> bool:
        return self.area.text != self.saved_text

    @property
    def line(self) -> int:
        return self.area.cursor_location[0] + 1

    def on_text_area_changed(self) -> None:
        check: Any = self._check  # Not yet called, since the next key may cancel it before it starts.
        self.run_worker(check, exclusive=True)

    async def _check(self) -> None:
        await asyncio.sleep(_PAUSE_SECONDS)
        with self.attempting():
            self.loaded = await self.shelf.work(load_deck, self.area.text, self._label, self._include)
        by_gravity = sorted(self._problems, key=lambda problem: problem.severity == "error")
        self.area.mark({each.line: problem_colour(each) for each in by_gravity if each.file == self._label})
        self.on_text_area_selection_changed()
        self.refresh_bindings()

    @property
    def _problems(self) -> Sequence[Problem]:
        return self.loaded.faults if self.area.text.strip() else ()

    def on_text_area_selection_changed(self) -> None:
        """While a card is half typed, it stays as it last was."""
        lines = self.loaded.lines
        card_id = max((card for card in lines if lines[card] <= self.line), key=lines.__getitem__, default=None)
        if card := next((card for card in self.loaded.cards if card.id == card_id), None):
            self._card = card
        elif lines and (self._card is None or self._card.id != card_id):
            self._card = None
        self.redraw()

    def on_deck_area_full(self) -> None:
        self.say(self.tr("A deck can take {most} kB here, and this is larger.", most=self.shelf.most_bytes // 1024))

    def _draw_card(self, width: int, height: int) -> Sequence[Content]:
        if not self._card:
            return wrap_within(text(self.tr("The card under the cursor is drawn here."), "$muted"), width, height)
        known = {**stock_cards(), **{card.id: card for card in (*self.loaded.known, *self.loaded.cards)}}
        return card_in_full(self.tr, self._card, width, height, known)

    def _draw_summary(self, width: int, height: int) -> Sequence[Content]:
        is_deck = self.loaded.is_editable and self.loaded.entries and not self.loaded.is_set
        return make_up(self.tr, self.loaded, width, height, offers_to_fill=False) if is_deck else ()

    def hint(self) -> str:
        """Shown while there is no problem."""
        return self.tr("No problems. A line such as `big: {{like: skull, attack: 3}}` makes a new card.")

    def _draw_problems(self, width: int, height: int) -> Sequence[Content]:
        """Those of the cursor's line first, and then the errors."""
        if not self._problems:
            return wrap_within(text(self.hint(), "$muted"), width, height)
        ordered = sorted(self._problems, key=lambda each: (each.line != self.line, each.severity != "error"))
        lines: list[Content] = []
        for problem in ordered[:height]:
            lines += wrap_within(problem_paragraph(self.tr, problem, self._label), width, height - len(lines), 2)
        return lines

    def state(self) -> Piece:
        errors = sum(problem.severity == "error" for problem in self._problems)
        if errors:
            return text(self.tr.plural("{n} error", "{n} errors", errors), "$bad")
        return self.tr("Card set") if self.loaded.is_set else verdict(self.tr, self.loaded) if self.loaded.cards else ""

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "next_problem" or bool(self._problems)

    def action_next_problem(self) -> None:
        lines = sorted(problem.line for problem in self._problems if problem.file == self._label)
        if lines:
            self.go_to(next((line for line in lines if line > self.line), lines[0]))

    def go_to(self, line: int) -> None:
        row = max(0, min(line, self.area.document.line_count) - 1)
        self.area.move_cursor((row, len(self.area.document[row].split(" #")[0].rstrip())), center=True)

    async def save(self) -> bool:
        raise NotImplementedError

    async def action_save(self) -> None:
        if await self.save():
            self.say(self.tr("Saved."))

    def action_back(self) -> None:
        self._ask_before(self.close)

    def may_quit(self) -> bool:
        if self.is_changed:
            self._ask_before(self.app.exit)
        return not self.is_changed

    def _ask_before(self, leave: Callable[[], object]) -> None:
        async def save_first() -> None:
            if await self.save():
                leave()

        if not self.is_changed:
            leave()
            return
        tr = self.tr
        items = [
            Item(tr("Save"), partial(self.call_later, save_first)),
            Item(tr("Throw the changes away"), leave),
            Item(tr("Go on editing"), lambda: None),
        ]
        self.open(ChoiceDialog(tr("Not saved yet"), "", items))


class EditorScreen(TextScreen):
    BINDINGS: ClassVar[list[BindingType]] = [Binding("ctrl+o", "own_editor", later("own editor"))]

    def __init__(self, deck: OpenDeck, line: int = 1) -> None:
        super().__init__(deck.shelf, deck.label, deck.include)
        self._deck, self._first_line = deck, line
        self._data = b""
        """The file as it was when its text was taken."""

    def on_mount(self) -> None:
        self.call_later(self._take_file, self._first_line)

    async def _take_file(self, line: int) -> None:
        tr, deck = self.tr, self._deck
        with self.attempting():
            await deck.reload()
            data = deck.data
            unfit = [
                each
                for each in deck.loaded.problems
                if each.code in ("not-text", "too-big") and each.file == deck.label
            ]
            if data is None or unfit:
                self.say(words.cause(tr, (unfit or deck.loaded.problems)[0]))
            elif not fits(typed := await self.shelf.work(_lines_of, data), self.shelf.most_bytes):
                self.on_deck_area_full()
            else:
                self._data, self.loaded = data, deck.loaded
                self.area.load_text(typed)
                self.saved_text = self.area.text
                self.call_after_refresh(self.go_to, line)
                return
        self.close()

    def heading(self) -> tuple[Piece, Piece]:
        name, state = self._deck.path.name if self._deck.path else self._deck.name, text(self.state())
        return Content.assemble(
            shorten(name, self.app.size.width - state.cell_length - 6), " *" * self.is_changed
        ), state

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return self._deck.path is not None if action == "own_editor" else super().check_action(action, parameters)

    async def save(self) -> bool:
        typed = self.area.text
        with self.attempting():
            data = await self.shelf.work(retyped, self._data, typed) if self.is_changed else self._data
            try:
                self._deck.write(data, self._data)
            except Overtaken:
                self._ask_about_conflict(data)
                return False
            self._data, self.saved_text = data, typed
            self.redraw()
            return True
        return False

    def _ask_about_conflict(self, data: bytes) -> None:
        tr = self.tr

        def go_on_with(name: str) -> None:
            self.replace_with(EditorScreen(OpenDeck(self.shelf, name), self.line))

        title = self.loaded.name.in_language(tr.language)
        items = [
            Item(tr("Save yours as a new deck"), partial(self.ask_for_name, title, lambda _: data, go_on_with)),
            Item(tr("Throw yours away, and load that"), partial(self.call_later, self._take_file, self.line)),
            Item(tr("Go on editing"), lambda: None),
        ]
        self.open(ChoiceDialog(tr("Not saved yet"), Overtaken().text(tr), items))

    async def action_own_editor(self) -> None:
        if self._deck.path and await self.save():
            run_editor(self, self._deck.path, self.line)
            await self._take_file(self.line)


class PasteScreen(TextScreen):
    """`then` is given the name that the deck is saved under."""

    def __init__(self, shelf: Shelf, then: Callable[[str], object], pasted: str = "") -> None:
        super().__init__(shelf, "deck")
        self._then, self._pasted = then, pasted

    def on_mount(self) -> None:
        self.area.insert(self._pasted)

    def heading(self) -> tuple[Piece, Piece]:
        return self.tr("Paste or type a deck"), self.state()

    def hint(self) -> str:
        return self.tr("A deck's file, or a list with lines such as `4 Spine`. Ctrl+S saves it.")

    async def action_save(self) -> None:
        await self.save()

    async def save(self) -> bool:
        with self.attempting():
            name, _ = await self.shelf.take_in(self.area.text.encode(errors="replace"), file=self.tr("Pasted deck"))
            if name is None:
                self.say(self.tr("Mend these first.") if self._problems else self.hint())
                return False
            self.close()
            self._then(name)
            return True
        return False


def _lines_of(data: bytes) -> str:
    return LINE_END.sub("\n", text_of_file(data)[0])
