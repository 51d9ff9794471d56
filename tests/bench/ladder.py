"""The bots of both games against each other. In the duel, the ordered pairs of the expansion's decks take turns.

Run: python tests/bench/ladder.py [GAMES-OF-THE-HARD-BOT] [SEED]
"""

import sys
import time

from duels import NEW, in_parallel, pair_of
from report import finish, report

from kostlivec.rules.dice.view import DiceSetup
from kostlivec.rules.duel.view import DuelSetup
from kostlivec.rules.simulate import confidence_interval, play_games


def duel(levels, number, seed):
    """One game, and the seconds that it took. Each deck comes round as often as any other, on either side."""
    names = NEW[number % len(NEW)], NEW[(number + number // len(NEW)) % len(NEW)]
    setup = DuelSetup(players=tuple(f"bot:{level}" for level in levels), lives=15, decks=pair_of(*names))
    began = time.process_time()
    return play_games("duel", setup, seed, range(number, number + 1)), time.process_time() - began


def dice(levels, games, seed):
    setup = DiceSetup(players=tuple(f"bot:{level}" for level in levels), lives=30)
    return play_games("dice", setup, seed, range(games))


def described(tally):
    low, high = confidence_interval(tally.wins[0], tally.games)
    return f"{tally.wins[0] / tally.games:.1%} ({low:.1%}-{high:.1%}) of {tally.games}"


def main(hard_games=70, seed=4051):
    rungs = [("normal", "random"), ("normal", "easy"), ("hard", "normal")]
    for levels, games, least in zip(rungs, (196, 196, hard_games), (0.9, 0.65, 0.7), strict=True):
        jobs = [(levels, number, seed) for number in range(games)]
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
