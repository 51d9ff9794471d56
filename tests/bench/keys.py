"""Counts the keys of whole duels at one terminal, on the real screens.

The practised pair makes bot:normal's moves, each by its shortest keys. Run: python tests/bench/keys.py [DUELS]
"""

import asyncio
import os
import sys
import tempfile
from itertools import product
from pathlib import Path
from random import Random
from statistics import mean, median

from report import finish, percentile, report

sys.path.insert(0, str(Path(__file__).parent.parent))
from kostlivec.rules.duel.deckfile.stock import stock_decks
from kostlivec.rules.duel.game import GAME
from kostlivec.rules.duel.moves import PAY_LIVES, PayPart
from support.board import make
from support.saves import new_match
from support.screens import app_at, running, table_of


def decision(state):
    """The bot's move, or all the parts with which it would pay."""
    seat, moves = state.actor, []
    while state.actor == seat and (not moves or state.phase == "pay"):
        moves.append(GAME.bot("normal")(GAME.view(state, seat), GAME.legal_moves(state), Random(0)))
        if not isinstance(moves[-1], PayPart):
            break
        state, _ = GAME.apply(state, moves[-1])
    return moves[:1] if len(moves) == 1 else [move for move in moves if move != PAY_LIVES]


async def keys_of_a_duel(decks, seed):
    match, count = new_match("duel", lives=15, decks=decks), 0
    async with running(app_at(table_of(match, seed))) as keys:
        while not match.outcome:
            count += await make(keys, match, decision(match.state))
    return count


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ["KOSTLIVEC_HOME"] = home
        pairs = Random(1).choices(
            list(product(stock_decks().values(), repeat=2)), k=int(sys.argv[1]) if sys.argv[1:] else 64
        )
        counts = [asyncio.run(keys_of_a_duel(decks, seed)) for seed, decks in enumerate(pairs)]
    print(f"{len(counts)} duels: mean {mean(counts):.0f}, nine in ten at most {percentile(counts, 0.9)}")
    report("keys of the median duel, hand-overs included", median(counts), "under 170", median(counts) < 170)
    finish()
