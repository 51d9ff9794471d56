"""The dice solver: a cold solve, and how far moving its bound moves the results."""

import os
import subprocess
import sys
import tempfile
import time

import numpy as np
from report import finish, report

from kostlivec.rules.dice.coach.findings import EXACT_LIVES
from kostlivec.rules.dice.coach.solver import BOUND, solve

MOVED_BOUND = BOUND * 3 // 2


def seconds_for_odds(home, house):
    command = [sys.executable, "-c", "from kostlivec.tui.cli import main; main()", "odds"]
    command += ["--lives", "30,30", "--roll", "652324", *house]
    began = time.perf_counter()
    subprocess.run(command, env={**os.environ, "KOSTLIVEC_HOME": home}, check=True, capture_output=True)
    return time.perf_counter() - began


def main():
    for hot_dice in (False, True):
        name, house = ("hot-dice", ["--house", "hot-dice"]) if hot_dice else ("printed rules", [])
        with tempfile.TemporaryDirectory() as home:
            cold, warm = seconds_for_odds(home, house), seconds_for_odds(home, house)
        what = f"{name}: `odds` with no cache (with it: {warm:.2f} s)"
        report(what, f"{cold:.2f} s", "under 5 s", cold < 5)
        moved = np.abs(solve(hot_dice) - solve(hot_dice, MOVED_BOUND)[: BOUND + 1, : BOUND + 1])
        for lives in (60, EXACT_LIVES):
            most = moved[: lives + 1, : lives + 1].max()
            what = f"{name}: bound {BOUND} against {MOVED_BOUND}, up to {lives} lives"
            report(what, f"{most:.0e}", "under 1e-4", most < 1e-4)
    finish()


if __name__ == "__main__":
    main()
