"""Looks for the fair deck that does best against the stock decks, and then for a fair deck that beats it.

A step of a climb plays many decks near the present one, and trades the cards that lost for those that won.
What a climb ends with is measured on fresh seeds. bot:normal plays both sides.
Run: python tests/bench/deck_search.py [STEPS] [SEED]
"""

import sys
from collections import Counter
from random import Random
from statistics import mean

import numpy as np
from duels import NEW, in_parallel, results
from report import finish, report

from kostlivec.rules.duel.cards import Deck, Entry, Text
from kostlivec.rules.duel.deckfile.stock import FAIR_COPIES, FAIR_SIZE, stock_cards, stock_decks

DECKS_A_STEP, SHAKE, TRADED = 600, 10, 4
CLIMBS = 2


def deck_of(counts):
    return Deck(Text("found"), tuple(Entry(stock_cards()[card], n) for card, n in sorted(counts.items()) if n))


def win_share(counts, rivals, games, seed):
    deck = deck_of(counts)
    return mean(won for n, rival in enumerate(rivals) for won in results((deck, deck_of(rival)), games, f"{seed}/{n}"))


def shaken(counts, rng):
    """New cards come in pairs, since one copy is seldom drawn."""
    counts = Counter(counts)
    counts.subtract(rng.sample(list(counts.elements()), SHAKE))
    while counts.total() < FAIR_SIZE:
        card = rng.choice(list(stock_cards()))
        counts[card] += min(2, FAIR_COPIES - counts[card], FAIR_SIZE - counts.total())
    return +counts


def climb(counts, rivals, steps, seed):
    rng, cards = Random(seed), list(stock_cards())
    worth = np.zeros(len(cards))
    for _ in range(steps):
        tried = [shaken(counts, rng) for _ in range(DECKS_A_STEP)]
        won = np.array([win_share(deck, [rng.choice(rivals)], 2, rng.getrandbits(30)) for deck in tried])
        changes = np.array([[deck[card] - counts[card] for card in cards] for deck in tried])
        ridge = changes.T @ changes + 60 * np.eye(len(cards))
        worth = 0.6 * worth + np.linalg.solve(ridge, changes.T @ (won - won.mean()))
        ranked = [cards[index] for index in np.argsort(worth)]
        counts = Counter(counts)
        counts.subtract([card for card in ranked if counts[card]][:TRADED])
        counts.update([card for card in reversed(ranked) if counts[card] < FAIR_COPIES][:TRADED])
    return +counts


def best_against(rivals, starts, steps, seed):
    """Climbs from the starts that do best as they are."""
    shares = in_parallel(win_share, [(counts, rivals, 140 // len(rivals), f"{seed}/start") for counts in starts])
    best = sorted(zip(shares, starts, strict=True), key=lambda entry: -entry[0])[:CLIMBS]
    found = in_parallel(climb, [(counts, rivals, steps, f"{seed}/{n}") for n, (_, counts) in enumerate(best)])
    shares = in_parallel(win_share, [(counts, rivals, 420 // len(rivals), f"{seed}/choice") for counts in found])
    counts = found[shares.index(max(shares))]
    print(", ".join(f"{count} {card}" for card, count in counts.most_common()), flush=True)
    return counts, win_share(counts, rivals, 1400 // len(rivals), f"{seed}/fresh")


def main(steps=8, seed=2027):
    stock = {name: Counter(deck.card_ids) for name, deck in stock_decks().items()}
    best, share = best_against([stock[name] for name in NEW], list(stock.values()), steps, seed)
    print(f"The best deck found wins {share:.1%} against the new decks.")
    _, share = best_against([best], [*stock.values(), best], steps, f"{seed}/answer")
    report("the best answer to it wins", f"{share:.1%}", "55% or more", share >= 0.55)
    finish()


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
