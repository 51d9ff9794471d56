"""The stock decks against each other, with bot:normal on both sides.

Run: python tests/bench/balance.py [GAMES-A-PAIRING] [SEED]
"""

import sys
from collections import Counter
from itertools import combinations, product
from statistics import mean, median

from duels import BASE, FAIR_OPENING, NEW, in_parallel, pair_of, watched
from report import finish, report

from kostlivec.rules.duel.combat import ATTACK_KINDS
from kostlivec.rules.duel.deckfile.stock import stock_decks


def within(what, share, least=0.0, most=1.0):
    target = f"{least:.0%} or more" if most == 1 else f"{least:.0%}-{most:.0%}" if least else f"{most:.0%} or less"
    report(what, f"{share:.1%}", target, least <= share <= most)


def played(pairs, games, seed, house):
    jobs = [(pair_of(*pair), games, f"{seed}/{pair}", house) for pair in pairs]
    return dict(zip(pairs, in_parallel(watched, jobs), strict=True))


def win_shares(tallies):
    shares = {pair: tally["points"] / tally["games"] for pair, tally in tallies.items()}
    return shares | {(other, one): 1 - share for (one, other), share in shares.items()}


def print_table(shares, rows, columns):
    print(" " * 12, *(f"{name:>11}" for name in columns))
    for one in rows:
        print(f"{one:12}", *(f"{shares[one, other]:11.0%}" if one != other else " " * 11 for other in columns))


def judge_games(opening, tallies):
    total = sum(tallies.values(), Counter())
    rounds = median(lengths(total))
    within(f"{opening}: turns with two kinds of attack that hurt", total["choices"] / total["turns"], 0.35)
    within(f"{opening}: the player behind at half time", total["comebacks"] / total["uneven"], 0.3)
    report(f"{opening}: median rounds", rounds, "7-12", 7 <= rounds <= 12)
    within(f"{opening}: draws", total["draws"] / total["games"], most=0.01)
    for kind in ATTACK_KINDS:
        within(f"{opening}: {kind} attacks", total[kind] / sum(total[each] for each in ATTACK_KINDS), 0.15)
    return total["first"] / total["games"]


def lengths(total):
    return [length for length, games in total.items() if isinstance(length, int) for _ in range(games)]


def works_only_when_behind(card):
    has_figures = card.is_bone or card.attack or card.defence or card.side_defence
    return not has_figures and {effect.standing for effect in card.effects} == {"behind"}


def main(games=200, seed=2027):
    cards = {entry.card for name in NEW for entry in stock_decks()[name].entries}
    asking = sorted(card.id for card in cards if any(effect.standing == "behind" for effect in card.effects))
    print("Cards that do more for the player who is behind:", ", ".join(asking))
    idle = sum(map(works_only_when_behind, cards))
    report("cards that work only when behind", idle, "3 or fewer", idle <= 3)
    pairs = list(combinations(NEW, 2))
    fair, printed = (played(pairs, games // 2, f"{seed}{house}", house) for house in (FAIR_OPENING, ()))
    shares = win_shares({pair: fair[pair] + printed[pair] for pair in pairs})
    print_table(shares, NEW, NEW)
    for name in NEW:
        within(f"{name} over all", mean(shares[name, other] for other in NEW if other != name), 0.45, 0.55)
    within(
        "the most uneven pairing, {} against {}".format(*max(shares, key=shares.get)), max(shares.values()), 0.3, 0.7
    )
    within("fair-opening: the first player", judge_games("fair-opening", fair), 0.45, 0.56)
    within("as printed: the first player", judge_games("as printed", printed), most=0.66)
    shares = win_shares(played(list(product(BASE, NEW)), games // 3, seed, FAIR_OPENING))
    print_table(shares, BASE, NEW)
    for name in BASE:
        within(f"{name} against the new decks", mean(shares[name, other] for other in NEW), 0.35)
    finish()


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
