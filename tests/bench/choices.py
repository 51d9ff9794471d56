"""What each kind of choice is worth: the points of winning that bot:normal loses without it, on the same deals.

Run: python tests/bench/choices.py [GAMES-A-PAIRING] [SEED]
"""

import sys
from statistics import mean, stdev

from duels import (
    NEW,
    in_parallel,
    links_at_random,
    never_a_second_skeleton,
    never_at_the_back,
    never_swaps,
    normal,
    pair_of,
    results,
)
from report import finish, report

HANDICAPS = {
    "links at random": links_at_random,
    "never at the back": never_at_the_back,
    "never swaps": never_swaps,
    "never a second skeleton": never_a_second_skeleton,
}


def against_the_others(name, bot, games, seed):
    others = [other for other in NEW if other != name]
    return [won for other in others for won in results(pair_of(name, other), games, f"{seed}/{name}/{other}", bot)]


def with_margin(losses):
    return f"{100 * mean(losses):.1f} ±{196 * stdev(losses) / len(losses) ** 0.5:.1f}"


def main(games=60, seed=2027):
    jobs = [(name, bot) for name in NEW for bot in (normal, *HANDICAPS.values())]
    won = dict(zip(jobs, in_parallel(against_the_others, [(*job, games, seed) for job in jobs]), strict=True))
    for what, bot in HANDICAPS.items():
        lost = {name: [a - b for a, b in zip(won[name, normal], won[name, bot], strict=True)] for name in NEW}
        print(f"{what}:", ", ".join(f"{name} {100 * mean(losses):.0f}" for name, losses in lost.items()))
        if bot is links_at_random:
            whom, losses = "all decks", [loss for losses in lost.values() for loss in losses]
        else:
            whom, losses = max(lost.items(), key=lambda item: mean(item[1]))
        report(f"{what}: points lost by {whom}", with_margin(losses), "10 or more", mean(losses) >= 0.1)
    finish()


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
