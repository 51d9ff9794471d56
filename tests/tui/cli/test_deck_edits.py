"""`deck add`, `remove`, `undo`, `pack`, `import` and `weigh`, and saved decks' names."""

import os
from concurrent.futures import ThreadPoolExecutor

import pytest
from click.testing import CliRunner

from kostlivec.rules.duel.deckfile.stock import stock_decks, stock_files
from kostlivec.tui.cli import main
from kostlivec.tui.duel import deck_files
from kostlivec.tui.duel.deck_files import deck_names, find_deck
from kostlivec.tui.workshop.folder import FolderShelf
from kostlivec.tui.workshop.shelf import Overtaken, Refused
from support.cli import run, run_json

MINE = "# Žluťoučký kůň\r\nname: Mine\r\ncards:\r\n    Páteř:  4  # páteře\r\n    skull: 4\r\n".encode("cp1250")
SWAMP = "name: Swamp\ncards:\n  toad: {kind: fragile, joints: 1, name: Ropucha}\n  newt: {like: toad}\n"


@pytest.fixture(autouse=True)
def file(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (path := tmp_path / "my.yaml").write_bytes(MINE)
    return path


@pytest.fixture
def swamp(home):
    (home / "decks").mkdir(parents=True)
    (home / "decks" / "swamp.yaml").write_text(SWAMP)


def test_add_and_remove_change_a_count_and_no_other_byte_and_undo_takes_them_back(file):
    assert "Spine: 4 → 6" in run("deck", "add", file, "spine", 2).output
    second = MINE.replace(b":  4", b":  6")
    assert file.read_bytes() == second
    run("deck", "remove", file, "lidska lebka")
    assert file.read_bytes() == second.replace(b"skull: 4", b"skull: 3")
    for earlier in (second, MINE):
        run("deck", "undo", file)
        assert file.read_bytes() == earlier
    run("deck", "undo", file, status=1)


def test_undo_never_takes_back_an_edit_made_elsewhere(file):
    run("deck", "add", file, "spine")
    file.write_bytes(edited := file.read_bytes() + b"# later")
    assert "edited since" in run("deck", "undo", file, status=1).stderr and file.read_bytes() == edited


@pytest.mark.parametrize(
    ("arguments", "status", "words"),
    [
        (["add", "my.yaml", "skul"], 1, "Did you mean `skull`?"),
        (["add", "my.yaml", "skull", 0], 2, "COUNT"),
        (["add", "my.yaml", "skull", 499], 1, "at most 500"),
        (["remove", "my.yaml", "femur"], 1, "the deck has 0"),
        (["add", "starter", "skull"], 1, "--from starter"),
        (["add", "none.yaml", "skull"], 1, "no file"),
        (["import", "none.txt"], 1, "no file"),
    ],
)
def test_what_cannot_be_done_leaves_the_file_alone(file, arguments, status, words):
    assert words in run("deck", *arguments, status=status).stderr and file.read_bytes() == MINE


def test_a_link_stays_a_link_and_a_file_keeps_its_permissions(file):
    file.chmod(0o640)
    (link := file.with_name("link.yaml")).symlink_to(file)
    run("deck", "add", link, "spine")
    assert link.is_symlink() and file.stat().st_mode & 0o777 == 0o640 and find_deck(str(file)).size == 9


def test_a_write_that_fails_leaves_the_old_file_and_nothing_else(file, monkeypatch):
    def full_disk(handle):
        raise OSError(28, "No space left on device")

    before = set(file.parent.iterdir())
    monkeypatch.setattr(os, "fsync", full_disk)
    assert "No space" in run("deck", "add", file, "spine", status=1).stderr
    assert file.read_bytes() == MINE and set(file.parent.iterdir()) == before


def test_of_several_writers_who_read_the_same_file_only_one_gets_through(file):
    def write(number):
        try:
            FolderShelf().write(str(file), b"%d skull" % number, MINE)
        except Overtaken:
            return None
        return b"%d skull" % number

    with ThreadPoolExecutor(8) as pool:
        assert list(filter(None, pool.map(write, range(8)))) == [file.read_bytes()]


def test_a_set_is_listed_as_a_set_and_its_cards_can_be_added(swamp, home, file):
    (listed,) = [entry for entry in run_json("deck", "list") if not entry["stock"]]
    assert (listed["kind"], listed["ok"]) == ("set", True) and "swamp" not in deck_names()
    assert [card["id"] for card in run_json("cards") if card["set"] == "swamp"] == ["toad", "newt"]
    run("deck", "import", file, "--name", "near")
    for deck in ("near", str(file)):
        run("deck", "add", deck, "Ropucha", 2)
        assert find_deck(deck).deck.card_ids.count("toad") == 2
    assert (find_deck("near").included, find_deck(str(file)).included) == (("swamp.yaml",), ())


def test_pack_and_import_carry_a_deck_with_its_own_cards(tmp_path):
    (tmp_path / "swamp.yaml").write_text(SWAMP)
    (tmp_path / "a.yaml").write_text("name: Bog\ninclude: swamp.yaml\ncards: {newt: 4, skull: {count: 4, attack: 7}}")
    (tmp_path / "packed.yaml").write_bytes(run("deck", "pack", "a.yaml", "--ascii").stdout_bytes)
    original = find_deck("a.yaml").deck
    run("deck", "import", "a.yaml", "--name", "direct")
    (tmp_path / "swamp.yaml").unlink()
    assert "Saved as Bog," in run("deck", "import", "packed.yaml").output
    assert find_deck("Bog").deck == original and find_deck("direct").deck.entries == original.entries


def test_import_takes_a_typed_list_and_never_overwrites(tmp_path):
    assert (
        CliRunner().invoke(main, ["deck", "import", "-", "--name", "a"], input="4x Spine\nLidská lebka: 5").exit_code
        == 0
    )
    assert "already" in run("deck", "import", "my.yaml", "--name", "A", status=1).stderr and find_deck("a").size == 9
    (tmp_path / "bad.txt").write_text("4 Spine\n4 Humen skull")
    assert "bad.txt:2" in run("deck", "import", "bad.txt", status=1).stderr and "bad" not in deck_names()


def test_a_name_with_a_slash_is_a_saved_deck(tmp_path):
    run("deck", "new", "Red/Blue")
    assert find_deck("Red/Blue").deck.name.en == "Red/Blue" and "Red/Blue" in deck_names()
    assert not (tmp_path / "Red").exists()
    with pytest.raises(Refused):
        FolderShelf().create("../up", MINE)


def test_a_saved_deck_wins_over_a_later_stock_deck_of_its_name(home, monkeypatch):
    files = stock_files() | {"moles": stock_files()["turtle"]}
    monkeypatch.setattr(deck_files, "stock_files", lambda: files)
    (home / "decks").mkdir(parents=True)
    for name in ("Moles.yaml", "starter.yaml"):
        (home / "decks" / name).write_bytes(MINE)
    assert [find_deck(name).size for name in ("moles", "stock:moles", "starter", "starter.yaml")] == [8, 40, 40, 8]
    assert {"Moles", "stock:moles"} <= set(deck_names())


def test_every_released_deck_is_of_the_base_set():
    sets = {entry["name"]: entry["set"] for entry in run_json("deck", "list")}
    assert [sets[name] for name in ("starter", "jumper", "runner", "turtle")] == ["base"] * 4


def test_weigh_gives_the_same_figures_in_any_number_of_processes():
    arguments = ("deck", "weigh", "starter", "--against", "turtle", "--games", 3, "--seed", 1)
    report = run_json(*arguments, "--jobs", 1)
    assert report == run_json(*arguments, "--jobs", 2)
    assert {card["id"] for card in report["cards"]} == set(stock_decks()["starter"].cards)
    worths = [card["worth"] for card in report["cards"]]
    assert worths == sorted(worths, reverse=True)
    assert all(card["interval"][0] <= card["worth"] <= card["interval"][1] for card in report["cards"])
    assert "Effects that never mattered" in run(*arguments, "--jobs", 1).output
