"""The bytes that a cursor key sends on the duel's board, in a real terminal, in late positions.

Run: python tests/bench/duel_bytes.py [POSITIONS]
"""

import os
import sys
import tempfile
from pathlib import Path
from statistics import median

from report import finish, report

sys.path.insert(0, str(Path(__file__).parent.parent))
from kostlivec.rules.duel.game import GAME
from kostlivec.rules.duel.moves import Play
from kostlivec.rules.match import Match
from kostlivec.tui.store.store import open_store
from support.creatures import bot_duel
from support.saves import save
from support.terminal import Terminal

DOWN, RIGHT = "\x1b[B", "\x1b[C"


def late_position(seed):
    """The last at which the first card to play has several places."""
    match = bot_duel(seed)
    for length in reversed(range(len(match.moves))):
        moves = GAME.legal_moves(match.states[length])
        plays = [move for move in moves if isinstance(move, Play)]
        if plays and not match.states[length].turn.played and sum(play.card == plays[0].card for play in plays) > 1:
            return Match(GAME, match.setup, match.moves[:length])
    raise AssertionError(seed)


def bytes_of(terminal, key):
    terminal.send(key)
    start = len(terminal.received)
    terminal.until(lambda: len(terminal.received) > start)
    terminal.read(0.3)
    return len(terminal.received) - start


def sent(seed, size):
    with tempfile.TemporaryDirectory() as home:
        os.environ["KOSTLIVEC_HOME"] = home
        with open_store() as store:
            save(store, late_position(seed))
        with Terminal("resume", size=size) as terminal:
            terminal.until("Pass the keyboard")
            bytes_of(terminal, " ")
            in_hand = [bytes_of(terminal, RIGHT) for _ in range(9)]
            bytes_of(terminal, "\r")
            return in_hand + [bytes_of(terminal, DOWN) for _ in range(4)]


def main(positions=4):
    for size in ((80, 24), (48, 24), (120, 40)):
        counts = [count for seed in range(positions) for count in sent(seed, size)]
        what = f"a cursor key at {size[0]}x{size[1]}: median {median(counts):.0f} bytes, and at most"
        if size == (120, 40):
            print(what, max(counts))
        else:
            report(what, max(counts), "under 4000", max(counts) < 4000)
    finish()


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
