"""Both players' deck lists and discard piles, which are public."""

from collections.abc import Sequence
from functools import partial

from kostlivec.rules.duel.cards import Deck
from kostlivec.rules.duel.deckfile.stock import unfairness
from kostlivec.tui.duel.card_list import by_kind, card_row
from kostlivec.tui.duel.widgets.card_face import close_up
from kostlivec.tui.widgets.choices import Choice, Choices
from kostlivec.tui.widgets.keys import Key
from kostlivec.tui.widgets.lines import (
    Line,
    Piece,
    Span,
    beside,
    clickable,
    inked,
    padded,
    row,
    rule,
    shorten,
)
from kostlivec.tui.widgets.page import Page

_CLOSE_UP = 6


class DeckListsScreen(Page):
    game = "duel"

    def __init__(
        self, names: Sequence[str], decks: Sequence[Deck], discards: Sequence[Sequence[str]] = ((), ())
    ) -> None:
        super().__init__()
        self._names, self._decks, self._discards = names, decks, discards
        self._entries = [by_kind(deck) for deck in decks]
        self._lists = [Choices(partial(self._rows, seat), numbered=False) for seat in range(len(decks))]
        self._made: dict[tuple[int, int], list[Choice]] = {}
        self._seat = 0
        self._half = 38

    def _rows(self, seat: int) -> list[Choice]:
        if (key := (seat, self._half)) not in self._made:
            self._made[key] = [
                card_row(self.tr, entry.card, entry.count, self._half, self._discards[seat])
                for entry in self._entries[seat]
            ]
        return self._made[key]

    def _go_to(self, seat: int) -> None:
        self._seat = seat % len(self._decks)

    def headline(self) -> tuple[Piece, Piece]:
        return self.tr("Deck lists"), ""

    def keys(self) -> list[Key]:
        other = self.tr("other deck") if len(self._decks) > 1 else ""
        return [
            Key("left right tab", other, partial(self._go_to, self._seat + 1), "←→"),
            Key("d enter", "", self.leave),
            *(key for key in self._lists[self._seat].keys(self.tr) if "enter" not in key.names),
        ]

    def draw(self, width: int, height: int) -> list[Line]:
        self._half = (width - 4) // 2
        entry = self._entries[self._seat][self._lists[self._seat].index]
        card = close_up(self.tr, entry.card, width - 2, self._decks[self._seat].cards)
        rows = max(4, height - 3 - max(_CLOSE_UP, len(card)))
        lists = beside(*((self._column(seat, rows), self._half) for seat in range(len(self._decks))), gap="  ")
        return [row(" ", line) for line in (*lists, rule(width - 2), *card)]

    def _column(self, seat: int, rows: int) -> list[Line]:
        tr, deck = self.tr, self._decks[seat]
        lines = self._lists[seat].draw(self._half, rows)
        if seat != self._seat:
            plain = [inked([s._replace(text=s.text.replace("›", " ")) for s in line], "dim") for line in lines]
            lines = [clickable(line, partial(self._go_to, seat)) for line in plain]
        size = tr.plural("{n} card", "{n} cards", len(deck.card_ids))
        fairness = Span(tr("not a fair deck"), "bad") if unfairness(deck) else Span(tr("a fair deck"), "good")
        title = f"{shorten(self._names[seat], 14)}: {deck.name.in_language(tr.language)}"
        return [[Span(title, "bold")], rule(self._half, Span(size, "dim"), fairness), *padded(lines, rows)]
