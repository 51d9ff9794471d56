"""What each kind of choice is worth: the points of winning that bot:normal loses without it, on the same deals.

Run: python tests/bench/choices.py [GAMES-A-PAIRING] [SEED]
"""

import sys
from random import Random
from statistics import mean, stdev

from duels import (
    FAIR_OPENING,
    NEW,
    in_parallel,
    links_at_random,
    never_a_second_skeleton,
    never_at_the_back,
    never_swaps,
    normal,
    pair_of,
    results,
    start,
)
from report import finish, report

from kostlivec.rules.duel.game import GAME
from kostlivec.rules.duel.skeleton import assemble
from kostlivec.rules.simulate import play_out

HANDICAPS = {
    "linking at random": (links_at_random, NEW, 1),
    "never using the back": (never_at_the_back, ("hedgehog",), 12),
    "never swapping": (never_swaps, ("moulter",), 1),
    "never a second skeleton": (never_a_second_skeleton, ("rats",), 1),
}
"""The bot, the decks that are made for the choice, and how many times as many games it takes to tell."""
LEAST_BONES = 4


def against_the_others(name, bot, games, seed):
    others = [other for other in NEW if other != name]
    return [won for other in others for won in results(pair_of(name, other), games, f"{seed}/{name}/{other}", bot)]


def relinked(skeleton, rng):
    """The same bones with their gear, in a random tree."""
    bones = sorted(rng.sample(skeleton.bones, len(skeleton.bones)), key=lambda bone: bone.card.joints == 1)
    links = {bones[0].id: ()}
    for number, bone in enumerate(bones[1:], 1):
        host = rng.choice([each for each in bones[:number] if len(links[each.id]) < each.card.joints])
        links[host.id], links[bone.id] = (*links[host.id], bone.id), (host.id,)
    return assemble(tuple(bone.with_links(links[bone.id]) for bone in skeleton.bones))


def share_that_shape_changes(name, games, seed):
    """Of the skeletons that stand when a game ends."""
    rng, changed = Random(f"{seed}/{name}"), []
    for number in range(games):
        end = play_out(GAME, start(pair_of(name, name), FAIR_OPENING, number), (normal, normal), rng)[0]
        for skeleton in (each for side in end.sides for each in side.skeletons if len(each.bones) >= LEAST_BONES):
            changed += [relinked(skeleton, rng).figures != assemble(skeleton.bones).figures for _ in range(10)]
    return mean(changed or [0])


def main(games=16, seed=2027):
    jobs = {
        (name, player, games * times, seed): None
        for bot, names, times in HANDICAPS.values()
        for name in names
        for player in (normal, bot)
    }
    won = dict(zip(jobs, in_parallel(against_the_others, list(jobs)), strict=True))
    for what, (bot, names, times) in HANDICAPS.items():
        lost = {}
        for name in names:
            free, bound = (won[name, player, games * times, seed] for player in (normal, bot))
            lost[name] = [a - b for a, b in zip(free, bound, strict=True)]
        print(f"{what}:", ", ".join(f"{name} {100 * mean(losses):.0f}" for name, losses in lost.items()))
        losses = [loss for each in lost.values() for loss in each]
        figure = f"{100 * mean(losses):.1f} ±{196 * stdev(losses) / len(losses) ** 0.5:.1f}"
        report(f"points lost by {what}", figure, "10 or more", mean(losses) >= 0.1)
    shares = in_parallel(share_that_shape_changes, [(name, games, seed) for name in NEW])
    print("other links, other figures:", ", ".join(f"{n} {share:.0%}" for n, share in zip(NEW, shares, strict=True)))
    shapely = sum(share > 0.5 for share in shares)
    report("decks in which other links mostly give other figures", shapely, "2 or more", shapely >= 2)
    finish()


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
