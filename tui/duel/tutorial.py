"""The duel's tutorial."""

from importlib.resources import files

from kostlivec.rules.duel.deckfile.load import load_deck
from kostlivec.rules.duel.game import GAME
from kostlivec.rules.duel.moves import Shuffle
from kostlivec.rules.duel.view import DuelSetup
from kostlivec.rules.match import Match

_LIVES = 6


def tutorial_match(players: tuple[str, str]) -> Match:
    deck = load_deck((files("kostlivec.decks") / "tutorial.yaml").read_bytes(), "tutorial.yaml").deck
    assert deck
    setup = DuelSetup(players=players, lives=_LIVES, first=0, decks=(deck, deck))
    return Match(GAME, setup, [Shuffle(0, deck.card_ids), Shuffle(1, deck.card_ids[::-1])])
