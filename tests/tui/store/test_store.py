import os
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kostlivec.rules.game import Concede, IllegalMove
from kostlivec.tui.play.archive import Overtaken
from kostlivec.tui.play.table import Table
from kostlivec.tui.play.terms import terms_of
from kostlivec.tui.play.workers import Workers
from kostlivec.tui.store.database import StoreError
from kostlivec.tui.store.store import Store, open_store
from kostlivec.tui.store.summary import DeckName, Tally
from support.saves import deck, new_match, played, reachable_folder, save, step, won_by

GAMES = ("dice", "duel")


def table_at(store, match, **rules):
    table = Table(match, Workers(0), archive=store, terms=terms_of(match.setup, {"hints": True} | rules), rng=Random(1))
    table.start()
    return table


def answer(table):
    table.play(table.asked, table.sight(table.asked).prompt.default)


def ids(summaries):
    return [summary.id for summary in summaries]


@pytest.mark.parametrize("game", GAMES)
def test_a_game_comes_back_with_its_setup_moves_and_table_rules(store, other, game):
    house = {"dice": ("hot-dice",), "duel": ("pooled",)}[game]
    match = played(game, 12, house=house)
    saved = other.load(save(store, match, practice=True, hints=False).game_id)
    assert (saved.match.setup, saved.match.moves) == (match.setup, match.moves)
    assert saved.match.state == match.state
    assert saved.terms == terms_of(saved.match.setup, {"practice": True, "hints": False})


@pytest.mark.parametrize("game", GAMES)
def test_every_move_is_stored_before_a_watcher_hears_of_it(store, other, game):
    table = Table(new_match(game), Workers(0), archive=store, rng=Random(1))
    agreed = []
    table.watch(lambda: agreed.append(other.load(table.game_id).match.log() == table.sight(None).log))
    table.start()
    for _ in range(10):
        answer(table)
    assert agreed == [True] * 11


@settings(max_examples=15)
@given(st.sampled_from(GAMES), st.lists(st.tuples(st.integers(0, 4), st.integers(0, 5)), max_size=8))
def test_the_store_follows_any_run_of_undos_and_moves(game, changes):
    with reachable_folder() as folder, Store(folder / "games.sqlite3") as store:
        match, rng = new_match(game, lives=99), Random(1)
        recorder = save(store, match)
        for back, forth in changes:
            match.rewind(max(0, len(match.moves) - back))
            for _ in range(forth):
                step(match, rng)
            recorder.keep(match)
            assert store.load(recorder.game_id).match.moves == match.moves
        assert [summary.moves for summary in store.games()] == [len(match.moves)]


def test_commits_wait_for_the_disk(store):
    save(store, played())
    extra = 3
    assert store._database.read(lambda db: db.execute("PRAGMA synchronous").fetchone()) == (extra,)


def test_reading_makes_no_file(store, home):
    assert (store.games(), store.to_continue(), store.score("dice", ("Red", "Blue"))) == ([], None, (0, 0))
    assert not home.exists()


@pytest.mark.skipif(os.name != "posix", reason="file modes")
def test_the_files_are_private_to_their_owner(store, home):
    save(store, played())
    assert {path.stat().st_mode & 0o777 for path in home.iterdir()} == {0o600}


def test_a_folder_may_have_any_name(tmp_path):
    with Store(tmp_path / "a b?c=#%41 ž" / "games.sqlite3") as store:
        assert save(store, played()).saving
        assert store.path.stat().st_size > 0


def test_stores_of_other_names_share_nothing(store):
    save(store, played())
    with open_store("server") as server:
        assert server.games() == []


def test_games_come_a_page_at_a_time_newest_first(store):
    for _ in range(5):
        save(store, played(moves=3))
    assert ids(store.games(2)) == [5, 4]
    assert ids(store.games(2, before=4)) == [3, 2]
    assert ids(store.games(None)) == [5, 4, 3, 2, 1]


@pytest.mark.parametrize("game_id", [0, -1, 2, 10**30])
def test_a_missing_game_is_named(store, game_id):
    save(store, played())
    with pytest.raises(StoreError) as caught:
        store.load(game_id)
    assert (caught.value.reason.code, caught.value.reason.params) == ("no-such-game", {"id": game_id})


def test_a_deleted_games_id_is_not_used_again(store):
    store.delete(save(store, played()).game_id)
    save(store, played())
    assert ids(store.games()) == [2]


def test_names_stay_text(store):
    players = ("x'); DROP TABLE games;--", '"ž\\')
    save(store, won_by(0, players=players))
    assert store.games()[0].players == players
    assert store.score("dice", players) == (1, 0)


async def test_a_game_is_loaded_in_pieces_just_as_at_once(store, monkeypatch):
    monkeypatch.setattr("kostlivec.tui.store.store._MOVES_A_READ", 7)
    match = played(moves=50, lives=99)
    game_id = save(store, match).game_id
    assert (await store.load_gently(game_id)).match.moves == store.load(game_id).match.moves == match.moves


def test_undoing_the_end_makes_a_game_unfinished_again(store):
    match = won_by(0)
    recorder = save(store, match)
    match.rewind(len(match.moves) - 1)
    recorder.keep(match)
    assert ids(store.unfinished()) == [1]
    assert store.score("dice", match.setup.players) == (0, 0)


def test_a_rematch_is_a_new_game_and_adds_to_the_score(store):
    table = table_at(store, new_match())
    for loser in (1, 1, 0):
        table.play(loser, Concede(loser))
        table.ask_rematch([0, 1])
    assert (table.game_id, table.score()) == (4, (2, 1))


def test_the_score_is_of_these_players_in_any_order_in_this_game(store):
    save(store, won_by(0))
    save(store, won_by(1, players=("Blue", "Red")))
    save(store, won_by(0, players=("Blue", "Red")))
    save(store, won_by(0), practice=True)
    save(store, won_by(0, "duel"))
    save(store, won_by(0, players=("Red", "Blue", "bot:easy")))
    assert store.score("dice", ("Red", "Blue")) == (2, 1)
    assert store.score("dice", ("Blue", "Red")) == (1, 2)


def test_bots_of_one_level_have_a_score_each(store):
    players = ("bot:easy", "Red", "bot:easy")
    save(store, won_by(2, players=players))
    assert store.score("dice", players) == (0, 0, 1)


def test_history_counts_by_player_and_by_deck(store):
    for winner in (0, 0, 1):
        save(store, won_by(winner, "duel"))
    save(store, won_by(0, "duel", decks=(deck("Ash"), deck("Ash"))))
    save(store, won_by(1))
    save(store, won_by(1), practice=True)
    save(store, played(moves=5))
    drawn = played("duel", 3)
    while not drawn.outcome:
        drawn.push(drawn.game.legal_moves(drawn.state)[-1])
    save(store, drawn)
    history = store.history()
    assert list(history.players.items()) == [
        (("Red", "duel"), Tally(3, 1, 1)),
        (("Blue", "duel"), Tally(1, 3, 1)),
        (("Blue", "dice"), Tally(1, 0, 0)),
        (("Red", "dice"), Tally(0, 1, 0)),
    ]
    assert history.decks == {
        DeckName("Bog", "Močál"): Tally(2, 1, 1),
        DeckName("Tomb", "Hrobka"): Tally(1, 2, 1),
        DeckName("Ash"): Tally(1, 1, 0),
    }


@pytest.mark.parametrize("game", GAMES)
def test_of_two_that_resume_one_game_the_first_to_move_keeps_it(store, other, game):
    first = table_at(store, new_match(game))
    second = other.resume(first.game_id, Workers(0))
    second.start()
    before = second.sight(None).log
    answer(first)
    assert not first.overtaken, "opening a game takes nothing from anyone"
    second.play(0, Concede(0))
    assert second.overtaken
    assert second.sight(None).log == before
    with pytest.raises(IllegalMove, match="overtaken"):
        second.play(0, Concede(0))
    answer(first)
    assert other.load(first.game_id).match.log() == first.sight(None).log
    assert len(store.games()) == 1


def test_an_undo_and_another_move_overtake_though_the_length_is_the_same(store, other):
    match = played(moves=3)
    recorder = save(store, match)
    stale = other.load(recorder.game_id)
    call = match.moves[-1]
    match.rewind(2)
    match.push(next(move for move in match.game.legal_moves(match.state) if move != call))
    recorder.keep(match)
    step(stale.match, Random(1))
    with pytest.raises(Overtaken):
        stale.recorder.keep(stale.match)
    assert other.load(recorder.game_id).match.moves == match.moves
