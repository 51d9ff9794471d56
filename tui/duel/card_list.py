"""A deck's cards as a list, with the highlighted one in close-up."""

from collections.abc import Sequence

from kostlivec.rules.duel.cards import Card, Deck, Entry
from kostlivec.rules.duel.deckfile.fields import KINDS
from kostlivec.rules.duel.deckfile.stock import origin
from kostlivec.tui.duel.widgets.card_face import gist
from kostlivec.tui.duel.wording.cards import card_name
from kostlivec.tui.locale import Translator
from kostlivec.tui.widgets.choices import Choice
from kostlivec.tui.widgets.lines import Span, row, shorten, text_width


def by_kind(deck: Deck) -> list[Entry]:
    return sorted(deck.entries, key=lambda entry: KINDS.index(entry.card.kind))


def card_row(tr: Translator, card: Card, count: int, width: int, discard: Sequence[str] = ()) -> Choice:
    """`width` is that of the list."""
    marks = {"new": [tr("NEW")], "changed": [tr("CHANGED")], "stock": []}[origin(card)]
    if gone := discard.count(card.id):
        marks.append(tr("{n} discarded", n=gone))
    mark = ", ".join(marks)
    name = shorten(card_name(tr, card), width - 9 - max(10, text_width(mark)))
    label = row(f"{count:>2}× ", Span(name, "magic" if card.kind == "spell" else "bold"))
    value = Span(mark, "bad") if mark else Span(gist(tr, card, width - text_width(name) - 10), "dim")
    return Choice(label, lambda: None, value)
