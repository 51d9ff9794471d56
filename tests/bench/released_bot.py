"""Today's bot:normal beside the first release's, on the base decks: which wins, and which is faster.

The release is taken from git, and each bot plays on its own copy of the rules.
Run: python tests/bench/released_bot.py [GAMES-A-PAIR-OF-DECKS] [SEED]
"""

import io
import subprocess
import sys
import tarfile
import tempfile
import time
from importlib import import_module
from itertools import product
from pathlib import Path
from random import Random

import msgspec
from report import finish, report

RELEASE = "3969b3f"
BASE = ("starter", "jumper", "runner", "turtle")
PAIRS = list(product(BASE, repeat=2))


class Edition:
    """The rules and bot that `kostlivec` names now. It is forgotten afterwards, so that another can be imported."""

    def __init__(self):
        self.game = import_module("kostlivec.rules.duel.game").GAME
        self.bot = self.game.bot("normal")
        self.decks = import_module("kostlivec.rules.duel.deckfile.stock").stock_decks()
        self.play_out = import_module("kostlivec.rules.simulate").play_out
        self.read_move = msgspec.json.Decoder(self.game.move_type).decode
        for name in [name for name in sys.modules if name.split(".")[0] == "kostlivec"]:
            del sys.modules[name]

    def start(self, pair, first):
        decks = tuple(self.decks[name] for name in pair)
        return self.game.start(self.game.setup_type(players=("Red", "Blue"), lives=15, decks=decks, first=first))

    def move(self, state, rng):
        if state.actor < 0:
            return self.game.draw_chance(state, rng)
        return self.bot(self.game.view(state, state.actor), self.game.legal_moves(state), rng)

    def seconds(self, pair, games, seed):
        began = time.process_time()
        for number in range(games):
            self.play_out(self.game, self.start(pair, number % 2), [self.bot] * 2, Random(f"{seed}/{number}"))
        return time.process_time() - began


def released(folder):
    root = Path(__file__).parents[2]
    archive = subprocess.check_output(["git", "archive", "--prefix=kostlivec/", RELEASE, "rules", "decks"], cwd=root)
    with tarfile.open(fileobj=io.BytesIO(archive)) as files:
        files.extractall(folder)
    (Path(folder) / "kostlivec" / "__init__.py").touch()
    sys.path.insert(0, folder)
    return Edition()


def winner(editions, pair, first, rng):
    states = [edition.start(pair, first) for edition in editions]
    while not states[0].outcome:
        seat = max(0, states[0].actor)
        move = msgspec.json.encode(editions[seat].move(states[seat], rng))
        states = [e.game.advance(state, e.read_move(move))[0] for e, state in zip(editions, states, strict=True)]
    return states[0].outcome.winner


def main(games=60, seed=2027):
    with tempfile.TemporaryDirectory() as folder:
        new, old = Edition(), released(folder)
    timed = games // 10 + 1
    seconds = [[edition.seconds(pair, timed, seed) for edition in (new, old)] for pair in PAIRS]
    ours, theirs = (timed * len(PAIRS) / sum(column) for column in zip(*seconds, strict=True))
    report(
        f"games a second: {ours:.0f}; the release {theirs:.0f}", f"{ours / theirs:.2f}x", "1x or more", ours >= theirs
    )
    won = []
    for pair, number, seat in product(PAIRS, range(games // 2), (0, 1)):
        editions = (old, new) if seat else (new, old)
        result = winner(editions, pair, number % 2, Random(f"{seed}/{pair}/{number}"))
        won.append(0.5 if result is None else result == seat)
    share = sum(won) / len(won)
    report(f"wins against the release's bot, of {len(won)}", f"{share:.1%}", "50% or more", share >= 0.5)
    finish()


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
