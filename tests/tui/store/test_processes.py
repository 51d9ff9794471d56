"""Real processes on one store: killed at random moments, and racing each other."""

import subprocess
import sys
import time
import zlib
from pathlib import Path
from random import Random

import msgspec

from support.saves import played, save, sql

PLAYER = [sys.executable, "-m", "support.saving_player"]
TESTS = Path(__file__).parents[2]


def start(*arguments):
    command = [*PLAYER, *map(str, arguments)]
    return subprocess.Popen(command, cwd=TESTS, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)


def shown_in(output):
    """(game, length, checksum) for each whole line."""
    return [tuple(map(int, line.split())) for line in output.split("\n")[:-1]]


def assert_all_are_stored(store, shown):
    moves = {game_id: store.load(game_id).match.moves for game_id in {line[0] for line in shown}}
    for game_id, length, checksum in shown:
        assert zlib.crc32(msgspec.json.encode(moves[game_id][:length])) == checksum


def race(*calls):
    players = [start(*call) for call in calls]
    for player in players:
        assert player.stdout.readline() == "ready\n"
    for player in players:
        player.stdin.write("go\n")
        player.stdin.flush()
    outputs = [player.communicate(timeout=120)[0] for player in players]
    assert [player.returncode for player in players] == [0] * len(players)
    return [shown_in(output) for output in outputs]


def test_every_shown_move_outlives_kill_9(store):
    rng, shown = Random(1), []
    for life in range(14):
        with start("continue", life, 10**9) as player:
            player.stdin.write("go\n")
            player.stdin.flush()
            assert player.stdout.readline() == "ready\n"
            # The first lives end while the store is being made, and later ones while it is being recovered.
            output = "".join(player.stdout.readline() for _ in range(life % 3 and rng.randrange(60)))
            time.sleep(rng.random() * 0.01)
            player.kill()
            shown += shown_in(output + player.stdout.read())
        if life % 2:  # Otherwise the next life finds the files as the kill left them.
            assert_all_are_stored(store, shown)
            assert len(store.unfinished()) <= 1
            store.close()
    assert len(shown) > 100
    assert {summary.game for summary in store.games(None)} == {"dice", "duel"}
    assert sql(store.path, "PRAGMA integrity_check") == [("ok",)]
    assert store.take_notices() == []


def test_programs_that_start_together_on_no_store_all_save(store, home):
    outputs = race(*(("new", seed, 60) for seed in range(3)))
    assert [len(shown) for shown in outputs] == [60] * 3
    assert_all_are_stored(store, [line for shown in outputs for line in shown])
    assert not list(home.glob("*damaged*"))


def test_programs_that_race_in_one_game_leave_one_line_of_moves(store):
    save(store, played("dice", 3, lives=999))
    outputs = race(*(("continue", seed, 80) for seed in range(2)))
    assert [summary.id for summary in store.games()] == [1]
    assert store.games()[0].moves >= 80
    assert_all_are_stored(store, [line for shown in outputs for line in shown])
