import pytest

from kostlivec.rules.duel.puzzles.files import stock_puzzles
from kostlivec.tui.cli import puzzle as command
from support.cli import run, run_json
from support.puzzles import KNOCK


@pytest.fixture
def file(tmp_path):
    (path := tmp_path / "knock.yaml").write_text(KNOCK)
    return path


def test_list():
    listed = run_json("puzzle", "list")
    assert len(listed) == len(stock_puzzles()) and listed[0].items() >= {"id": "1", "level": 1, "solved": False}.items()
    assert stock_puzzles()["1"].position.name.cs in run("puzzle", "list", "--lang", "cs").output


def test_solve(file):
    moves = [{"move": "play", "card": "club", "on": 3}, {"move": "attack", "kind": "face"}, {"move": "pay-lives"}]
    assert run_json("puzzle", "solve", file).items() >= {"solvable": True, "moves": moves}.items()
    assert "1. Club → Arm\n2. face to face\n   opponent: pay in lives" in run("puzzle", "solve", file).output
    assert run_json("puzzle", "solve", "1")["solvable"]


def test_no_solution_is_an_answer(file):
    file.write_text(KNOCK.replace("club, ", ""))
    assert run_json("puzzle", "solve", file).items() >= {"solvable": False, "moves": []}.items()
    assert "no solution" in run("puzzle", "solve", file).output


def test_the_limit_of_search_is_stated(file, monkeypatch):
    solver = command.Solver
    monkeypatch.setattr(command, "Solver", lambda puzzle: solver(puzzle, 2))
    assert "its limit: 100000 moves in all" in run("puzzle", "solve", file, status=1).stderr
    assert not run_json("puzzle", "solve", file, status=1)["ok"]


@pytest.mark.parametrize("verb", [(), ("solve",)], ids=["play", "solve"])
def test_a_wrong_name_or_file_is_explained(verb, file):
    assert "There is no puzzle 999." in run("puzzle", *verb, "999", status=1).stderr
    assert "nowhere.yaml" in run("puzzle", *verb, "nowhere.yaml", status=1).stderr
    file.write_text(KNOCK.replace("club", "clubb"))
    assert "knock.yaml:5" in run("puzzle", *verb, file, status=1).stderr
