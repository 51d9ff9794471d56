"""The catalogue laid out as cards, under a search field and its filters."""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import partial
from typing import ClassVar

from textual import events, getters
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Vertical
from textual.content import Content
from textual.message import Message
from textual.widgets import Input

from kostlivec.rules.duel.cards import Card
from kostlivec.tui.duel.widgets.card import SMALL_HEIGHT, SMALL_WIDTH, Look, small_card
from kostlivec.tui.locale import later
from kostlivec.tui.widgets.app import KostlivecApp
from kostlivec.tui.widgets.canvas import Canvas
from kostlivec.tui.widgets.content import BLANK, beside, centred, clickable, padded, shorten, spread, text, wrap
from kostlivec.tui.widgets.dialog import ChoiceDialog, TextField
from kostlivec.tui.widgets.menu import Item
from kostlivec.tui.workshop.catalogue import FILTERS, Filter, Offer, matching, traits

_ROOMY_WIDTH, _ROOMY_ACROSS = 12, 5
"""Cards are wide enough for their whole names, once that many of them fit side by side."""


class CardGrid(Canvas, can_focus=True):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter,space", "screen.count(1)", later("add")),
        Binding("right", "step(1)"),
        Binding("left", "step(-1)"),
        Binding("down", "row(1)"),
        Binding("up", "row(-1)"),
        Binding("pagedown", "page(1)"),
        Binding("pageup", "page(-1)"),
        Binding("home", "step(-99999)"),
        Binding("end", "step(99999)"),
    ]

    class Moved(Message, bubble=False):
        pass

    def __init__(self, count_of: Callable[[Card], int]) -> None:
        super().__init__()
        self.offers: Sequence[Offer] = ()
        self.cursor = 0
        self._count_of = count_of
        self._top = 0

    @property
    def current(self) -> Offer | None:
        return self.offers[self.cursor] if self.offers else None

    @property
    def _across(self) -> int:
        least = _ROOMY_WIDTH if self.size.width >= _ROOMY_ACROSS * (_ROOMY_WIDTH + 1) else SMALL_WIDTH
        return max(1, self.size.width // (least + 1))

    @property
    def _down(self) -> int:
        return max(1, self.size.height // SMALL_HEIGHT)

    def draw(self, width: int, height: int) -> Sequence[Content]:
        if not self.offers:
            return centred(wrap(text(self.tr("No card fits. Esc shows them all."), "$muted"), width), width, height)
        across, down, row = self._across, self._down, self.cursor // self._across
        rows = -(-len(self.offers) // across)
        self._top = max(0, row - down + 1, min(self._top, row, rows - down))
        card_width, gap = width // across - 1, [BLANK] * (height >= down * (SMALL_HEIGHT + 1) - 1)
        lines: list[Content] = []
        for start in range(self._top * across, min(len(self.offers), (self._top + down) * across), across):
            numbers = range(start, min(len(self.offers), start + across))
            lines += [*beside(*((self._face(number, card_width), card_width) for number in numbers)), *gap]
        thumb = range(height * self._top // rows, -(-height * (self._top + down) // rows))
        bar = [text("┃", "$muted") if y in thumb else text("│", "$panel") for y in range(height * (rows > down))]
        return beside((padded(lines[:height], height), width - 1), (bar, 1), gap="")

    def _face(self, number: int, width: int) -> list[Content]:
        card = self.offers[number].card
        count = self._count_of(card)
        is_here = number == self.cursor and not self.screen.has_class("-in-list")
        look = Look(chosen=is_here, lifted=bool(count), band=self.tr("■ have {n}", n=count) if count else "")
        return [clickable(line, f"click({number})") for line in small_card(self.tr, card, width, look)]

    def go_to(self, cursor: int) -> None:
        self.cursor = max(0, min(len(self.offers) - 1, cursor))
        self.redraw()
        self.screen.post_message(self.Moved())

    def action_step(self, step: int) -> None:
        self.go_to(self.cursor + step)

    def action_row(self, step: int) -> None:
        if 0 <= self.cursor // self._across + step <= (len(self.offers) - 1) // self._across:
            self.go_to(self.cursor + step * self._across)

    def action_page(self, step: int) -> None:
        self._top += step * self._down
        self.go_to(self.cursor + step * self._across * self._down)

    async def action_click(self, number: int) -> None:
        if number == self.cursor:
            await self.run_action("screen.count(1)")
        self.go_to(number)


class Search(TextField):
    BINDINGS: ClassVar[list[BindingType]] = [Binding("down,tab", "submit")]

    def on_key(self, event: events.Key) -> None:
        """A plus is no part of a name: it adds the card that was found."""
        if event.character == "+":
            event.stop().prevent_default()
            self.screen.set_focus(self.screen.query_one(CardGrid))
            self.call_later(self.run_action, "screen.count(1)")


class Browser(Vertical):
    DEFAULT_CSS = """
    Browser > Search { display: none; width: 1fr; }
    Browser > #filters { height: 1; }
    Browser.-searching > Search { display: block; }
    Browser.-searching > #filters { display: none; }
    """
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("slash,ctrl+f", "search"),
        *(Binding(str(number), f"filter({by!r})") for number, by in enumerate(FILTERS, 1)),
        Binding("escape", "clear", later("all cards")),
    ]

    app = getters.app(KostlivecApp)

    def __init__(self, count_of: Callable[[Card], int]) -> None:
        super().__init__()
        self.grid = CardGrid(count_of)
        self._offers: Sequence[Offer] = ()
        self._search = Search(most=40)
        self._filters = Canvas(self._draw_filters, id="filters")
        self._chosen: dict[Filter, str] = {}

    def compose(self) -> ComposeResult:
        yield from (self._search, self._filters, self.grid)

    @property
    def is_searching(self) -> bool:
        return self.screen.focused is self._search

    def offer(self, offers: Sequence[Offer]) -> None:
        """The cursor stays on its card."""
        if offers != self._offers:
            self._offers, current = offers, self.grid.current
            self._sift()
            if current:
                self.show(current.card)

    def show(self, card: Card) -> None:
        self.grid.go_to(next((n for n, offer in enumerate(self.grid.offers) if offer.card.id == card.id), 0))

    def _sift(self) -> None:
        self.grid.offers = matching(self.app.tr, self._offers, self._search.value, self._chosen)
        self.grid.go_to(0)
        self._filters.redraw()

    def _draw_filters(self, width: int, height: int) -> list[Content]:
        tr = self.app.tr
        entries = [("/", self._search.value, tr("search"), "search")]
        entries += [
            (str(number), self._chosen.get(by, ""), tr(word), f"filter({by!r})")
            for number, (by, word) in enumerate(FILTERS.items(), 1)
        ]
        set_count = sum(bool(value) for _, value, _, _ in entries)
        room = (width - 20 - sum(len(word) for _, value, word, _ in entries if not value)) // max(1, set_count)
        pieces = [
            clickable(
                Content.assemble(
                    (f"{key} ", "$accent"), text(shorten(value, room), "bold underline") if value else (word, "$muted")
                ),
                action,
            )
            for key, value, word, action in entries
        ]
        line, found = Content("  ").join(pieces), text(str(len(self.grid.offers)), "$muted")
        return [spread(line, found if line.cell_length + 5 < width else "", width - 1)]

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "clear" or bool(self._chosen or self._search.value or self.is_searching)

    def action_search(self) -> None:
        self._search.placeholder = self.app.tr("a name, or words of its rules")
        self.add_class("-searching")
        self.screen.set_focus(self._search)
        self._search.select_all()

    def on_input_changed(self) -> None:
        self._sift()

    def on_input_submitted(self, event: Input.Submitted) -> None:
        self.screen.set_focus(self.grid)

    def on_input_blurred(self) -> None:
        self.remove_class("-searching")

    def action_clear(self) -> None:
        current, self._chosen = self.grid.current, {}
        with self._search.prevent(Input.Changed):
            self._search.value = ""
        self._sift()
        if current:
            self.show(current.card)
        self.screen.set_focus(self.grid)

    def action_filter(self, by: Filter) -> None:
        tr = self.app.tr
        others = {other: value for other, value in self._chosen.items() if other != by}
        among = matching(tr, self._offers, self._search.value, others)
        counts = Counter(value for offer in among for value in sorted(traits(tr, offer, by)))
        values = sorted(counts, key=lambda value: -counts[value]) if by in ("tag", "effect") else list(counts)
        items = [Item(tr("any"), partial(self._choose, others), str(len(among)))]
        items += [Item(value, partial(self._choose, others | {by: value}), str(counts[value])) for value in values]
        cursor = values.index(self._chosen[by]) + 1 if self._chosen.get(by) in values else 0
        self.app.push_screen(ChoiceDialog(tr(FILTERS[by]).capitalize(), "", items, cursor))

    def _choose(self, chosen: dict[Filter, str]) -> None:
        self._chosen = chosen
        self._sift()
