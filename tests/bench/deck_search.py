"""Looks for the fair deck that does best against the stock decks, with bot:normal on both sides.

Each climb starts from a stock deck, or from the legless deck of heads and weapons that rough card sets lose to.
A step plays many decks near the present one, and trades the cards that lost for those that won.
The best deck is then measured on fresh seeds, and so is the best one known, since a short climb is noisy.
Run: python tests/bench/deck_search.py [STEPS] [SEED]
"""

import sys
from collections import Counter
from multiprocessing import Pool
from random import Random

import numpy as np
from report import finish, report

from kostlivec.rules.duel.cards import Deck, Entry, Text
from kostlivec.rules.duel.deckfile.stock import FAIR_COPIES, FAIR_SIZE, stock_cards, stock_decks
from kostlivec.rules.duel.view import DuelSetup
from kostlivec.rules.simulate import play_games

DECKS_A_STEP, SHAKE, TRADED = 500, 8, 4
BEST_KNOWN = Counter(
    4 * ["antlers", "danse-macabre", "hen-leg", "rex-skull", "snake-spine", "spider-leg"]
    + 3 * ["centipede-back", "play-dead", "table-leg"]
    + 2 * ["bull-skull", "saucepan"]
    + ["banana-skin", "carp-head", "dumplings"]
)


def win_share(counts, games, seed):
    deck = Deck(Text("found"), tuple(Entry(stock_cards()[card], n) for card, n in sorted(counts.items()) if n))
    won = 0
    for number, other in enumerate(stock_decks().values()):
        setup = DuelSetup(players=("bot:normal",) * 2, lives=15, decks=(deck, other))
        tally = play_games("duel", setup, seed * 100 + number, range(seed % 2, seed % 2 + games))
        won += tally.wins[0] + tally.draws / 2
    return won / games / len(stock_decks())


def shaken(counts, rng):
    counts = Counter(counts)
    counts.subtract(rng.sample(list(counts.elements()), SHAKE))
    while counts.total() < FAIR_SIZE:
        card = rng.choice(list(stock_cards()))
        counts[card] += counts[card] < FAIR_COPIES
    return +counts


def climb(counts, steps, seed):
    rng, cards = Random(seed), list(stock_cards())
    worth = np.zeros(len(cards))
    for _ in range(steps):
        tried = [shaken(counts, rng) for _ in range(DECKS_A_STEP)]
        results = np.array([win_share(deck, 1, rng.getrandbits(30)) for deck in tried])
        changes = np.array([[deck[card] - counts[card] for card in cards] for deck in tried])
        ridge = changes.T @ changes + 30 * np.eye(len(cards))
        worth = 0.6 * worth + np.linalg.solve(ridge, changes.T @ (results - results.mean()))
        ranked = [cards[index] for index in np.argsort(worth)]
        counts = Counter(counts)
        counts.subtract([card for card in ranked if counts[card]][:TRADED])
        counts.update([card for card in reversed(ranked) if counts[card] < FAIR_COPIES][:TRADED])
    return win_share(counts, 200, seed + 1), +counts


def legless():
    def use(card):
        return 2 * card.attack + card.is_head + card.is_hand + (card.joints > 3) * 2 - 9 * card.is_leg

    best = sorted(stock_cards().values(), key=use, reverse=True)[: FAIR_SIZE // 3 + 1]
    return Counter([card.id for card in best for _ in range(3)][:FAIR_SIZE])


def main(steps=6, seed=1):
    starts = {name: Counter(deck.card_ids) for name, deck in stock_decks().items()} | {"legless": legless()}
    with Pool() as pool:
        jobs = [(counts, steps, 10 * (seed + n)) for n, counts in enumerate(starts.values())]
        found = pool.starmap(climb, jobs, chunksize=1)
        best = {"found": max(found, key=lambda result: result[0])[1], "known": BEST_KNOWN}
        shares = pool.starmap(win_share, [(counts, 1500, seed + 777) for counts in best.values()])
    print(f"the legless deck itself: {win_share(legless(), 200, seed):.1%}")
    for name, (share, counts) in zip(starts, found, strict=True):
        print(f"from {name}: {share:.1%}", dict(counts.most_common()))
    for name, share in zip(best, shares, strict=True):
        report(f"the best fair deck {name}, on fresh seeds", f"{share:.1%}", "70% or less", share <= 0.7)
    finish()


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
