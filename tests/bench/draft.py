"""The draft's fairness, with bot:normal playing every duel. The argument is the number of games for each figure."""

import sys
from collections import Counter
from random import Random

from duels import FAIR_OPENING, in_parallel, normal
from report import finish, report

from kostlivec.rules.duel.deckfile.graveyards import stock_draft
from kostlivec.rules.duel.events import Picked
from kostlivec.rules.duel.game import GAME
from kostlivec.rules.duel.view import DuelSetup
from kostlivec.rules.simulate import play_out

BATCH = 100


def picks_at_random(view, moves, rng):
    return rng.choice(moves) if view.phase == "pick" else normal(view, moves, rng)


def draft(bots, house, seed, number):
    """The last state, the picks, and each seat's points: a draw is half a win."""
    basics, graveyard = stock_draft()
    decks = (basics, basics)
    setup = DuelSetup(
        players=("Red", "Blue"), lives=15, house=house, first=number % 2, decks=decks, graveyard=graveyard
    )
    end, log, _ = play_out(GAME, GAME.start(setup), bots, Random(f"{seed}/{number}"))
    points = [0.5 if end.outcome.winner is None else float(end.outcome.winner == seat) for seat in (0, 1)]
    return end, [event for event in log if isinstance(event, Picked)], points


def batch(is_sensible, house, start):
    counts = Counter()
    for number in range(start, start + BATCH):
        end, picks, points = draft((normal, normal if is_sensible else picks_at_random), house, "bench", number)
        counts.update(games=1, rounds=end.round, draws=end.outcome.winner is None)
        counts.update(first_pick=points[picks[0].seat], seat_0=points[0])
        for pick in picks:
            counts.update({("taken", pick.packet.id): 1, ("won", pick.packet.id): points[pick.seat]})
    return counts


def played(games, is_sensible, house):
    return sum(in_parallel(batch, [(is_sensible, house, start) for start in range(0, games, BATCH)]), Counter())


def main(games):
    both = Counter()
    for house in ((), FAIR_OPENING):
        counts = played(games, True, house)
        share = counts["first_pick"] / counts["games"]
        report(
            f"the first pick wins ({', '.join(house) or 'as printed'})", f"{share:.1%}", "45-55%", 0.45 <= share <= 0.55
        )
        both += counts
    packets = [packet.id for packet in stock_draft()[1].packets]
    shares = {packet: both["won", packet] / max(1, both["taken", packet]) for packet in packets}
    for packet in sorted(packets, key=shares.get, reverse=True):
        print(f"  {packet:14} taken in {both['taken', packet] / both['games']:4.0%}, and wins {shares[packet]:.1%}")
    report("the best packet's taker wins", f"{max(shares.values()):.1%}", "60% or less", max(shares.values()) <= 0.6)
    print(f"  {both['rounds'] / both['games']:.1f} rounds a game, and {both['draws'] / both['games']:.1%} draws")
    counts = played(games, False, ())
    share = counts["seat_0"] / counts["games"]
    report("sensible picks beat random ones", f"{share:.1%}", "60% or more", share >= 0.6)
    finish()


if __name__ == "__main__":
    main(int(sys.argv[1]) if len(sys.argv) > 1 else 3000)
