"""Whether the duel's review tells the truth, and how soon.

Run: python tests/bench/review.py [GAMES]. With `fit` before the number, it prints new `SLOPES` from other games.
"""

import asyncio
import sys
import time
from random import Random
from statistics import fmean, median

import numpy as np
from duels import FAIR_OPENING, in_parallel, normal, points
from report import finish, report

from kostlivec.rules.duel.deckfile.stock import stock_decks
from kostlivec.rules.duel.game import GAME
from kostlivec.rules.duel.review.chances import Signs, chance_of, signs_of
from kostlivec.rules.duel.state import imagine
from kostlivec.rules.duel.view import DuelSetup
from kostlivec.rules.match import Match
from kostlivec.rules.simulate import confidence_interval, play_out
from kostlivec.tui.duel.review.findings import Findings
from kostlivec.tui.play.workers import Workers

REVIEWS, CHECKS = 8, 12


def game_of(seed, levels=("normal", "normal")):
    """Any two stock decks, on 10 to 20 lives, mostly with the fair opening."""
    rng, decks = Random(seed), list(stock_decks().values())
    house = FAIR_OPENING if rng.random() < 2 / 3 else ()
    pair = (rng.choice(decks), rng.choice(decks))
    match = Match(GAME, DuelSetup(players=("Red", "Blue"), lives=rng.choice((10, 15, 15, 20)), house=house, decks=pair))
    while not (state := match.state).outcome:
        if state.actor < 0:
            match.push(GAME.draw_chance(state, rng))
        else:
            match.push(GAME.bot(levels[state.actor])(GAME.view(state, state.actor), GAME.legal_moves(state), rng))
    return match


def turns_of(seed):
    """As each turn began: the signs, the mover's estimate and the mover's points in the end."""
    match = game_of(seed)
    states = [(match.states[length], seat) for length, seat in match.turns if not match.states[length].outcome]
    return [(signs_of(state), chance_of(state, seat), chance_of(match.state, seat)) for state, seat in states]


def fit(games=1500):
    """Logistic regression, by Newton's method."""
    turns = [turn for game in in_parallel(turns_of, [(f"fit/{n}",) for n in range(games)]) for turn in game]
    signs, results = np.array([turn[0] for turn in turns]), np.array([turn[2] for turn in turns])
    slopes = np.zeros(len(Signs._fields))
    for _ in range(20):
        chances = 1 / (1 + np.exp(-signs @ slopes))
        slopes += np.linalg.solve((signs.T * chances * (1 - chances)) @ signs, signs.T @ (results - chances))
    print("SLOPES =", Signs(*slopes.round(2).tolist()))


def calibration(games):
    """A game counts once in a band, so that the intervals hold, and by its first turn there.

    A turn picked at random would look ahead: it favours the estimates that were never taken back.
    """
    played = in_parallel(turns_of, [(f"check/{n}",) for n in range(games)])
    for middle in (0.6, 0.7, 0.8, 0.9):
        hits = []
        for turns in played:
            both = [pair for _, chance, won in turns for pair in ((chance, won), (1 - chance, 1 - won))]
            if near := [won for chance, won in both if abs(chance - middle) <= 0.05]:
                hits.append(near[0])
        low, high = confidence_interval(sum(hits), len(hits))
        figure, target = f"{fmean(hits):.1%} ({low:.1%}-{high:.1%})", f"{middle - 0.1:.0%}-{middle + 0.1:.0%}"
        report(f"near {middle:.0%}, comes true in {len(hits)} games", figure, target, abs(fmean(hits) - middle) <= 0.1)


async def reviewed(match):
    """With the processor's seconds until the first choice is judged, and until the end."""
    findings, began, times = Findings(match), time.process_time(), []
    async for _ in findings.gather(Workers(0)):
        times.append(time.process_time() - began)
    return findings, times[1], times[-1]


def true_cost(mistake):
    """Both lines played to the very end, in deals that the review did not see."""
    view, costs = mistake.decision.view, []
    for deal in range(CHECKS):
        ends = []
        for line in (mistake.decision.played, mistake.better):
            state = imagine(view, Random(f"true/{deal}"))
            for move in line:
                state = GAME.apply(state, move)[0]
            ends.append(points(play_out(GAME, state, (normal, normal), Random(deal))[0]))
        costs.append((ends[1] - ends[0]) * (-1 if view.actor else 1))
    return fmean(costs)


def review_of(number):
    findings, first, whole = asyncio.run(reviewed(game_of(f"review/{number}", ("easy", "normal"))))
    return first, whole, [(each.decision.view.actor, each.cost, true_cost(each)) for each in findings.mistakes]


def main(games=600):
    calibration(games)
    firsts, wholes, found = zip(*in_parallel(review_of, [(number,) for number in range(REVIEWS)]), strict=True)
    report("seconds until the first choice is judged, at worst", f"{max(firsts):.1f}", "5", max(firsts) <= 5)
    print(f"a whole review takes {median(wholes):.0f} s, at worst {max(wholes):.0f} s")
    seats, said, true = zip(*(mistake for mistakes in found for mistake in mistakes), strict=True)
    print(f"in {REVIEWS} games it faults bot:easy {seats.count(0)} times, and bot:normal {seats.count(1)} times")
    figure = f"{fmean(true):.1%} ± {2 * np.std(true) / len(true) ** 0.5:.1%}"
    report(
        f"what they cost when played out, against {fmean(said):.1%} said",
        figure,
        "half of it",
        fmean(true) > fmean(said) / 2,
    )
    finish()


if __name__ == "__main__":
    if sys.argv[1:2] == ["fit"]:
        fit(*map(int, sys.argv[2:]))
    else:
        main(*map(int, sys.argv[1:]))
