"""Skeletons grown by bots in real games."""

from random import Random

from kostlivec.rules.duel.deckfile.stock import stock_decks
from kostlivec.rules.duel.view import DuelSetup
from kostlivec.rules.game import CHANCE
from kostlivec.rules.games import game_named
from kostlivec.rules.match import Match


def bot_duel(seed: int, level: str = "normal") -> Match:
    """A whole game between two stock decks."""
    game, rng = game_named("duel"), Random(seed)
    first, second = rng.sample(list(stock_decks().values()), 2)
    match = Match(game, DuelSetup(players=("Red", "Blue"), lives=15, decks=(first, second)))
    while not match.outcome:
        state = match.state
        if state.actor == CHANCE:
            match.push(game.draw_chance(state, rng))
        else:
            match.push(game.bot(level)(game.view(state, state.actor), game.legal_moves(state), rng))
    return match
