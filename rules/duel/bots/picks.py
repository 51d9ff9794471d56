"""How bots draft: by a packet's own worth, and by what it does for the deck so far."""

from collections.abc import Sequence
from random import Random

from kostlivec.rules.duel.cards import Deck
from kostlivec.rules.duel.graveyard import Packet
from kostlivec.rules.duel.moves import Pick
from kostlivec.rules.duel.view import View
from kostlivec.rules.game import Bot, Move

_NOTICED = {"random": 1, "easy": 2}


def appeal(packet: Packet, deck: Deck) -> float:
    return packet.worth


def drafting(level: str, duellist: Bot[View]) -> Bot[View]:
    """A bot that also picks packets. A weaker one overlooks some of the row."""

    def bot(view: View, moves: Sequence[Move], rng: Random) -> Move:
        if not (dig := view.turn.dig):
            return duellist(view, moves, rng)
        noticed = rng.sample(dig.open_packets, _NOTICED.get(level, len(moves)))
        return Pick(max(noticed, key=lambda packet: appeal(packet, view.setup.decks[view.actor])).id)

    return bot
