"""Counts the keys of whole duels at one terminal, on the real screens.

The practised pair makes bot:normal's moves, each by its shortest keys. Run: python tests/bench/keys.py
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
from kostlivec.rules.duel.moves import Strike
from kostlivec.tui.duel.widgets.attack import STRIKE_KEYS, AttackStep
from kostlivec.tui.duel.widgets.places import PlaceStep
from support.saves import new_match
from support.screens import app_at, running, table_of


def next_key(step, move):
    card = getattr(move, "card", None)
    if isinstance(step, PlaceStep):
        places = [option.move for option in step._options]
        index = places.index(move)
        return "enter" if index == step._choices.index else str(index + 1) if index < 9 else "down"
    if card:
        return str(step.view.hand.index(card) + 1)
    if isinstance(move, Strike):
        return STRIKE_KEYS[move.kind]
    return "a" if step.view.phase == "build" and not isinstance(step, AttackStep) else "n"


async def keys_of_a_duel(decks, seed):
    match, count = new_match("duel", lives=15, decks=decks), 0
    async with running(app_at(table_of(match, seed))) as keys:
        while not match.outcome:
            state, page = match.state, keys.app.screen
            move = GAME.bot("normal")(GAME.view(state, state.actor), GAME.legal_moves(state), Random())
            while match.state is state:
                await keys.press(next_key(page.board.step, move) if page.sight.prompt else "space")
                count += 1
    return count


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ["KOSTLIVEC_HOME"] = home
        pairs = list(product(stock_decks().values(), repeat=2)) * 4
        counts = [asyncio.run(keys_of_a_duel(decks, seed)) for seed, decks in enumerate(pairs)]
    print(f"{len(counts)} duels: mean {mean(counts):.0f}, nine in ten at most {percentile(counts, 0.9)}")
    report("keys of the median duel, hand-overs included", median(counts), "under 170", median(counts) < 170)
    finish()
