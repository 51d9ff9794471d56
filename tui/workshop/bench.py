"""The layout that the builder and the sandbox share: the catalogue, a list, one card in full, and a summary."""

from collections.abc import Mapping, Sequence
from typing import ClassVar, NamedTuple

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Container
from textual.content import Content

from kostlivec.rules.duel.cards import Card
from kostlivec.tui.duel.card_list import card_in_full
from kostlivec.tui.locale import later
from kostlivec.tui.widgets.canvas import Canvas
from kostlivec.tui.widgets.content import Piece, wrap_within
from kostlivec.tui.widgets.footer import Footer, TitleBar
from kostlivec.tui.widgets.menu import Item, Menu
from kostlivec.tui.widgets.screen import ShownKey
from kostlivec.tui.widgets.theme import styles_beside
from kostlivec.tui.workshop.browser import Browser
from kostlivec.tui.workshop.catalogue import Offer
from kostlivec.tui.workshop.screen import WorkshopScreen
from kostlivec.tui.workshop.shelf import Shelf


class Row(NamedTuple):
    """One without a card shows its item's `about` instead."""

    item: Item
    card: Card | None = None


class BenchScreen(WorkshopScreen):
    """A narrow window shows the catalogue or the list, whichever has the cursor."""

    DEFAULT_CSS = styles_beside(__file__)
    AUTO_FOCUS = "CardGrid"
    FIRST_KEYS: ClassVar[tuple[str, ...]]
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("plus,equals_sign", "count(1)"),
        Binding("minus,underscore,backspace,delete", "count(-1)", later("remove"), key_display="-"),
        Binding("tab,shift+tab", "other_side", later("list")),
        Binding("slash", "search"),
    ]

    def __init__(self, shelf: Shelf) -> None:
        super().__init__(shelf)
        self.browser = Browser(self.count_of)
        self.menu = Menu(self._items, numbered=False)
        self.known: Mapping[str, Card] = {}
        self._rows: Sequence[Row] = ()
        self._card = Canvas(self._draw_card, id="card")
        self._summary = Canvas(self.draw_summary, id="summary")

    def count_of(self, card: Card) -> int:
        raise NotImplementedError

    def rows(self, width: int) -> Sequence[Row]:
        raise NotImplementedError

    def draw_summary(self, width: int, height: int) -> Sequence[Content]:
        raise NotImplementedError

    def compose(self) -> ComposeResult:
        yield TitleBar()
        yield Container(self.browser, self.menu, self._card, self._summary, id="bench")
        yield Footer()

    def offer(self, offers: Sequence[Offer]) -> None:
        self.known = {offer.card.id: offer.card for offer in offers}
        self.browser.offer(offers)

    def _items(self) -> list[Item]:
        self._rows = self.rows(self.menu.size.width or self.app.size.width)
        return [row.item for row in self._rows]

    @property
    def is_in_list(self) -> bool:
        return self.has_class("-in-list")

    @property
    def card(self) -> Card | None:
        """The one under the cursor."""
        if self.is_in_list:
            return None if self.menu.highlighted is None else self._rows[self.menu.highlighted].card
        return offer.card if (offer := self.browser.grid.current) else None

    def point_at(self, card: Card) -> None:
        """The list shows the card that has just changed."""
        self.menu.reload()
        if found := [number for number, row in enumerate(self._rows) if row.card and row.card.id == card.id]:
            self.menu.highlighted = found[0]

    def _draw_card(self, width: int, height: int) -> Sequence[Content]:
        if card := self.card:
            return card_in_full(self.tr, card, width, height, self.known)
        about: Piece = self.menu.current.about if self.is_in_list and self.menu.current else ""
        return wrap_within(about, width, height)

    def shown_keys(self) -> list[ShownKey]:
        """A search has no use for the screen's other keys. A narrow footer keeps to those that nobody would guess."""
        keys = super().shown_keys()
        if self.browser.is_searching:
            return [key for key in keys if key.name in ("enter", "escape", "f1")]
        if self.has_class("-narrow"):
            first = [key for name in self.FIRST_KEYS for key in keys if key.name == name]
            return [*first, *(key for key in keys if key not in first)]
        return keys

    def describe_action(self, action: str) -> str | None:
        return self.tr("cards") if action == "other_side" and self.is_in_list else None

    def action_other_side(self) -> None:
        self.turn_to(in_list=not self.is_in_list)

    def turn_to(self, *, in_list: bool) -> None:
        self.set_class(in_list, "-in-list")
        self.set_focus(self.menu if in_list else self.browser.grid)

    def action_search(self) -> None:
        self.turn_to(in_list=False)
        self.browser.action_search()

    def on_descendant_focus(self, event: events.DescendantFocus) -> None:
        self.set_class(self.focused is self.menu, "-in-list")
        self.redraw()
        self.call_after_refresh(self.redraw)  # A narrow window's list has only then been given its width.

    def on_resize(self) -> None:
        self.call_after_refresh(self.redraw)

    def on_card_grid_moved(self) -> None:
        self._card.redraw()

    def on_option_list_option_highlighted(self) -> None:
        self._card.redraw()
