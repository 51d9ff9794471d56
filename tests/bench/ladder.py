"""The bots of both games against each other. In the duel, every ordered pair of the expansion's decks plays alike.

Run: python tests/bench/ladder.py [GAMES-A-PAIR-OF-DECKS-FOR-THE-HARD-BOT] [SEED]
"""

import sys
import time
from itertools import product

from duels import NEW, in_parallel, pair_of
from report import finish, report

from kostlivec.rules.dice.view import DiceSetup
from kostlivec.rules.duel.view import DuelSetup
from kostlivec.rules.simulate import confidence_interval, play_games


def duel(levels, names, games, seed):
    setup = DuelSetup(players=tuple(f"bot:{level}" for level in levels), lives=15, decks=pair_of(*names))
    began = time.process_time()
    return play_games("duel", setup, seed, range(games)), time.process_time() - began


def dice(levels, games, seed):
    setup = DiceSetup(players=tuple(f"bot:{level}" for level in levels), lives=30)
    return play_games("dice", setup, seed, range(games))


def described(tally):
    low, high = confidence_interval(tally.wins[0], tally.games)
    return f"{tally.wins[0] / tally.games:.1%} ({low:.1%}-{high:.1%}) of {tally.games}"


def main(hard_games=2, seed=4051):
    rungs = [("normal", "random"), ("normal", "easy"), ("hard", "normal")]
    pairs = list(product(NEW, repeat=2))
    for levels, games, least in zip(rungs, (6, 10, hard_games), (0.9, 0.65, 0.7), strict=True):
        jobs = [(levels, pair, games, seed + number) for number, pair in enumerate(pairs)]
        tallies, seconds = zip(*in_parallel(duel, jobs), strict=True)
        total = sum(tallies[1:], tallies[0])
        met = total.wins[0] >= least * total.games
        report(f"duel: {' against '.join(levels)}", described(total), f"{least:.0%}", met)
    rounds = sum(length * count for length, count in total.rounds.items())
    print(f"The hard bot thinks {sum(seconds) / rounds:.2f} s a turn. Damaging attacks: {dict(total.attacks)}")
    for levels, tally in zip(rungs, in_parallel(dice, [(each, 10_000, seed) for each in rungs]), strict=True):
        print(f"dice: {' against '.join(levels)}: {described(tally)}", flush=True)
    finish()


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
