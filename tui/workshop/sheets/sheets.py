"""A deck as A4 pages: cards, a piece for each part, life tracks and the rules."""

from collections.abc import Sequence
from importlib.resources import files
from typing import NamedTuple

import jinja2
from rich.cells import cell_len

from kostlivec.rules.duel.cards import Card, Deck
from kostlivec.tui.duel.portrait.pictures import Size, pictures_of
from kostlivec.tui.duel.portrait.sprite import Sprite, drawn
from kostlivec.tui.duel.wording.manual import HOUSE_RULES, manual
from kostlivec.tui.locale import Translator
from kostlivec.tui.terminal.text import harmless
from kostlivec.tui.workshop.sheets.faces import card_face, piece_face
from kostlivec.tui.workshop.sheets.layout import CARD, joint_places, laid_out, piece_size
from kostlivec.tui.workshop.sheets.terms import terms

_EMBLEM = drawn(r"""
     .---.
    ( O o )
 8=. \ ^ / .=8
    '|HHH|'
 8=='     '==8
""")
"""On the back of every card of every deck, so that cards printed at different times cannot be told apart."""


class _Picture(NamedTuple):
    lines: list[tuple[int, str, int]]
    """The column where each starts, its text, and its width."""
    width: int


def _picture(sprite: Sprite) -> _Picture:
    lines = [(len(line) - len(line.lstrip()), line.strip(), cell_len(line.strip())) for line in sprite.lines]
    return _Picture(lines, sprite.width)


def _looks(tr: Translator, card: Card, deck: Deck) -> dict[str, object]:
    sprite = pictures_of(card)[Size.LARGE]
    return {
        "card": card_face(tr, card, deck),
        "piece": piece_face(tr, card, deck),
        "picture": _picture(sprite),
        "mirrored": _picture(sprite.mirrored),
        "joints": joint_places(card),
    }


def sheets_html(tr: Translator, deck: Deck, only: Sequence[str] | None = None, *, backs: bool = True) -> str:
    """The whole kit, or `only` the cards and pieces of those ids, one for each copy."""
    cards = [deck.cards[card_id] for card_id in (deck.card_ids if only is None else only)]
    environment = jinja2.Environment(
        autoescape=True, trim_blocks=True, lstrip_blocks=True, undefined=jinja2.StrictUndefined
    )
    template = environment.from_string((files(__package__) / "sheets.html").read_text("utf-8"))
    return template.render(
        language=tr.language,
        title=harmless(deck.name.in_language(tr.language)),
        looks={card.id: _looks(tr, card, deck) for card in dict.fromkeys(cards)},
        card_sheets=laid_out((card, CARD) for card in cards),
        piece_sheets=laid_out((card, piece_size(card)) for card in cards if card.kind != "spell"),
        backs=backs,
        is_whole=only is None,
        emblem=_picture(_EMBLEM),
        manual=manual(tr, on_paper=True),
        house_rules=[tr(rule) for rule in HOUSE_RULES.values()],
        terms=terms(tr),
        words={
            "cards": tr("Cards. Cut along the lines."),
            "pieces": tr("Pieces. When you play a part, lay its piece down, green mark to green mark."),
            "lives": tr("Life tracks. Keep a coin on your lives."),
            "counters": tr("Counters"),
            "duplex": tr("Print on both sides of A4, flipped on the long edge, at 100%, without headers and footers."),
            "rulings": tr("Our rulings"),
            "house": tr("House rules, off unless chosen"),
            "terms": tr("The words on the cards"),
        },
    )
