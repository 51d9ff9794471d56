"""What is kept of a night."""

import json

import pytest
from msgspec.structs import replace

from kostlivec.rules.duel.night.course import Burial, begin
from kostlivec.rules.duel.night.plan_file import stock_plan
from kostlivec.rules.duel.night.rivals import PLAYER
from kostlivec.tui.play.seats import rules_bot_move
from kostlivec.tui.play.workers import Workers
from kostlivec.tui.store.export import export_text, read_export
from kostlivec.tui.store.home import MOST_RECORDS, Home
from kostlivec.tui.store.nights import Nights
from support.night import FORMATS, begun_duel, dig, lose, short_plan, win


def home_of(store, owner=""):
    return Home(store, Workers(0), rules_bot_move, owner)


def begun(store, owner="", plan=None):
    nights = Nights(home_of(store, owner))
    nights.begin(begin(plan or short_plan(), 1), None)
    return nights


async def test_a_duel_is_an_ordinary_saved_game_that_goes_on_where_it_was_left(store, tmp_path):
    table = await begun_duel(begun(store))
    table.play(PLAYER, table.sight(PLAYER).prompt.default)
    table.stop()
    again = await begun_duel(Nights(home_of(store)))
    assert (again.game_id, again.sight(PLAYER).view) == (table.game_id, table.sight(PLAYER).view)
    saved = store.load(table.game_id)
    (tmp_path / "game.json").write_text(export_text(saved.match, saved.terms))
    assert read_export(tmp_path / "game.json")[0].setup == table.setup
    assert table.setup.players == ("Red", "bot:random")


async def test_the_same_night_deals_the_same_cards(store):
    red, blue = [await begun_duel(begun(store, owner)) for owner in ("red", "blue")]
    assert red.game_id != blue.game_id and red.sight(PLAYER).view == blue.sight(PLAYER).view


@pytest.mark.parametrize(("end", "phase"), [(win, "dig"), (lose, "lost")])
async def test_a_duel_counts_wherever_it_was_finished(store, end, phase):
    nights = begun(store)
    end(store.resume((await begun_duel(nights)).game_id, Workers(0), rules_bot_move))
    assert await nights.settle() is None and nights.present().night.phase == phase


async def test_deleting_the_duel_is_no_way_out(store):
    nights = begun(store)
    store.delete((await begun_duel(nights)).game_id)
    await nights.settle()
    assert nights.present().fled and nights.present().night.phase == "lost"


async def test_giving_up_concedes_the_duel(store):
    nights = begun(store)
    table = await begun_duel(nights)
    await nights.give_up()
    assert store.load(table.game_id).match.outcome and [result.wins for result in nights.results()] == [0]


async def test_a_second_window_cannot_dig_again_or_replace_the_night(store):
    nights = begun(store)
    win(await begun_duel(nights))
    stale = nights.present()
    dig(nights)
    dug = nights.present()
    nights.step(stale, stale.night.dug(Burial("pebble")))
    begun(store)
    assert nights.present() == dug and await nights.duel(stale, "Red") is None


async def test_the_ossuary_keeps_each_winner_and_a_full_one_spares_those_that_saw_the_dawn(store):
    nights = begun(store, "red")
    while not nights.present().night.is_over:
        win(await begun_duel(nights))
        if nights.present().night.phase == "dig":
            dig(nights)
    dawn, _, first = nights.victors()
    assert dawn.saw_dawn and not first.saw_dawn and [card.id for card in first.remains.cards] == ["spine", "skull"]
    for number in range(1, MOST_RECORDS - 2):
        home_of(store, "red").keep("ossuary", f"{dawn.began + number}/3", replace(dawn, began=dawn.began + number))
    win(await begun_duel(begun(store, "red")))
    victors = nights.victors()
    assert len(victors) == MOST_RECORDS and dawn in victors and first not in victors
    assert not Nights(home_of(store, "blue")).victors()


def test_the_stock_night_fits_a_guests_record(store):
    assert begun(store, "red", stock_plan()).present().night == begin(stock_plan(), 1)


async def test_records_1(store):
    home = home_of(store)
    for kind, records in json.loads((FORMATS / "night-records-1.json").read_text("utf-8")).items():
        for key, value in records.items():
            home.keep(kind, key, value)
    nights = Nights(home)
    night = nights.present().night
    assert (night.phase, night.wins, [card.id for card in night.heirlooms]) == ("meeting", 1, ["rex-skull"])
    assert [(result.wins, str(result.day)) for result in nights.results()] == [(0, "2026-10-31")]
    assert [len(victor.remains.skeletons()[0].parts) for victor in nights.victors()] == [2]
    win(await begun_duel(nights))
    assert nights.present().night.wins == 2
