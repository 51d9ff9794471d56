"""A deck as A4 pages: cards, a piece for each part, and the rules."""

from importlib.resources import files
from math import cos, pi, sin, sqrt

import jinja2

from kostlivec.rules.duel.cards import Card, Deck
from kostlivec.tui.duel.portrait.card import card_picture
from kostlivec.tui.duel.wording.cards import card_name, figure_texts, kind_text, rule_texts
from kostlivec.tui.duel.wording.manual import manual
from kostlivec.tui.locale import Translator
from kostlivec.tui.terminal.text import harmless

_MOST_MARKS = 16
_ROOMY_LETTERS = 260
"""A card with more text than this gets smaller type."""


def _joint_places(card: Card) -> list[tuple[float, float]]:
    """Around a piece's edge, in per cent of its size. The first is at the top, or at a head's neck."""
    count, down = min(card.joints, _MOST_MARKS), 1 if card.is_head else -1
    ways = [(sin(2 * pi * n / count), down * cos(2 * pi * n / count)) for n in range(count)]
    return [(round(50 + 44 * x / (edge := max(abs(x), abs(y))), 1), round(50 + 44 * y / edge, 1)) for x, y in ways]


def _face(tr: Translator, card: Card, deck: Deck) -> dict[str, object]:
    name, flavour = harmless(card_name(tr, card)), harmless(" ".join(card.text.in_language(tr.language).split()))
    kind, rules = harmless(kind_text(tr, card)), list(map(harmless, rule_texts(tr, card, deck.cards)))
    letters = 2 * len(name) + len(kind) + len(flavour) + sum(map(len, rules))
    return {
        "name": name,
        "kind": card.kind,
        "kind_text": kind,
        "picture": card_picture(card),
        "figures": figure_texts(tr, card),
        "rules": rules,
        "flavour": flavour,
        "joints": _joint_places(card),
        "scale": round(min(1.0, sqrt(_ROOMY_LETTERS / letters)), 2),
        "name_scale": round(min(1.0, sqrt(36 / len(name))), 2),
    }


def sheets_html(tr: Translator, deck: Deck) -> str:
    faces = {card.id: _face(tr, card, deck) for card in deck.cards.values()}
    environment = jinja2.Environment(autoescape=True, trim_blocks=True, lstrip_blocks=True)
    template = environment.from_string((files(__package__) / "sheets.html").read_text("utf-8"))
    return template.render(
        language=tr.language,
        title=harmless(deck.name.in_language(tr.language)),
        cards=[faces[card] for card in deck.card_ids],
        pieces=[faces[card] for card in deck.card_ids if deck.cards[card].kind != "spell"],
        manual=manual(tr),
        rulings=tr("Our rulings"),
        house_rules=tr("House rules, off unless chosen"),
        about_pieces=tr(
            "Pieces: when you play a part, lay its piece on the table. Link bones green mark to green mark."
        ),
    )
