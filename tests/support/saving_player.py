"""A program that plays at a table and prints each position that it is shown: `MODE SEED MOVES`."""

import sys
import zlib
from random import Random

import msgspec

from kostlivec.tui.play.table import Table
from kostlivec.tui.play.workers import Workers
from kostlivec.tui.store import database
from kostlivec.tui.store.store import open_store
from support.saves import new_match


def show(table):
    moves = table._match.moves
    print(table.game_id, len(moves), zlib.crc32(msgspec.json.encode(moves)), flush=True)


def next_table(store, mode, rng):
    if mode == "continue" and (summary := store.to_continue()):
        return store.resume(summary.id, Workers(0))
    game = ("duel", "dice")[len(store.games(None)) % 2]
    return Table(new_match(game, lives=6), Workers(0), archive=store, rng=rng)


def main(mode, seed, moves):
    database.PATIENCE = 60  # A busy machine is not the fault under test.
    rng, table = Random(seed), None
    print("ready", flush=True)
    input()
    with open_store() as store:
        for _ in range(moves):
            if table is None or table.outcome or table.overtaken:
                table = next_table(store, mode, rng)
                table.watch(lambda table=table: show(table))
                table.start()
            else:
                options = table.sight(table.asked).prompt.options
                table.play(table.asked, rng.choice([one.move for one in options if not one.refusal]))


if __name__ == "__main__":
    main(sys.argv[1], int(sys.argv[2]), int(sys.argv[3]))
