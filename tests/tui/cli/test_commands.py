import json

import pytest

from kostlivec.tui.store.store import open_store
from support.cli import run, run_json
from support.saves import played, save


def test_help_lists_every_command():
    listed = [line.split()[0] for line in run("--help").output.partition("Commands:")[2].strip().splitlines()]
    assert (
        " ".join(listed)
        == "dice duel draft night rival puzzle rules cards deck referee sim odds games resume export replay review "
        "invite serve guests"
    )


@pytest.mark.parametrize(
    "call",
    [
        "dice Red",
        "dice Red Red",
        "dice Red bot:clever",
        "dice Red Blue --lives 0",
        "dice Red Blue --first Green",
        "dice Red Blue --house pooled",
        "duel Red Blue Green",
        "duel Red Blue --deck a --deck b --deck c",
        "sim duel Red bot:easy",
        "rules chess",
    ],
)
def test_a_wrong_call_ends_with_status_2(call):
    assert "Error" in run(*call.split(), status=2).stderr


def test_a_wrong_number_of_players_is_told_what_the_game_takes():
    assert "takes 2 players, not 1" in run("duel", "Red", status=2).stderr
    assert "at least 2 players and at most 64, not 1" in run("dice", "Red", status=2).stderr


@pytest.mark.parametrize("call", ["", "dice Red Blue", "duel"])
def test_with_no_terminal_it_says_so(call):
    assert "needs a terminal" in run(*call.split(), status=1).stderr


def test_the_rules_keep_rulings_and_house_rules_apart():
    text = run("rules", "duel").output
    assert "Koláček" in text and text.index("Our rulings") < text.index("House rules") < text.index("pooled")
    assert run("rules", "dice", "--lang", "cs", "--ascii").output.isascii()


@pytest.mark.parametrize("game", ["dice", "duel"])
def test_a_seed_gives_the_same_result_on_any_number_of_cores(game):
    call = ("sim", game, "bot:normal", "bot:easy", "--games", 14, "--seed", 5)
    result = run_json(*call, "--jobs", 1)
    assert result == run_json(*call, "--jobs", 3) and sum(result["wins"]) + result["draws"] == 14
    assert "95% confidence" in run(*call, "--jobs", 1).stdout


@pytest.fixture
def two_games():
    with open_store() as store:
        save(store, played("dice"))
        save(store, played("duel", 9))


def test_games_lists_the_newest_first(two_games):
    newest, oldest = run_json("games")
    assert (
        newest.items() >= {"id": "2", "game": "duel", "players": ["Red", "Blue"], "moves": 9, "finished": False}.items()
    )
    assert oldest["finished"] and "--before 2" in run("games", "--limit", 1).output


def test_an_export_replays_as_the_saved_game(two_games, tmp_path):
    exported = run("export", 1)
    assert not exported.stderr
    (tmp_path / "game.json").write_text(exported.stdout)
    log = run("replay", tmp_path / "game.json", "--text").output
    assert log == run("replay", 1, "--text").output and "Game over" in log


def test_exporting_an_unfinished_duel_warns(two_games):
    result = run("export", 2)
    assert "reveals both decks" in result.stderr and json.loads(result.stdout)["format"] == 1


@pytest.mark.parametrize(
    ("edit", "message"),
    [
        (lambda text: text[: len(text) // 2], "cut short"),
        (lambda text: text.replace('"format": 1', '"format": 9'), "newer Kostlivec (format 9"),
        (lambda text: text.replace('"faces": [', '"faces": [7, ', 1), "Move 2 is not allowed. "),
        (lambda text: text.replace('"Red"', '"\\u001b[2J"'), "control characters"),
    ],
)
def test_an_edited_export_gets_a_message_with_the_place(two_games, tmp_path, edit, message):
    (tmp_path / "game.json").write_text(edit(run("export", 1).stdout))
    assert message in run("replay", tmp_path / "game.json", "--text", status=1).stderr


@pytest.mark.parametrize("call", ["resume", "resume 7", "export x", "export 99999999999999999999999", "replay 7"])
def test_a_game_that_is_not_there(call):
    assert "There is no" in run(*call.split(), status=1).stderr
