"""How a player who only ever presses Enter fares in the duel against `bot:normal`, on the real board.

Both have the same deck, each stock deck in turn. Run: python tests/bench/duel_by_enter.py [GAMES]
"""

import asyncio
import os
import sys
import tempfile
from pathlib import Path

from report import finish, report

sys.path.insert(0, str(Path(__file__).parent.parent))
from kostlivec.rules.duel.deckfile.stock import stock_decks
from kostlivec.rules.simulate import confidence_interval
from support.saves import new_match
from support.screens import app_at, running, table_of

MOST_KEYS = 3000


async def outcome_of(number):
    decks = list(stock_decks().values())
    deck = decks[number // 2 % len(decks)]
    match = new_match("duel", ("Red", "bot:normal"), lives=15, decks=(deck, deck), first=number % 2)
    async with running(app_at(table_of(match, number))) as keys:
        for _ in range(MOST_KEYS):
            await keys.until(lambda: match.outcome or keys.app.screen.sight.prompt)
            if match.outcome:
                break
            await keys.press("enter")
    return match.outcome


def main(games=200):
    outcomes = [asyncio.run(outcome_of(number)) for number in range(games)]
    finished = [outcome for outcome in outcomes if outcome]
    report("duel: games that Enter alone finishes", len(finished), str(games), len(finished) == games)
    wins = sum(outcome.winner == 0 for outcome in finished)
    low, high = confidence_interval(wins, games)
    report("duel: Enter alone against bot:normal", f"{wins / games:.1%} ({low:.1%}-{high:.1%})", "25%", high <= 0.25)
    finish()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ["KOSTLIVEC_HOME"] = home
        main(*map(int, sys.argv[1:]))
