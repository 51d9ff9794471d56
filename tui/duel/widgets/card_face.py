"""A card at three sizes: a line in the hand, a paragraph, and a close-up with its picture."""

from kostlivec.rules.duel.cards import Card
from kostlivec.tui.duel.portrait.card import card_picture
from kostlivec.tui.duel.wording.cards import Known, card_name, figure_texts, kind_text, label_text, rule_texts
from kostlivec.tui.locale import Translator, later
from kostlivec.tui.widgets.lines import Line, Span, beside, centred, row, text_width, wrap

SHORT_KINDS = {
    "heavy": later("heavy"),
    "fragile": later("fragile"),
    "accessory": later("accessory"),
    "item": later("item"),
    "spell": later("spell"),
}
SHORT_STATS = {
    "attack": later("att {n}"),
    "defence": later("def {n}"),
    "side_defence": later("side {n}"),
    "front": later("front {n}"),
    "back": later("back {n}"),
    "legs": later("legs {n}"),
    "weight": later("wt {n}"),
}
_PICTURE_WIDTH = 18


def joints_mark(count: int) -> str:
    return "○" * count if count <= 3 else f"○{count}"


def short_figures(tr: Translator, card: Card) -> list[str]:
    """What it adds while it is on the table. A star marks what has a condition."""
    texts = []
    for stat, message in SHORT_STATS.items():
        boosts = [effect for effect in card.effects if effect.when == "always" and effect.stat == stat]
        if amount := getattr(card, stat, 0) + sum(effect.amount for effect in boosts):
            star = "*" if any(effect.needs or effect.unless or effect.per for effect in boosts) else ""
            texts.append(tr(message, n=amount).replace("-", "−") + star)
    return texts


def gist(tr: Translator, card: Card, width: int) -> str:
    """Its kind, then as much as fits of what matters most."""
    roles = [label_text(tr, tag) for tag in ("head", "leg", "hand") if card.is_bone and tag in card.tags]
    text = tr(SHORT_KINDS[card.kind])
    for more in (*roles, joints_mark(card.joints), *short_figures(tr, card)):
        if more and text_width(f"{text} {more}") <= width:
            text += f" {more}"
    return text


def card_text(tr: Translator, card: Card, known: Known = None) -> Line:
    figures = ", ".join([kind_text(tr, card), *figure_texts(tr, card)])
    rules = [Span(f" {text}", "magic" if card.effects else "") for text in rule_texts(tr, card, known)]
    return row(Span(f"{card_name(tr, card)}:", "bold"), f" {figures}.", *rules)


def flavour(tr: Translator, card: Card) -> Line:
    text = " ".join(card.text.in_language(tr.language).split())
    return [Span(text, "dim")] if text else []


def close_up(tr: Translator, card: Card, width: int, known: Known = None, more: Line | None = None) -> list[Line]:
    picture = centred([[Span(line)] for line in card_picture(card).splitlines()], _PICTURE_WIDTH)
    room = width - _PICTURE_WIDTH - 2
    paragraphs = filter(None, (card_text(tr, card, known), more, flavour(tr, card)))
    return beside((picture, _PICTURE_WIDTH), ([line for p in paragraphs for line in wrap(p, room)], room))
