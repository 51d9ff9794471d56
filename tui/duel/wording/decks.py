"""What can be said of a whole deck."""

from kostlivec.rules.duel.cards import Deck, Kind
from kostlivec.rules.duel.deckfile.advice import chance_of_a_head
from kostlivec.rules.duel.deckfile.stock import unfairness
from kostlivec.tui.duel.wording.problems import unfairness_text
from kostlivec.tui.locale import Translator, later
from kostlivec.tui.wording.common import percent

KIND_HEADINGS: dict[Kind, str] = {
    "heavy": later("Heavy bones"),
    "fragile": later("Fragile bones"),
    "accessory": later("Accessories"),
    "item": later("Items"),
    "spell": later("Spells"),
}


def size_text(tr: Translator, deck: Deck) -> str:
    return tr.plural("{n} card", "{n} cards", len(deck.card_ids))


def deck_facts(tr: Translator, deck: Deck) -> list[tuple[str, str]]:
    """Labels with their figures."""
    cards = [deck.cards[card] for card in deck.card_ids]
    facts = [(tr(heading), str(sum(card.kind == kind for card in cards))) for kind, heading in KIND_HEADINGS.items()]
    limbs = (sum(c.is_head for c in cards), sum(c.is_leg for c in cards), sum(c.is_hand for c in cards))
    weights = [card.weight for card in cards if card.kind != "spell"] or [0]
    return [
        *facts,
        (tr("Heads, legs, hands"), ", ".join(map(str, limbs))),
        (tr("Weight in all"), str(sum(weights))),
        (tr("Lightest, heaviest"), f"{min(weights)}, {max(weights)}"),
        (tr("A head in the first hand"), percent(tr, chance_of_a_head(deck))),
    ]


def fairness_text(tr: Translator, deck: Deck) -> str:
    why = unfairness(deck)
    return tr("Not a fair deck: {why}.", why=unfairness_text(tr, why)) if why else tr("A fair deck.")
