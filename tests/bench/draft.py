"""The draft's fairness, with bot:normal playing every duel.

Run: python tests/bench/draft.py [GAMES]
With `--worth`, it measures each packet's `worth` for decks/graveyard.yaml instead, from drafts picked at random.
"""

import argparse
from math import sqrt
from random import Random
from typing import NamedTuple

import numpy as np
from duels import in_parallel, normal
from report import finish, report

from kostlivec.rules.duel.bots.picks import lopsidedness
from kostlivec.rules.duel.deckfile.graveyards import stock_draft
from kostlivec.rules.duel.events import Picked
from kostlivec.rules.duel.game import GAME
from kostlivec.rules.duel.graveyard import HOUSE
from kostlivec.rules.duel.view import DuelSetup
from kostlivec.rules.simulate import play_out

PACKETS = [packet.id for packet in stock_draft()[1].packets]


class Result(NamedTuple):
    """Each pair is by seat. A draw is half a win."""

    points: tuple[float, ...]
    packets: tuple[list[str], ...]
    lopsidedness: tuple[float, ...]
    first_picker: int
    rounds: int


def picks_at_random(view, moves, rng):
    return rng.choice(moves) if view.phase == "pick" else normal(view, moves, rng)


def draft(sensible_seats, number):
    basics, graveyard = stock_draft()
    setup = DuelSetup(
        players=("Red", "Blue"), lives=15, house=HOUSE, first=number % 2, decks=(basics, basics), graveyard=graveyard
    )
    bots = [normal if seat < sensible_seats else picks_at_random for seat in (0, 1)]
    end, log, _ = play_out(GAME, GAME.start(setup), bots, Random(f"{sensible_seats}/{number}"))
    picks, winner = [event for event in log if isinstance(event, Picked)], end.outcome.winner
    return Result(
        tuple(0.5 if winner is None else float(winner == seat) for seat in (0, 1)),
        tuple([pick.packet.id for pick in picks if pick.seat == seat] for seat in (0, 1)),
        tuple(map(lopsidedness, end.setup.decks)),
        picks[0].seat,
        end.round,
    )


def drafts(games, sensible_seats):
    return in_parallel(draft, [(sensible_seats, number) for number in range(games)])


def share(points):
    """With its 95% interval."""
    return f"{np.mean(points):.1%} ±{98 / sqrt(len(points)):.1f}"


def print_worths(games):
    """By least squares, and apart from what the bots already make of a deck's make-up."""
    results = drafts(games, 0)
    taken = [[(packet in one.packets[0]) - (packet in one.packets[1]) for packet in PACKETS] for one in results]
    gains = [100 * one.points[0] - 50 + one.lopsidedness[0] - one.lopsidedness[1] for one in results]
    for packet, worth in zip(PACKETS, np.linalg.lstsq(taken, gains, rcond=None)[0], strict=True):
        print(f"{packet:14} worth: {round(worth)}")


def judge(games):
    results = drafts(games, 2)
    first = [one.points[one.first_picker] for one in results]
    report("the first pick wins", share(first), "45-55%", 0.45 <= np.mean(first) <= 0.55)
    takers = {
        packet: points
        for packet in PACKETS
        if (points := [one.points[seat] for one in results for seat in (0, 1) if packet in one.packets[seat]])
    }
    ranked = sorted(takers, key=lambda packet: -np.mean(takers[packet]))
    for packet in ranked:
        print(f"  {packet:14} taken in {len(takers[packet]) / games:4.0%}, and wins {share(takers[packet])}")
    best = takers[ranked[0]]
    report("the best packet's taker wins", share(best), "60% or less", np.mean(best) <= 0.6)
    print(f"  median rounds {np.median([one.rounds for one in results]):.0f}, draws {first.count(0.5) / games:.1%}")
    sensible = [one.points[0] for one in drafts(games // 2, 1)]
    report("sensible picks beat random ones", share(sensible), "60% or more", np.mean(sensible) >= 0.6)
    finish()


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", type=int, nargs="?", default=3000)
    parser.add_argument("--worth", action="store_true")
    arguments = parser.parse_args()
    (print_worths if arguments.worth else judge)(arguments.games)
