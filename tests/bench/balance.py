"""The stock decks against each other, with bot:normal on both sides.

Run: python tests/bench/balance.py [GAMES-A-PAIRING] [SEED]
"""

import sys
from collections import Counter
from itertools import combinations_with_replacement
from multiprocessing import Pool
from random import Random

from report import finish, report

from kostlivec.rules.duel.deckfile.stock import stock_decks
from kostlivec.rules.duel.events import Paid
from kostlivec.rules.duel.game import GAME
from kostlivec.rules.duel.view import DuelSetup
from kostlivec.rules.simulate import play_games, play_out

OPENINGS = {"as printed": (), "fair-opening": ("fair-opening",)}


def setup_for(pair, house, first=None):
    decks = tuple(stock_decks()[name] for name in pair)
    return DuelSetup(players=("bot:normal",) * 2, lives=15, house=house, decks=decks, first=first)


def play(pair, house, games, seed):
    return play_games("duel", setup_for(pair, house), seed, range(games))


def payments(pair, games, seed):
    counts = Counter()
    for number in range(games):
        start = GAME.start(setup_for(pair, (), number % 2))
        log = play_out(GAME, start, [GAME.bot("normal")] * 2, Random(f"{seed}/{number}"))[1]
        counts.update("parts" if event.parts else "lives" for event in log if isinstance(event, Paid))
    return counts


def judge(opening, tallies):
    for (one, other), tally in tallies.items():
        share = (tally.wins[0] + tally.draws / 2) / tally.games
        if one != other:
            report(f"{opening}: {one} against {other}", f"{share:.1%}", "40-60%", 0.4 <= share <= 0.6)
    first, *rest = tallies.values()
    total = sum(rest, first)
    share, median, draws = total.first_player_wins / total.games, total.median_rounds, total.draws
    if opening == "fair-opening":
        report(f"{opening}: the first player", f"{share:.1%}", "45-55%", 0.45 <= share <= 0.55)
    else:
        report(f"{opening}: the first player", f"{share:.1%}", "62% or less", share <= 0.62)
    report(f"{opening}: median rounds", median, "8-16", 8 <= median <= 16)
    report(f"{opening}: draws", f"{draws / total.games:.2%}", "under 1%", draws < total.games / 100)
    for kind in ("jump", "face", "rear"):
        share = total.attacks[kind] / total.attacks.total()
        report(f"{opening}: {kind} attacks", f"{share:.1%}", "15% or more", share >= 0.15)


def main(games=1200, seed=2026):
    pairs = list(combinations_with_replacement(stock_decks(), 2))
    with Pool() as pool:
        for opening, house in OPENINGS.items():
            tallies = pool.starmap(play, [(pair, house, games, seed) for pair in pairs], chunksize=1)
            judge(opening, dict(zip(pairs, tallies, strict=True)))
        paid = sum(pool.starmap(payments, [(pair, games // 10, seed) for pair in pairs]), Counter())
    print(f"Attacks paid in parts: {paid['parts'] / paid.total():.1%}")
    finish()


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
