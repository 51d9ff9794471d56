"""The store: a move against a bare commit, and lists of 10,000 games against those of 10.

Run: python tests/bench/store.py [FOLDER-ON-THE-DISK-TO-MEASURE]
"""

import asyncio
import os
import sqlite3
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from random import Random
from statistics import median

from report import finish, report

sys.path.insert(0, str(Path(__file__).parent.parent))
from kostlivec.tui.screens.saves import SavesScreen
from kostlivec.tui.store.store import open_store
from support.cli import COMMAND
from support.saves import new_match, played, save, step
from support.screens import local_app, running


def seconds(work, *arguments):
    began = time.perf_counter()
    work(*arguments)
    return time.perf_counter() - began


def storing(folder):
    """The bare commit has the store's own journal and durability, and they take turns."""
    bare = sqlite3.connect(folder / "bare.sqlite3", isolation_level=None)
    for statement in ("PRAGMA journal_mode = WAL", "PRAGMA synchronous = EXTRA", "CREATE TABLE moves (move TEXT)"):
        bare.execute(statement)
    match, rng, ours, theirs = new_match("dice", lives=999), Random(1), [], []
    with open_store("moves") as store:
        recorder = save(store, match)
        while not match.outcome and len(ours) < 2000:
            step(match, rng)
            ours.append(seconds(recorder.keep, match))
            theirs.append(seconds(bare.execute, "INSERT INTO moves VALUES (?)", ('{"move":"keep","faces":[6]}',)))
    for name, stretch in (("first", slice(300)), (f"last of {len(ours)}:", slice(-300, None))):
        own, other = median(ours[stretch]), median(theirs[stretch])
        what = f"{name} 300 moves: {own * 1e6:.0f} us against {other * 1e6:.0f} us"
        report(what, f"{own / other:.2f}x", "2x or less", own <= 2 * other)


async def first_frame(pages):
    began = time.perf_counter()
    async with running(local_app(pages)) as keys:
        await keys.until("dice")
        return time.perf_counter() - began


def listing():
    return {
        "the menu": min(asyncio.run(first_frame(lambda app: ())) for _ in range(9)),
        "the saved games' screen": min(asyncio.run(first_frame(lambda app: [SavesScreen()])) for _ in range(9)),
        "`games`": min(seconds(subprocess.check_output, [*COMMAND, "games"]) for _ in range(9)),
    }


def main():
    with tempfile.TemporaryDirectory(dir=next(iter(sys.argv[1:]), None)) as name:
        os.environ["KOSTLIVEC_HOME"] = name
        storing(Path(name))
        games, times = [played("duel", 30), played("dice"), played("dice", 9)], []
        for numbers in (range(10), range(10, 10_000)):
            with open_store() as store:
                for number in numbers:
                    save(store, games[(number + 2) % 3])
            times.append(listing())
        for what, (few, many) in ((what, [one[what] for one in times]) for what in times[0]):
            line = f"{what}: {many * 1000:.0f} ms with 10,000, {few * 1000:.0f} ms with 10"
            report(line, f"{many / few:.2f}x", "2x or less", many <= 2 * few)
    finish()


if __name__ == "__main__":
    main()
