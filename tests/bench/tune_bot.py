"""Fits the weights of the duel's rule of thumb by self-play, and prints them for `rules/duel/bots/weights.py`.

Each step nudges every weight up or down at random, plays that bot against its mirror image, and moves
towards the winner (SPSA). Usage: python tests/bench/tune_bot.py [PAIRS-OF-GAMES] [SEED]
"""

import sys
from functools import partial
from math import exp
from random import Random

from msgspec.structs import asdict

from kostlivec.rules.duel.bots.normal import normal_bot
from kostlivec.rules.duel.bots.weights import WEIGHTS, Weights
from kostlivec.rules.duel.deckfile.stock import stock_decks
from kostlivec.rules.duel.game import GAME
from kostlivec.rules.duel.view import DuelSetup
from kostlivec.rules.simulate import play_out

NUDGE = 0.5
STEP = 0.02


def bot_with(weights, signs, nudge):
    nudged = Weights(**{name: weight * exp(signs[name] * nudge) for name, weight in weights.items()})
    return partial(normal_bot, weights=nudged)


def main(pairs=10_000, seed=1):
    rng, weights, decks = Random(seed), asdict(WEIGHTS), list(stock_decks().values())
    for pair in range(pairs):
        signs = {name: rng.choice((-1, 1)) for name in weights}
        bots = [bot_with(weights, signs, NUDGE), bot_with(weights, signs, -NUDGE)]
        setup = DuelSetup(
            players=("Red", "Blue"),
            lives=GAME.default_lives,
            house=rng.choice([(), ("fair-opening",)]),
            first=0,
            decks=(rng.choice(decks), rng.choice(decks)),
        )
        deal = rng.random()
        # Both play each side of one deal, so luck mostly cancels.
        one, other = (play_out(GAME, GAME.start(setup), seats, Random(deal))[0] for seats in (bots, bots[::-1]))
        lead = (one.outcome.winner == 0) - (other.outcome.winner == 0)
        step = STEP * (1 - 0.7 * pair / pairs)
        weights = {name: weight * exp(step * lead * signs[name]) for name, weight in weights.items()}
    for name, weight in weights.items():
        print(f"{name}: float = {weight:#.2g}")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
