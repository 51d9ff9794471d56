"""A card in words. What its effects do is worded from the effects themselves, so it cannot be wrong."""

from kostlivec.rules.duel.cards import Card
from kostlivec.tui.duel.wording.effects import choice_text as choice_text
from kostlivec.tui.duel.wording.effects import effect_text as effect_text
from kostlivec.tui.duel.wording.effects import effect_texts
from kostlivec.tui.duel.wording.labels import FACINGS as FACINGS
from kostlivec.tui.duel.wording.labels import KINDS as KINDS
from kostlivec.tui.duel.wording.labels import STATS as STATS
from kostlivec.tui.duel.wording.labels import Known as Known
from kostlivec.tui.duel.wording.labels import card_name as card_name
from kostlivec.tui.duel.wording.labels import label_text as label_text
from kostlivec.tui.duel.wording.labels import labels_text as labels_text
from kostlivec.tui.locale import Translator, later

_MOMENTS = {
    "own-turn": later("on your turn"),
    "part-played": later("after the opponent plays a part"),
    "attacked": later("when you are attacked"),
    "spell-cast": later("in answer to a spell"),
}


def kind_text(tr: Translator, card: Card) -> str:
    """Its kind and tags: `fragile bone, head`."""
    return ", ".join([tr(KINDS[card.kind]), *(label_text(tr, tag) for tag in card.tags)])


def figure_texts(tr: Translator, card: Card) -> list[str]:
    """Its numbers, but for the zeros: `4 joints`, `weight 1`."""
    texts = [tr.plural("{n} joint", "{n} joints", card.joints)] if card.joints else []
    figures = [(STATS[stat], getattr(card, stat)) for stat in ("weight", "attack", "defence")]
    figures.append((later("side defence"), card.side_defence))
    if card.is_leg:
        figures += [(STATS["carries"], card.carries), (STATS["jumps"], card.jumps)]
    return texts + [f"{tr(name)} {value}".replace(" -", " −") for name, value in figures if value]


def rule_texts(tr: Translator, card: Card, known: Known = None) -> list[str]:
    """Sentences on where or when it is played, and what its effects do."""
    texts = []
    if card.played_on == "enemy":
        texts.append(tr("Goes on the opponent's {bones}.", bones=labels_text(tr, card.attaches_to, known)))
    elif card.kind == "accessory":
        texts.append(tr("Goes on: {bones}.", bones=labels_text(tr, card.attaches_to, known)))
    elif card.hands > 1:
        texts.append(tr.plural("Needs {n} hand.", "Needs {n} hands.", card.hands))
    elif card.kind == "item":
        texts.append(tr("Held by a hand."))
    elif card.cast:
        texts.append(tr("Cast {moments}.", moments=tr(" or ").join(tr(_MOMENTS[moment]) for moment in card.cast)))
    return texts + effect_texts(tr, card, known)


def card_line(tr: Translator, card: Card, known: Known = None) -> str:
    """All that counts of a card but its name, in one line."""
    figures = ", ".join([kind_text(tr, card), *figure_texts(tr, card)])
    return " ".join([f"{figures}.", *rule_texts(tr, card, known)])
