"""A night in the graveyard, with bot:normal as the player. The argument is the number of nights for each figure.

Sensible digging is that of a player with experience. On other seeds, nights are dug at random and played to their end
whatever the duels bring. Least squares then says how many lives each dig was worth, and the best on offer is taken.
"""

import sys
from collections import Counter, defaultdict
from random import Random

import numpy as np
from duels import in_parallel, normal
from report import finish, report

from kostlivec.rules.duel.game import GAME
from kostlivec.rules.duel.night.course import Burial, begin
from kostlivec.rules.duel.night.plan_file import stock_plan
from kostlivec.rules.duel.night.rivals import PLAYER, RIVAL
from kostlivec.rules.game import Outcome
from kostlivec.rules.simulate import play_out

LESSONS_FROM = 1_000_000
WON = Outcome(PLAYER, "lives")
CAUTION = 30
"""A dig counts as having been worth nothing in so many duels, so that a lucky few do not make it the best."""


def name_of(dig):
    return f"bury {dig.card}" if isinstance(dig, Burial) else f"take {dig.card.id}"


def twist_of(night):
    return f"{night.meeting.rival.persona.name.en}: {night.meeting.twist.name.en}"


def end_of_duel(night):
    bots = (normal, GAME.bot(night.meeting.rival.bot))
    return play_out(GAME, GAME.start(night.duel("Red")), bots, night.chance())[0]


def random_dig(night, rng):
    """Each of the three finds and a burial are equally likely."""
    return rng.choice([*night.meeting.finds, rng.choice(night.burials())])


def lessons(seed):
    """For each duel: all that bore on it, and by how many lives it was won."""
    night, rng, digs, duels = begin(stock_plan(), seed), Random(seed), [], []
    while not night.is_over:
        lives = [max(0, side.lives) for side in end_of_duel(night).sides]
        duels.append(([twist_of(night), night.deck.name.en, *digs], lives[PLAYER] - lives[RIVAL]))
        if not (night := night.after(WON)).is_over:
            digs.append(name_of(dig := random_dig(night, rng)))
            night = night.dug(dig)
    return duels


def worths_from(duels):
    names = sorted({name for causes, _ in duels for name in causes})
    present = np.array([[causes.count(name) for name in names] for causes, _ in duels])
    caution = np.diag([CAUTION if name.startswith(("take ", "bury ")) else 1 for name in names])
    leads = np.array([lead for _, lead in duels])
    return dict(zip(names, np.linalg.solve(present.T @ present + caution, present.T @ leads).tolist(), strict=True))


def played(seed, worths):
    """Whether it saw the dawn, its duels and its digs. With no worths it digs at random."""
    night, rng, duels, digs = begin(stock_plan(), seed), Random(seed), [], []
    while not night.is_over:
        if night.phase == "meeting":
            end = end_of_duel(night)
            duels.append((night.wins, twist_of(night), night.deck.name.en, end.outcome.winner == PLAYER, end.round))
            night = night.after(end.outcome)
        else:
            on_offer = [*night.meeting.finds, *night.burials()]
            dig = max(on_offer, key=lambda dig: worths.get(name_of(dig), 0)) if worths else random_dig(night, rng)
            digs.append(name_of(dig))
            night = night.dug(dig)
    return night.phase == "dawn", duels, digs


def print_details(nights, worths):
    results, digs = defaultdict(list), Counter(dig for _, _, digs in nights for dig in digs)
    for stage, twist, deck, is_won, _ in (duel for _, duels, _ in nights for duel in duels):
        for name in (f"duel {stage + 1}", twist, f"with {deck}"):
            results[name].append(is_won)
    for name, wins in sorted(results.items()):
        print(f"  {name:44} won {np.mean(wins):4.0%} of {len(wins)}")
    for name in sorted((name for name in worths if name.startswith("take ") or digs[name]), key=worths.get):
        print(f"  {name:44} worth {worths[name]:+4.1f} lives, chosen {digs[name]}")


def main(count):
    learnt = in_parallel(lessons, [(LESSONS_FROM + number,) for number in range(count)])
    worths = worths_from([duel for duels in learnt for duel in duels])
    sensible, careless = (in_parallel(played, [(seed, way) for seed in range(count)]) for way in (worths, None))
    print_details(sensible, worths)
    rounds = [sum(duel[-1] for duel in duels) for is_dawn, duels, _ in sensible if is_dawn]
    print(f"  A finished night has {np.median(rounds):.0f} rounds.")
    first = np.mean([duels[0][3] for _, duels, _ in sensible])
    finished, by_luck = (np.mean([night[0] for night in nights]) for nights in (sensible, careless))
    report("the first rival is beaten", f"{first:.1%}", "85% or more", first >= 0.85)
    report("nights finished, digging sensibly", f"{finished:.1%}", "10-25%", 0.10 <= finished <= 0.25)
    report("nights finished, digging at random", f"{by_luck:.1%}", "half or fewer", 0 < finished >= 2 * by_luck)
    finish()


if __name__ == "__main__":
    main(int(sys.argv[1]) if len(sys.argv) > 1 else 1000)
