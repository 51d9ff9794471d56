import os
import shutil
from pathlib import Path

import pytest

from kostlivec.rules.game import Concede
from kostlivec.tui.play.terms import terms_of
from kostlivec.tui.store import hosted
from kostlivec.tui.store.database import StoreError
from kostlivec.tui.store.own_hosted import HOST
from kostlivec.tui.store.recorder import Seating
from kostlivec.tui.store.store import SERVER, Store, open_store
from kostlivec.tui.store.summary import Tally
from support.saves import full_disk, played, sql, won_by

FORMATS = Path(__file__).parents[2] / "formats"
posix_only = pytest.mark.skipif(os.name != "posix", reason="needs limits on files")


@pytest.fixture
def server():
    with open_store(SERVER) as store:
        yield store


def host(store, match, *owners, **seating):
    recorder = store.recorder(match, terms_of(match.setup, {}))
    recorder.seating = Seating(owners, **seating)
    recorder.keep(match)
    return recorder


@posix_only
def test_what_waited_for_a_full_disk_is_stored_with_the_next_move(server):
    match = played(moves=3)
    with full_disk():
        server.records.put("guest", "red", "Red")
        recorder = host(server, match, "red", "blue")
        assert not server.records.flush() and server.records.of_kind("guest", str) == {"red": "Red"}
    recorder.keep(match)
    with open_store(SERVER) as restarted:
        assert [seating.owners for _, seating in hosted.unfinished_games(restarted)] == [("red", "blue")]
        assert restarted.records.of_kind("guest", str) == {"red": "Red"}


@posix_only
def test_a_released_store_is_read_on_a_full_disk_and_migrated_afterwards(tmp_path):
    with Store(Path(shutil.copy(FORMATS / "hosted-1.sqlite3", tmp_path))) as store:
        with full_disk():
            before = hosted.unfinished_games(store)
            owned = hosted.games_of(store, before[0][1].owners[0])
        assert sql(store.path, "PRAGMA user_version") == [(1,)] and len(before) == len(owned) == 2
        assert (hosted.unfinished_games(store), hosted.games_of(store, before[0][1].owners[0])) == (before, owned)
        assert sql(store.path, "PRAGMA user_version") == [(2,)] and store.take_notices() == []


def test_wins_follow_the_guest_and_not_the_name_and_a_stand_in_counts_for_nobody(server):
    host(server, won_by(0), "red", "blue")
    host(server, won_by(1, players=("Blue", "Crimson")), "blue", "red")
    host(server, won_by(0), "another", "blue")
    host(server, won_by(1), "red", "blue", stood_in=True)
    host(server, won_by(1, players=("Red", "bot:easy")), "red", None)
    assert server.score("dice", ("Crimson", "Blue"), Seating(("red", "blue"))) == (2, 0)
    assert server.score("dice", ("Red", "bot:easy"), Seating(("red", None))) == (0, 1)
    assert hosted.standings(server) == {
        ("dice", "red"): Tally(2, 0),
        ("dice", "blue"): Tally(0, 3),
        ("dice", "another"): Tally(1, 0),
    }


def test_the_hosts_own_hosted_games_are_listed_and_open_once_finished(server, store):
    host(server, won_by(0), "red", "blue")
    match = played("duel", 6)
    recorder = host(server, match, HOST, "blue")
    (listed,) = store.games()
    assert (listed.hosted, listed.moves, store.to_continue()) == (True, 6, None)
    with pytest.raises(StoreError, match="hosted-game"):
        store.load(listed.id)
    match.push(Concede(1))
    recorder.keep(match)
    assert [(game.id, game.winner) for game in store.games()] == [(listed.id, 0)]
    assert store.load(listed.id).match.moves == match.moves
    store.delete(listed.id)
    assert store.games() == []


def test_guests_are_rescued_from_a_damaged_store(server):
    server.records.put("guest", "red", "Red")
    host(server, played(moves=3), "red", "blue")
    server.close()
    sql(server.path, "ALTER TABLE games RENAME COLUMN lineup TO lost")
    assert server.records.of_kind("guest", str) == {"red": "Red"} and server.take_notices()
