"""Choosing the card to bury."""

from collections.abc import Callable, Sequence
from functools import partial

from textual.app import ComposeResult
from textual.content import Content

from kostlivec.rules.duel.cards import Card, Entry
from kostlivec.rules.duel.night.course import Burial, Dig, Night
from kostlivec.tui.duel.card_list import by_kind, card_in_full
from kostlivec.tui.duel.widgets.card import (
    kind_colour,
)
from kostlivec.tui.duel.wording.cards import card_name
from kostlivec.tui.duel.wording.decks import size_text
from kostlivec.tui.duel.wording.gist import card_gist
from kostlivec.tui.screens.night.base import GraveyardScreen
from kostlivec.tui.widgets.canvas import Canvas
from kostlivec.tui.widgets.content import (
    Piece,
    text,
)
from kostlivec.tui.widgets.footer import Footer, TitleBar
from kostlivec.tui.widgets.menu import Item, Menu
from kostlivec.tui.widgets.theme import styles_beside


class BurialScreen(GraveyardScreen):
    DEFAULT_CSS = styles_beside(__file__)

    def __init__(self, night: Night, bury: Callable[[Dig], None]) -> None:
        super().__init__()
        self._deck, self._bury = night.deck, bury
        allowed = {burial.card for burial in night.burials()}
        self._entries = by_kind(entry for entry in night.deck.entries if entry.card.id in allowed)
        self._menu = Menu(lambda: list(map(self._item, self._entries)), numbered=False)
        self._card = Canvas(self._draw_card, id="card")

    def compose(self) -> ComposeResult:
        yield from (TitleBar(), self._menu, self._card, Footer())

    def heading(self) -> tuple[Piece, Piece]:
        return self.tr("Bury every copy of a card"), size_text(self.tr, self._deck)

    def _item(self, entry: Entry) -> Item:
        name = text(card_name(self.tr, entry.card), kind_colour(entry.card))
        gist = text(card_gist(self.tr, entry.card, 14), "$muted")
        return Item(text(f"{entry.count:>2}× ") + name, partial(self._choose, entry.card), gist)

    def _choose(self, card: Card) -> None:
        self.close()
        self._bury(Burial(card.id))

    def _draw_card(self, width: int, height: int) -> Sequence[Content]:
        card = self._entries[self._menu.highlighted or 0].card
        return card_in_full(self.tr, card, width, height, self._deck.cards)

    def on_option_list_option_highlighted(self) -> None:
        self._card.redraw()
