"""What the duel's benchmarks share: deals that repeat, bots with a handicap, and what happened in a game."""

import os
from collections import Counter
from multiprocessing import Pool
from random import Random

from kostlivec.rules.duel.combat import all_attacks
from kostlivec.rules.duel.deckfile.stock import stock_decks
from kostlivec.rules.duel.events import Paid
from kostlivec.rules.duel.game import GAME
from kostlivec.rules.duel.moves import Link, Pass, Play, Strike, Swap
from kostlivec.rules.duel.skeleton import locate
from kostlivec.rules.duel.view import DuelSetup
from kostlivec.rules.simulate import play_out

BASE = ("starter", "jumper", "runner", "turtle")
NEW = tuple(name for name in stock_decks() if name not in BASE)
FAIR_OPENING = ("fair-opening",)

_NORMAL = GAME.bot("normal")


def normal(view, moves, rng):
    """Under a name of its own, so that it can be sent to another process."""
    return _NORMAL(view, moves, rng)


def links_at_random(view, moves, rng):
    """Chooses the card and the skeleton well, and the bone to link to by chance."""
    move = normal(view, moves, rng)
    skeletons = view.sides[view.seat].skeletons
    if isinstance(move, Link):
        near = {bone.id for bone in locate(skeletons, move.to).skeleton.bones}
        return rng.choice([other for other in moves if isinstance(other, Link) and other.to in near])
    if isinstance(move, Play) and move.on and view.setup.decks[view.seat].cards[move.card].is_bone:
        return Play(move.card, rng.choice([b.id for b in locate(skeletons, move.on).skeleton.bones if b.free_joints]))
    return move


def never_at_the_back(view, moves, rng):
    return normal(view, [move for move in moves if getattr(move, "facing", None) != "back"], rng)


def never_swaps(view, moves, rng):
    return normal(view, [move for move in moves if not isinstance(move, Swap)], rng)


def never_a_second_skeleton(view, moves, rng):
    if view.sides[view.seat].skeletons:
        moves = [move for move in moves if not isinstance(move, Play) or move.on]
    return normal(view, moves, rng)


def start(decks, house, number):
    return GAME.start(DuelSetup(players=("Red", "Blue"), lives=15, house=house, decks=decks, first=number % 2))


def points(end):
    """Of the first seat: a draw is half a win."""
    return 0.5 if end.outcome.winner is None else float(end.outcome.winner == 0)


def results(decks, games, seed, bot=normal, house=FAIR_OPENING):
    """The first deck's points in each game. The deals depend on the seed alone, so two bots can play the same ones."""
    return [
        points(play_out(GAME, start(decks, house, n), (bot, normal), Random(f"{seed}/{n}"))[0]) for n in range(games)
    ]


def watched(decks, games, seed, house):
    """Counts of all that the balance table asks about, with bot:normal on both sides."""
    counts, lives = Counter(), []

    def watcher(view, moves, rng):
        move = normal(view, moves, rng)
        if view.phase == "build" and isinstance(move, Strike | Pass):
            attacks = all_attacks(view.sides[view.seat].skeletons, view.sides[1 - view.seat].skeletons, house)
            counts.update(turns=1, choices=sum(attack.damage > 0 for attack in attacks) > 1)
            lives.append(view.sides[0].lives - view.sides[1].lives)
        return move

    for number in range(games):
        lives.clear()
        end, log, _ = play_out(GAME, start(decks, house, number), (watcher, watcher), Random(f"{seed}/{number}"))
        winner, lead = end.outcome.winner, lives[min(end.round // 2 * 2, len(lives) - 1)]
        counts.update(games=1, points=points(end), draws=winner is None, first=winner == end.first)
        counts.update(uneven=lead != 0, comebacks=lead != 0 and winner == (lead > 0))
        counts.update([end.round, *(event.kind for event in log if isinstance(event, Paid))])
    return counts


def pair_of(one, other):
    return stock_decks()[one], stock_decks()[other]


def in_parallel(work, jobs):
    """On every core, or on as many as the variable JOBS says."""
    with Pool(int(os.environ.get("JOBS", 0)) or None) as pool:
        return pool.starmap(work, jobs, chunksize=1)
