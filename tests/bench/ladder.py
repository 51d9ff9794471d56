"""The bots of both games against each other. In the duel, every ordered pair of stock decks plays alike.

Run: python tests/bench/ladder.py [GAMES-A-PAIR-OF-DECKS-FOR-THE-HARD-BOT] [SEED]
"""

import sys
import time
from itertools import product
from multiprocessing import Pool

from report import finish, report

from kostlivec.rules.dice.view import DiceSetup
from kostlivec.rules.duel.deckfile.stock import stock_decks
from kostlivec.rules.duel.view import DuelSetup
from kostlivec.rules.simulate import confidence_interval, play_games


def duel(levels, names, games, seed):
    decks = tuple(stock_decks()[name] for name in names)
    setup = DuelSetup(players=tuple(f"bot:{level}" for level in levels), lives=15, decks=decks)
    began = time.process_time()
    return play_games("duel", setup, seed, range(games)), time.process_time() - began


def dice(levels, games, seed):
    setup = DiceSetup(players=tuple(f"bot:{level}" for level in levels), lives=30)
    return play_games("dice", setup, seed, range(games))


def described(tally):
    low, high = confidence_interval(tally.wins[0], tally.games)
    return f"{tally.wins[0] / tally.games:.1%} ({low:.1%}-{high:.1%}) of {tally.games}"


def main(hard_games=8, seed=4051):
    rungs = [("normal", "random"), ("normal", "easy"), ("hard", "normal")]
    pairs = list(product(stock_decks(), repeat=2))
    with Pool() as pool:
        for levels, tally in zip(rungs, pool.starmap(dice, [(r, 10_000, seed) for r in rungs]), strict=True):
            print(f"dice: {' against '.join(levels)}: {described(tally)}", flush=True)
        for levels, games, least in zip(rungs, (200, 200, hard_games), (0.9, 0.65, 0.6), strict=True):
            jobs = [(levels, pair, games, seed + number) for number, pair in enumerate(pairs)]
            tallies, seconds = zip(*pool.starmap(duel, jobs, chunksize=1), strict=True)
            total = sum(tallies[1:], tallies[0])
            met = total.wins[0] >= least * total.games
            report(f"duel: {' against '.join(levels)}", described(total), f"{least:.0%}", met)
    rounds = sum(length * count for length, count in total.rounds.items())
    print(f"The hard bot thinks {sum(seconds) / rounds:.2f} s a turn. Damaging attacks: {dict(total.attacks)}")
    for name in stock_decks():
        own = [tally for pair, tally in zip(pairs, tallies, strict=True) if pair[0] == name]
        print(f"  hard with {name}: {described(sum(own[1:], own[0]))}")
    finish()


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
