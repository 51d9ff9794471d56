"""Which of a deck's cards to print, when not all. Each list has one id for each copy."""

from collections import Counter

from kostlivec.rules.duel.cards import Deck
from kostlivec.rules.duel.deckfile.stock import origin


def own_cards(deck: Deck) -> list[str]:
    """Those that a player made or changed."""
    own = {card.id for card in deck.cards.values() if origin(card) != "stock"}
    return [card_id for card_id in deck.card_ids if card_id in own]


def cards_since(deck: Deck, printed: Deck) -> list[str]:
    """Those that the printed deck lacks: new cards, further copies, and every copy of a card that has changed."""
    at_hand = Counter(card_id for card_id in printed.card_ids if printed.cards[card_id] == deck.cards.get(card_id))
    return list((Counter(deck.card_ids) - at_hand).elements())
