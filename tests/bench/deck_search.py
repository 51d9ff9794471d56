"""Looks for the fair deck that does best against the stock decks, and then for a fair deck that beats it.

A step of a climb plays many decks near the present one, and trades the cards that lost for those that won.
A step takes minutes, so `found/` keeps the best deck known and its answer. With no steps, those two are measured.
With steps, the climbs may start from them. The last measure is on fresh seeds, and bot:normal plays both sides.
Run: python tests/bench/deck_search.py [STEPS] [SEED]
"""

import sys
from collections import Counter
from pathlib import Path
from random import Random
from statistics import mean

import numpy as np
import yaml
from duels import NEW, in_parallel, results
from report import finish, report

from kostlivec.rules.duel.cards import Deck, Entry, Text
from kostlivec.rules.duel.deckfile.stock import FAIR_COPIES, FAIR_SIZE, stock_cards, stock_decks, unfairness

DECKS_A_STEP, SHAKE, TRADED = 600, 10, 4
CLIMBS = 2
FRESH_GAMES = 140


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
    return found[shares.index(max(shares))]


def known(name):
    return Counter(yaml.safe_load((Path(__file__).parent / "found" / f"{name}.yaml").read_text("utf-8"))["cards"])


def measured(counts, rivals, seed):
    assert unfairness(deck_of(counts)) is None
    print(", ".join(f"{count} {card}" for card, count in counts.most_common()), flush=True)
    return win_share(counts, rivals, FRESH_GAMES // len(rivals), f"{seed}/fresh")


def main(steps=0, seed=2027):
    stock = {name: Counter(deck.card_ids) for name, deck in stock_decks().items()}
    rivals, best, answer = [stock[name] for name in NEW], known("best"), known("answer")
    if steps:
        best = best_against(rivals, [*stock.values(), best, answer], steps, seed)
        answer = best_against([best], [*stock.values(), best, answer], steps, f"{seed}/answer")
    print(f"The best deck found wins {measured(best, rivals, seed):.1%} against the new decks.")
    share = measured(answer, [best], seed)
    report("the best answer to it wins", f"{share:.1%}", "55% or more", share >= 0.55)
    finish()


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
