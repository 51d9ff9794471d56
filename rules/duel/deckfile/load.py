"""The way in for a player's deck."""

from kostlivec.rules.duel.deckfile.decks import Loaded, read_deck
from kostlivec.rules.duel.deckfile.reading import Include
from kostlivec.rules.duel.deckfile.stock import catalogue


def load_deck(data: bytes | str, file: str, include: Include | None = None) -> Loaded:
    """Any bytes give a deck or problems. `file` only labels them. Without `include`, includes are refused."""
    return read_deck(data, file, catalogue(), include)
