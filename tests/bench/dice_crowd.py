"""What a key costs at a dice table of 64 players on 999 lives, early in the game and late, in processor time.

Run: python tests/bench/dice_crowd.py
"""

import asyncio
import sys
from pathlib import Path
from random import Random
from statistics import median
from time import process_time

from report import finish, report

sys.path.insert(0, str(Path(__file__).parents[1]))

from kostlivec.rules.dice.game import GAME
from support.dice import dice_match
from support.screens import app_at, running, table_of

PLAYERS = tuple(f"Player {number}" for number in range(64))
EARLY, LATE = 1_000, 100_000
KEYS = 60


def play_until(match, moves):
    rng, bot = Random(moves), GAME.bot("normal")
    while len(match.moves) < moves:
        state = match.state
        options = GAME.legal_moves(state)
        match.push(bot(GAME.view(state, None), options, rng) if options else GAME.draw_chance(state, rng))


async def milliseconds(match):
    """For a cursor key, a move, and an undo."""
    async with running(app_at(table_of(match, practice=True))) as keys:
        costs = {}
        for key in ("right", "enter", "u"):
            times = []
            for _ in range(KEYS):
                began = process_time()
                await keys.press(key)
                assert keys.strips
                times.append(1000 * (process_time() - began))
            costs[key] = median(times)
        return costs


def main():
    match, costs = dice_match(players=PLAYERS, lives=999), []
    for moves in (EARLY, LATE):
        play_until(match, moves)
        costs.append(asyncio.run(milliseconds(match)))
    for key, early in costs[0].items():
        late = costs[1][key]
        what = f"{key}: {early:.1f} ms at move {EARLY:,}, {late:.1f} ms at {LATE:,}"
        report(what, f"{late / early:.2f}x", "1.5x", late <= 1.5 * early)
    finish()


if __name__ == "__main__":
    main()
