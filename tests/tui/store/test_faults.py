import os
import shutil
import sqlite3
from contextlib import closing
from random import Random

import pytest

from kostlivec.rules.game import Concede
from kostlivec.tui.play.archive import Overtaken
from kostlivec.tui.play.table import Table
from kostlivec.tui.play.workers import Workers
from kostlivec.tui.store import database
from kostlivec.tui.store.database import StoreError
from kostlivec.tui.store.store import Store
from support.saves import full_disk, new_match, played, reachable_folder, read_only, save, sql, step, won_by

posix_only = pytest.mark.skipif(os.name != "posix", reason="needs limits and file modes")


def play_on(match, recorder, moves=3):
    for seed in range(moves):
        step(match, Random(seed))
        recorder.keep(match)


def refusal(action, *arguments):
    with pytest.raises(StoreError) as caught:
        action(*arguments)
    return caught.value.reason


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir() if not path.name.endswith("-shm")}


def copy_as_after_a_crash(store, folder):
    """The latest commits are only in the log. Copying drops this process's locks, so use `store` no more."""
    folder.mkdir(exist_ok=True)
    for ending in ("", "-wal"):
        shutil.copy(f"{store.path}{ending}", folder)
    return Store(folder / store.path.name)


@posix_only
@pytest.mark.parametrize("saved_before", [False, True])
def test_with_a_full_disk_play_goes_on_and_the_store_catches_up(store, other, saved_before):
    table = Table(new_match(), Workers(0), archive=store, rng=Random(1))
    if saved_before:
        table.start()
    with full_disk():
        table.start()
        for _ in range(4):
            table.play(table.asked, table.sight(table.asked).prompt.default)
        unsaved, fault = table.unsaved, store.fault
    assert unsaved and fault.code == "store-unusable"
    table.play(table.asked, table.sight(table.asked).prompt.default)
    assert not table.unsaved and store.fault is None
    assert other.load(table.game_id).match.log() == table.sight(None).log
    assert len(other.games()) == 1 and store.take_notices() == []


@posix_only
def test_a_game_that_ended_unsaved_is_stored_on_closing(store, other):
    match = played(moves=5)
    recorder = save(store, match)
    match.push(Concede(0))
    with full_disk():
        recorder.keep(match)
    assert store.score("dice", match.setup.players) is None
    store.close()
    assert other.score("dice", match.setup.players) == (0, 1)


@posix_only
def test_a_full_disk_still_lists_and_loads(store):
    match = played()
    save(store, match)
    store.close()
    with full_disk():
        saved = store.load(store.games()[0].id)
    assert saved.match.moves == match.moves


@posix_only
def test_catching_up_does_not_overwrite_another_programs_moves(store, other):
    match = played(moves=3)
    recorder = save(store, match)
    with full_disk():
        play_on(match, recorder)
    rival = other.load(recorder.game_id)
    play_on(rival.match, rival.recorder, 1)
    store.catch_up()
    with pytest.raises(Overtaken):
        play_on(match, recorder, 1)
    assert store.load(recorder.game_id).match.moves == rival.match.moves


@pytest.mark.parametrize("saved_before", [False, True])
def test_a_commit_that_reports_a_fault_but_landed_is_not_taken_for_a_rival(store, monkeypatch, saved_before):
    match = played(moves=3)
    recorder = save(store, match) if saved_before else None
    write = database.Database.write

    def landed(self, job):
        write(self, job)
        raise StoreError(database.reason("store-unusable"))

    with monkeypatch.context() as patch:
        patch.setattr(database.Database, "write", landed)
        recorder = recorder or save(store, match)
        play_on(match, recorder)
    match.rewind(3)
    recorder.keep(match)
    assert [store.load(summary.id).match.moves for summary in store.games()] == [match.moves]


@posix_only
@pytest.mark.parametrize("crashed", [False, True])
def test_a_read_only_store_is_listed_and_resumed_and_catches_up(store, crashed):
    match = played("duel", 8)
    save(store, match)
    with reachable_folder() as folder:
        if crashed:
            copy_as_after_a_crash(store, folder)
        else:
            store.close()
            shutil.copy(store.path, folder)
        before = contents(folder)
        with Store(folder / store.path.name) as copy:
            with read_only(folder):
                saved = copy.load(copy.to_continue().id)
                assert saved.match.moves == match.moves
                play_on(saved.match, saved.recorder)
                assert not saved.recorder.saving
            assert contents(folder) == before
            play_on(saved.match, saved.recorder, 1)
            assert saved.recorder.saving
            assert copy.load(saved.id).match.moves == saved.match.moves


@posix_only
def test_a_read_only_folder_without_a_store_is_only_not_saved_to():
    match = played()
    with reachable_folder() as folder, read_only(folder), Store(folder / "games.sqlite3") as store:
        assert not save(store, match).saving
        assert store.games() == []


def test_a_file_in_place_of_the_folder_is_only_not_saved_to(store, home):
    home.write_text("mine")
    assert not save(store, played()).saving
    assert (store.games(), home.read_text()) == ([], "mine")


def test_a_lock_is_waited_for_only_once(store, monkeypatch):
    monkeypatch.setattr(database, "PATIENCE", 0.1)

    def milliseconds_of_patience():
        return store._database.read(lambda db: db.execute("PRAGMA busy_timeout").fetchone()[0])

    match = played(moves=3)
    recorder = save(store, match)
    with closing(sqlite3.connect(store.path)) as hog:
        hog.execute("BEGIN IMMEDIATE")
        play_on(match, recorder)
        assert recorder.fault.code == "store-locked"
        assert milliseconds_of_patience() == 20
        assert store.games()[0].moves == 3
    store.catch_up()
    assert recorder.saving and store.games()[0].moves == 6
    assert milliseconds_of_patience() == 100


def overwrite(path, offset, content):
    with path.open("r+b") as file:
        file.seek(offset)
        file.write(content)


DAMAGES = {
    "not a database": lambda path: path.write_bytes(b"dear diary" * 500),
    "header": lambda path: overwrite(path, 0, b"\xff" * 16),
    "schema": lambda path: overwrite(path, 100, b"\xff" * 3000),
    "cut": lambda path: os.truncate(path, 6000),
    "table gone": lambda path: sql(path, "DROP TABLE moves"),
    "pages": lambda path: overwrite(path, 4096, b"\xff" * (path.stat().st_size - 4096)),
}


@pytest.mark.parametrize("damage", DAMAGES)
@pytest.mark.parametrize("found_by", ["reading", "writing"])
def test_a_damaged_store_is_kept_aside_as_it_was(store, home, damage, found_by):
    save(store, played())
    store.close()
    DAMAGES[damage](store.path)
    damaged = store.path.read_bytes()
    if found_by == "reading":
        assert store.games() == []
    match = played(moves=5)
    assert store.load(save(store, match).game_id).match.moves == match.moves
    (notice,) = store.take_notices()
    (aside,) = home.glob("*.damaged-*.sqlite3")
    assert (notice.code, notice.params["path"]) == ("kept-aside", str(aside))
    assert aside.read_bytes() == damaged
    assert store.take_notices() == []


def test_a_second_damaged_store_does_not_replace_the_first(store, home):
    home.mkdir()
    for text in ("first" * 200, "second" * 200):
        store.path.write_text(text)
        store.games()
        store.close()
    assert sorted(path.read_text()[:5] for path in home.glob("*.damaged-*.sqlite3")) == ["first", "secon"]


@pytest.mark.parametrize("damage", ["one page", "cut"])
def test_the_games_that_can_be_read_are_rescued(store, damage):
    matches = {save(store, match).game_id: match for match in (played("duel", seed=n) for n in range(12))}
    store.close()
    content = store.path.read_bytes()
    if damage == "cut":
        os.truncate(store.path, len(content) - 4096)
    else:
        overwrite(store.path, content.rindex(b'"move":"shuffle"') // 4096 * 4096, b"\xff" * 4096)
    lost = set()
    for game_id, match in matches.items():
        try:
            assert store.load(game_id).match.moves == match.moves
        except StoreError:
            lost.add(game_id)
    (notice,) = store.take_notices()
    assert notice.params["rescued"] == len(store.games()) == 12 - len(lost)
    assert 1 <= len(lost) <= 4


def test_random_damage_never_escapes_as_another_error(store, tmp_path):
    for game in ("dice", "duel", "dice"):
        save(store, played(game, 25))
    store.close()
    content, rng, match = store.path.read_bytes(), Random(1), played(moves=5)
    used = [offset for offset, byte in enumerate(content) if byte]
    noticed = 0
    for trial in range(60):
        damaged = bytearray(content)
        for offset in rng.sample(used, rng.choice((1, 5, 30))):
            damaged[offset] = rng.randrange(256)
        path = tmp_path / f"{trial}.sqlite3"
        path.write_bytes(damaged)
        with Store(path) as victim:
            for action in (
                victim.history,
                victim.to_continue,
                *(lambda n=n: victim.load(n) for n in (1, 2, 3)),
            ):
                try:
                    action()
                except StoreError:
                    noticed += 1
            victim.score("dice", match.setup.players)
            save(victim, match)
    assert noticed > 20


@posix_only
def test_a_game_in_play_outlives_the_loss_of_its_store(store, other, home):
    match = played(moves=5)
    recorder = save(store, match)
    shutil.rmtree(home)
    stranger = played("duel", 5)
    assert save(other, stranger).game_id == recorder.game_id
    play_on(match, recorder, 1)
    assert [other.load(game_id).match.moves for game_id in (1, 2)] == [stranger.moves, match.moves]


@pytest.mark.parametrize(
    ("statement", "cause"),
    [
        ("UPDATE moves SET move = '{' WHERE id = 2 AND number = 3", "malformed-move"),
        ("UPDATE moves SET move = CAST(x'fffe' AS TEXT) WHERE id = 2", "malformed-move"),
        ("DELETE FROM moves WHERE id = 2 AND number = 2", "illegal-move"),
        ("DELETE FROM moves WHERE id = 2 AND number > 3", "moves-missing"),
        ("DELETE FROM setups WHERE id = 2", "malformed-setup"),
        ("UPDATE setups SET setup = '[]' WHERE id = 2", "malformed-setup"),
        ("UPDATE setups SET table_rules = '' WHERE id = 2", "malformed-setup"),
        ("UPDATE setups SET rules_version = 99 WHERE id = 2", "newer-rules"),
        ("UPDATE games SET game = 'chess', players = 7, played = 1e99 WHERE id = 2", "unknown-game"),
    ],
)
def test_one_bad_game_leaves_the_rest_alone(store, statement, cause):
    for _ in range(3):
        save(store, won_by(0))
    sql(store.path, statement)
    why = refusal(store.load, 2)
    assert (why.code, why.params["id"], why.params["why"].code) == ("bad-game", 2, cause)
    assert [summary.id for summary in store.games()] == [3, 2, 1]
    assert store.load(1).match.outcome and store.load(3).match.outcome
    assert store.history().players["Red", "dice"].wins >= 2
    assert store.take_notices() == []


@pytest.mark.parametrize("crashed", [False, True])
def test_a_newer_store_is_refused_and_left_alone(store, tmp_path, home, crashed):
    save(store, played())
    sql(store.path, "PRAGMA user_version = 3")
    if crashed:
        store, home = copy_as_after_a_crash(store, tmp_path / "crashed"), tmp_path / "crashed"
    store.close()
    before = contents(home)
    why = refusal(store.games)
    assert (why.code, why.params) == ("newer-store", {"path": str(store.path), "found": 3, "known": 2})
    assert save(store, played()).fault == why
    store.close()
    assert contents(home) == before


def test_a_store_that_a_newer_release_takes_over_is_written_no_more(store):
    match = played(moves=3)
    recorder = save(store, match)
    sql(store.path, "PRAGMA user_version = 3")
    play_on(match, recorder)
    assert recorder.fault.code == "newer-store"
    assert sql(store.path, "SELECT count(*) FROM moves") == [(3,)]


@posix_only
@pytest.mark.parametrize("saved_before", [False, True])
def test_a_folder_without_shared_memory_is_saved_to(store, other, home, saved_before):
    """SQLite follows no link, so one in the place of the log's index fails as such a file system does."""
    if saved_before:
        save(store, played(moves=2))
        store.close()
    home.mkdir(exist_ok=True)
    (home / f"{store.path.name}-shm").symlink_to("nowhere")
    match = played(moves=3)
    recorder = save(store, match)
    play_on(match, recorder)
    assert recorder.saving and other.load(recorder.game_id).match.moves == match.moves
    assert len(other.games()) == 1 + saved_before and sql(store.path, "PRAGMA journal_mode") == [("delete",)]
