import pytest

from kostlivec.rules.game import Concede
from kostlivec.tui.play.seats import rules_bot_move
from kostlivec.tui.play.terms import terms_of
from kostlivec.tui.play.workers import Workers
from kostlivec.tui.store.database import StoreError
from kostlivec.tui.store.home import MOST_RECORDS, Home, kinds_of
from kostlivec.tui.store.recorder import Seating
from support.saves import played


def home_of(store, owner=""):
    return Home(store, Workers(0), rules_bot_move, owner)


def test_records_are_each_players_own(store):
    red, blue = home_of(store, "red"), home_of(store, "blue")
    red.keep("puzzle", "12", [1])
    blue.keep("puzzle", "13", [2])
    assert (red.records("puzzle", list), blue.record("puzzle", "12", list)) == ({"12": [1]}, None)
    assert red.record("puzzle", "12", str) is None
    store.records.forget(kinds_of("red"))
    assert (red.records("puzzle", list), blue.record("puzzle", "13", list)) == ({}, [2])


def test_only_a_guests_records_are_limited(store):
    red = home_of(store, "red")
    home_of(store).keep("night", "", "x" * 300_000)
    with pytest.raises(StoreError, match="record-too-big"):
        red.keep("night", "", "x" * 300_000)
    for number in range(MOST_RECORDS):
        store.records.put(f"{kinds_of('red')}night", str(number), 1)
    red.keep("night", "0", 2)
    with pytest.raises(StoreError, match="too-many-records"):
        red.keep("night", "one more", 1)


async def test_a_guest_opens_only_their_own_games_and_sees_no_shuffle_before_the_end(store):
    red, blue, match = home_of(store, "red"), home_of(store, "blue"), played("duel", 6)
    shared = store.recorder(match, terms := terms_of(match.setup, {}))
    shared.seating = Seating(("red", "blue"))
    shared.keep(match)
    own = red.table(played("duel", 6), terms)
    own.start()
    for refused in (blue.resume(own.game_id), red.resume(shared.game_id), red.finished(shared.game_id)):
        with pytest.raises(StoreError, match="no-such-game"):
            await refused
    (await red.resume(own.game_id)).play(1, Concede(1))
    assert (await red.finished(own.game_id)).match.outcome.winner == red.summary(own.game_id).winner == 0
