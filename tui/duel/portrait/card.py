"""One card's picture as text, for a card's close-up and for printing."""

from kostlivec.rules.duel.cards import Card
from kostlivec.tui.duel.portrait.roles import sprite_of


def card_picture(card: Card) -> str:
    """Its own picture, or the default for its kind and tags. Never empty; at most 16 columns by 8 lines."""
    return str(sprite_of(card))
