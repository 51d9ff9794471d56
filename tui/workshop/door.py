"""The workshop's door: the stock and saved decks, and making a new one."""

from collections.abc import Callable
from functools import partial

from kostlivec.rules.duel.cards import Deck
from kostlivec.rules.duel.deckfile.stock import FIRST_DECK, stock_decks
from kostlivec.tui.duel.deck_files import saved_decks
from kostlivec.tui.screens.local import LocalPage
from kostlivec.tui.widgets.choices import Choice, Choices
from kostlivec.tui.widgets.dialogs import TextQuestion
from kostlivec.tui.widgets.keys import Key
from kostlivec.tui.widgets.lines import Line, Piece, Span
from kostlivec.tui.widgets.page import Page
from kostlivec.tui.workshop.folder import FolderShelf
from kostlivec.tui.workshop.new_deck import deck_text
from kostlivec.tui.workshop.shelf import Refused


def ask_for_new_deck(page: Page, model: Deck, then: Callable[[str], object]) -> Page:
    """`then` is given the new file's path, once the question has closed."""

    def write(name: str) -> str | None:
        try:
            FolderShelf().create(name, deck_text(page.tr, name, model, None).encode())
            page.call_later(then, name)
        except Refused as fault:
            return fault.text(page.tr)
        return None

    return TextQuestion(page.tr("A name for your deck"), "", write, 60)


class ShelfScreen(LocalPage):
    def __init__(self) -> None:
        super().__init__()
        self._choices = Choices(self._rows, numbered=False)
        self._saved = saved_decks()

    def catch_up(self) -> None:
        self._saved = saved_decks()

    def _rows(self) -> list[Choice]:
        tr = self.tr
        about_stock = tr("A stock deck. Look at it, try it, or copy it to make your own.")
        return [
            Choice(
                Span(tr("Make a new deck"), "title"), self._new, about=tr("A commented file to change as you like.")
            ),
            Choice(tr("Open a file"), self._ask_for_path, about=tr("A deck that is kept somewhere else.")),
            *(Choice(name, partial(self._open, str(path)), about=str(path)) for name, path in self._saved.items()),
            *(
                Choice(
                    deck.name.in_language(tr.language), partial(self._open, name), Span(name, "dim"), about=about_stock
                )
                for name, deck in stock_decks().items()
            ),
        ]

    def _open(self, name: str) -> None:
        from kostlivec.tui.workshop.bench import WorkshopScreen

        self.open(WorkshopScreen(name))

    def _new(self) -> None:
        self.open(ask_for_new_deck(self, stock_decks()[FIRST_DECK], self._open))

    def _ask_for_path(self) -> None:
        def accept(path: str) -> None:
            if path:
                self.call_later(self._open, path)

        self.open(TextQuestion(self.tr("A deck's name or path"), "", accept, 1000))

    def headline(self) -> tuple[Piece, Piece]:
        return self.tr("Deck workshop"), ""

    def keys(self) -> list[Key]:
        return self._choices.keys(self.tr)

    def draw(self, width: int, height: int) -> list[Line]:
        return self._choices.draw_boxed(width, height)
