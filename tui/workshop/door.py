"""The workshop's door: a player's decks and card sets, the stock decks, and the ways to a new one."""

from collections.abc import Sequence
from functools import partial
from random import sample
from typing import ClassVar

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Container
from textual.content import Content

from kostlivec.rules.duel.cards import Entry
from kostlivec.rules.duel.deckfile.decks import Loaded
from kostlivec.rules.duel.deckfile.stock import stock_cards, stock_decks
from kostlivec.tui.duel.deck_files import deck_path, stock_name
from kostlivec.tui.duel.widgets.card import SMALL_HEIGHT, SMALL_WIDTH, Look, small_card
from kostlivec.tui.locale import later
from kostlivec.tui.widgets.canvas import Canvas
from kostlivec.tui.widgets.content import BLANK, Piece, beside, padded, shorten, text, wrap_within
from kostlivec.tui.widgets.dialog import ChoiceDialog, TextDialog
from kostlivec.tui.widgets.footer import Footer, TitleBar
from kostlivec.tui.widgets.menu import Item, Menu
from kostlivec.tui.widgets.theme import styles_beside
from kostlivec.tui.widgets.typed import dragged_path
from kostlivec.tui.workshop.builder import BuilderScreen
from kostlivec.tui.workshop.new_deck import deck_text
from kostlivec.tui.workshop.open_deck import OpenDeck
from kostlivec.tui.workshop.screen import WorkshopScreen
from kostlivec.tui.workshop.shelf import Shelf
from kostlivec.tui.workshop.text_screens import EditorScreen, PasteScreen

_ABOUT_ROWS = 3


def builder_for(shelf: Shelf, typed: str) -> BuilderScreen:
    """For a name or path, on a shelf that reaches files."""
    if deck_path(typed) is None:
        return BuilderScreen(OpenDeck(shelf, stock_name(typed), is_stock=True))
    return BuilderScreen(OpenDeck(shelf, shelf.find(typed) or typed))


class ShelfScreen(WorkshopScreen):
    DEFAULT_CSS = styles_beside(__file__)
    BINDINGS: ClassVar[list[BindingType]] = [Binding("delete,backspace", "delete", later("delete"))]
    takes_pasted_files = True

    def __init__(self, shelf: Shelf) -> None:
        super().__init__(shelf)
        self._shelved: dict[str, Loaded] = {}
        self._menu = Menu(self._items, numbered=False)
        self._preview = Canvas(self._draw_preview, id="preview")
        cards = list(stock_cards().values())
        self._samples = [Entry(card, 0) for card in sample(cards, len(cards))]
        self._shown: list[tuple[str | None, Sequence[Entry]]] = []
        """For each row, the name of the player's file and its cards."""

    def compose(self) -> ComposeResult:
        yield from (TitleBar(), Container(self._menu, self._preview), Footer())

    def heading(self) -> tuple[Piece, Piece]:
        most = self.shelf.most_decks
        return self.tr("Deck workshop"), self.tr("kept: {n} of {all}", n=len(self._shelved), all=most) if most else ""

    def on_mount(self) -> None:
        self.catch_up()

    def catch_up(self) -> None:
        self.call_later(self._survey)

    async def _survey(self) -> None:
        with self.attempting():
            self._shelved = await self.shelf.survey()
        self.redraw()

    def _items(self) -> list[Item]:
        tr, room = self.tr, (self._menu.size.width or self.app.size.width) - 5
        about = tr("Pick the cards that you like, and one key fills in the rest.")
        items = [Item(text(tr("Build a new deck"), "bold"), self._new, about=about, key="n")]
        about = tr("A friend's file, or a list from a chat or a spreadsheet.")
        items.append(Item(tr("Paste or type a deck"), self._paste, about=about, key="p"))
        if self.shelf.reaches_files:
            about = tr("A deck that is kept somewhere else.")
            items.append(Item(tr("Open a file"), self._ask_for_path, about=about, key="o"))
        self._shown = [(None, self._samples)] * len(items)
        for name, loaded in sorted(self._shelved.items(), key=lambda pair: pair[1].is_set):
            value = (
                text(tr("card set"), "$magic")
                if loaded.is_set
                else text(tr.plural("{n} card", "{n} cards", loaded.size))
            )
            value = value if loaded.is_editable else text(tr("has errors"), "$bad")
            title = loaded.name.in_language(tr.language) or name
            about = loaded.description.in_language(tr.language) or self.shelf.label(name)
            label = shorten(title if title == name else f"{title} ({name})", room - value.cell_length)
            items.append(Item(label, partial(self._open, name), value, about=about))
            self._shown.append((name, [*loaded.entries, *(Entry(card, 0) for card in loaded.spare if loaded.is_set)]))
        for name, deck in stock_decks().items():
            builder = partial(self._open_stock, name)
            label = shorten(deck.name.in_language(tr.language), room - len(tr("stock")))
            items.append(
                Item(label, builder, text(tr("stock"), "$muted"), about=deck.description.in_language(tr.language))
            )
            self._shown.append((None, deck.entries))
        return items

    def _draw_preview(self, width: int, height: int) -> Sequence[Content]:
        """The deck's line, and as many of its cards as fit, the most plentiful first."""
        if not (item := self._menu.current):
            return ()
        lines = padded(wrap_within(text(item.about, "$muted"), width, _ABOUT_ROWS), _ABOUT_ROWS)
        across, down = (width + 1) // (SMALL_WIDTH + 1), (height - _ABOUT_ROWS) // SMALL_HEIGHT
        entries = sorted(self._shown[self._menu.highlighted or 0][1], key=lambda entry: -entry.count)
        faces = [
            (small_card(self.tr, entry.card, look=Look(band=f"{entry.count}×" if entry.count else "")), SMALL_WIDTH)
            for entry in entries[: across * down]
        ]
        gap = [BLANK] * (height - _ABOUT_ROWS >= down * (SMALL_HEIGHT + 1) - 1)
        for start in range(0, len(faces), across):
            lines += [*beside(*faces[start : start + across]), *gap]
        return lines[:height]

    def on_option_list_option_highlighted(self) -> None:
        self._preview.redraw()

    def on_resize(self) -> None:
        self.call_after_refresh(self.redraw)

    def _new(self) -> None:
        tr = self.tr
        self.ask_for_name(
            tr("My deck"), lambda name: deck_text(tr, name, None, self.shelf.schema(tr)).encode(), self._open
        )

    def _open(self, name: str) -> None:
        deck = OpenDeck(self.shelf, name)
        is_set = name in self._shelved and self._shelved[name].is_set
        self.open(EditorScreen(deck) if is_set else BuilderScreen(deck))

    def _open_stock(self, name: str) -> None:
        self.open(BuilderScreen(OpenDeck(self.shelf, name, is_stock=True)))

    def _paste(self, pasted: str = "") -> None:
        async def open_it(name: str) -> None:
            await self._survey()
            self._open(name)

        self.open(PasteScreen(self.shelf, partial(self.call_later, open_it), pasted))

    def on_paste(self, event: events.Paste) -> None:
        path = dragged_path(event.text)
        if self.shelf.reaches_files and path.startswith(("/", "~")) and path.isprintable():
            self.open(builder_for(self.shelf, path))
        else:
            self._paste(event.text)

    def _ask_for_path(self) -> None:
        def accept(path: str) -> None:
            if path:
                self.call_later(lambda: self.open(builder_for(self.shelf, dragged_path(path))))

        self.open(TextDialog(self.tr("A deck's name or path"), "", accept, 1000))

    @property
    def _own_name(self) -> str | None:
        return self._shown[self._menu.highlighted or 0][0] if self._shown else None

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "delete" or self._own_name is not None

    def action_delete(self) -> None:
        tr, name = self.tr, self._own_name
        assert name

        def delete() -> None:
            with self.attempting():
                self.shelf.delete(name)
            self.catch_up()

        items = [Item(tr("Keep it"), lambda: None), Item(tr("Delete it for good"), delete)]
        self.open(ChoiceDialog(name, "", items))
