"""How bots draft: by a packet's own worth, and by what it does for the deck so far."""

from collections.abc import Callable, Sequence
from random import Random

from kostlivec.rules.duel.cards import Card, Deck
from kostlivec.rules.duel.graveyard import Packet, with_packet
from kostlivec.rules.duel.moves import Pick
from kostlivec.rules.duel.view import View
from kostlivec.rules.game import Bot, Move

_NOTICED = {"random": 1, "easy": 2}
_SOUND_DECK: tuple[tuple[Callable[[Card], bool], float, float], ...] = (
    (lambda card: card.kind == "heavy", 0.45, 0.3),
    (lambda card: card.is_bone and "trunk" in card.tags, 0.2, 0.15),
    (lambda card: card.is_leg, 0.2, 0.15),
    (lambda card: card.is_head, 0.25, 0.1),
)
"""Each sort of card, its share of a sound deck, and the cost of the square of the copies too many or too few."""
_HANDS_FOR_AN_ITEM, _IDLE_ITEM_COST = 2, 0.5


def lopsidedness(deck: Deck) -> float:
    """About how many games in a hundred a deck loses by its make-up alone."""
    cards = [deck.cards[card] for card in deck.card_ids]
    items, hands = sum(card.kind == "item" for card in cards), sum(card.is_hand for card in cards)
    shape = sum(cost * (sum(map(fits, cards)) - share * len(cards)) ** 2 for fits, share, cost in _SOUND_DECK)
    return shape + _IDLE_ITEM_COST * max(0, items - hands / _HANDS_FOR_AN_ITEM) ** 2


def appeal(packet: Packet, deck: Deck) -> float:
    return packet.worth - lopsidedness(with_packet(deck, packet))


def drafting(level: str, duellist: Bot[View]) -> Bot[View]:
    """A bot that also picks packets. A weaker one overlooks some of the row."""

    def bot(view: View, moves: Sequence[Move], rng: Random) -> Move:
        if not (dig := view.turn.dig):
            return duellist(view, moves, rng)
        noticed = rng.sample(dig.open_packets, _NOTICED.get(level, len(moves)))
        return Pick(max(noticed, key=lambda packet: appeal(packet, view.setup.decks[view.actor])).id)

    return bot
