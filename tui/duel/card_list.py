"""A deck's cards as a list, and the highlighted one in full."""

from collections.abc import Iterable, Sequence

from textual.content import Content

from kostlivec.rules.duel.cards import Card, Entry
from kostlivec.rules.duel.deckfile.fields import KINDS
from kostlivec.rules.duel.deckfile.stock import origin
from kostlivec.tui.duel.widgets.card import SMALL_HEIGHT, card_text, close_up, flavour, kind_colour, large_card
from kostlivec.tui.duel.wording.cards import Known, card_name
from kostlivec.tui.locale import Translator
from kostlivec.tui.widgets.content import shorten, text, wrap, wrap_within
from kostlivec.tui.widgets.menu import Item

_ROW_MARGINS = 9
"""The cursor, the count, a gap and the scrollbar."""


def by_kind(entries: Iterable[Entry]) -> list[Entry]:
    return sorted(entries, key=lambda entry: KINDS.index(entry.card.kind))


def card_item(tr: Translator, card: Card, count: int, width: int, note: str = "") -> Item:
    """For a menu of this width. A card that is not as it comes with the game says so."""
    mark = {"new": tr("NEW"), "changed": tr("CHANGED"), "stock": ""}[origin(card)]
    value = Content(" ").join(filter(None, (text(mark, "$bad"), text(note, "$muted"))))
    name = shorten(card_name(tr, card), max(8, width - _ROW_MARGINS - value.cell_length))
    return Item(Content.assemble(f"{count:>2}× ", text(name, kind_colour(card))), lambda: None, value, verb="")


def card_in_full(tr: Translator, card: Card, width: int, height: int, known: Known) -> Sequence[Content]:
    """Upright in a tall box. In a flat one, the picture gives way to the rules."""
    if width < 3 * height:
        return large_card(tr, card, width, height, known)
    words = card_text(tr, card, known)
    if height >= SMALL_HEIGHT and len(wrap(words, width - 11)) <= height:
        return close_up(tr, card, width, height, known)
    lines = wrap_within(words, width, height)
    joke = wrap(flavour(tr, card), width)
    return [*lines, *(joke if len(lines) + len(joke) <= height else ())]
