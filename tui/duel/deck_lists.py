"""Both players' deck lists and discard piles, which are public."""

from collections.abc import Sequence
from functools import partial
from typing import ClassVar

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Container, Vertical
from textual.content import Content

from kostlivec.rules.duel.cards import Deck
from kostlivec.rules.duel.deckfile.stock import unfairness
from kostlivec.tui.duel.card_list import by_kind, card_in_full, card_item
from kostlivec.tui.duel.wording.decks import size_text
from kostlivec.tui.locale import later
from kostlivec.tui.widgets.canvas import Canvas
from kostlivec.tui.widgets.content import Piece, player_style, shorten, spread, text
from kostlivec.tui.widgets.footer import Footer, TitleBar
from kostlivec.tui.widgets.menu import Item, Menu
from kostlivec.tui.widgets.screen import BaseScreen
from kostlivec.tui.widgets.theme import styles_beside


class DeckListsScreen(BaseScreen):
    DEFAULT_CSS = styles_beside(__file__)
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("right,left,tab", "other", later("other deck"), key_display="←→", priority=True),
        Binding("d,enter", "back", priority=True),
    ]
    game = "duel"

    def __init__(
        self,
        names: Sequence[str],
        decks: Sequence[Deck],
        discards: Sequence[Sequence[str]] = ((), ()),
        *,
        are_brought: bool = True,
    ) -> None:
        """Only decks that the players bring are called fair or not, and none that a draft, night or puzzle deals."""
        super().__init__()
        self._are_brought = are_brought
        self._names, self._decks, self._discards = names, decks, discards
        self._entries = [by_kind(deck.entries) for deck in decks]
        self._menus = [Menu(partial(self._items, seat), numbered=False) for seat in range(len(decks))]
        self._card = Canvas(self._draw_card, id="card")
        self._seat = 0

    def compose(self) -> ComposeResult:
        yield TitleBar()
        with Container(id="lists"):
            for seat, menu in enumerate(self._menus):
                yield Vertical(Canvas(partial(self._draw_title, seat)), menu, classes="-other" if seat else "")
        yield self._card
        yield Footer()

    def heading(self) -> tuple[Piece, Piece]:
        return self.tr("Deck lists"), ""

    def _items(self, seat: int) -> list[Item]:
        tr, width = self.tr, self._menus[seat].size.width or self.app.size.width
        gone = [self._discards[seat].count(entry.card.id) for entry in self._entries[seat]]
        return [
            card_item(tr, entry.card, entry.count, width, tr("{n} discarded", n=n) if n else "")
            for entry, n in zip(self._entries[seat], gone, strict=True)
        ]

    def _draw_title(self, seat: int, width: int, height: int) -> list[Content]:
        tr, deck = self.tr, self._decks[seat]
        name = text(shorten(self._names[seat], 14), player_style(seat))
        title = Content(": ").join(filter(None, (name, text(deck.name.in_language(tr.language)))))
        fairness = text(tr("not a fair deck"), "$bad") if unfairness(deck) else text(tr("a fair deck"), "$good")
        facts = spread(text(size_text(tr, deck), "$muted"), fairness if self._are_brought else "", width)
        return [shorten(text(title, "bold"), width), facts]

    def _draw_card(self, width: int, height: int) -> Sequence[Content]:
        entry = self._entries[self._seat][self._menus[self._seat].highlighted or 0]
        return card_in_full(self.tr, entry.card, width, min(height, 20), self._decks[self._seat].cards)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "other" or len(self._decks) > 1

    def action_other(self) -> None:
        self._turn_to((self._seat + 1) % len(self._decks))
        self.set_focus(self._menus[self._seat])

    def _turn_to(self, seat: int) -> None:
        self._seat = seat
        for number, column in enumerate(self.query("#lists > Vertical")):
            column.set_class(number != seat, "-other")
        self._card.redraw()

    def on_descendant_focus(self, event: events.DescendantFocus) -> None:
        self._turn_to(next((seat for seat, menu in enumerate(self._menus) if menu is event.widget), self._seat))

    def on_option_list_option_highlighted(self) -> None:
        self._card.redraw()

    def on_resize(self) -> None:
        self.call_after_refresh(self.redraw)
