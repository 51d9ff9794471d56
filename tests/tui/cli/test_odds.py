import json

import pytest
from click.testing import CliRunner

from kostlivec.rules.dice.coach.advice import Coach
from kostlivec.tui.cli import main
from support.dice import solved


@pytest.fixture(autouse=True)
def solved_once(monkeypatch):
    monkeypatch.setattr("kostlivec.tui.cli.odds.coach", lambda: Coach(solved))


def odds(arguments):
    return CliRunner().invoke(main, ["odds", *arguments.split()])


def test_keeps_are_ranked_best_first_under_both_calls():
    answer = json.loads(odds("--lives 30,30 --roll 652324 --json").stdout)
    assert answer["exact"] is True
    assert answer["options"][0] == {"call": "high", "keep": [6], "win": pytest.approx(0.5160, abs=5e-5)}
    wins = [option["win"] for option in answer["options"]]
    assert wins == sorted(wins, reverse=True)
    assert len(wins) == 2 * 47


def test_later_in_a_turn_only_the_call_made_is_ranked():
    answer = json.loads(odds("--lives 1,30 --roll 1 --kept 66666 --call low --json").stdout)
    assert answer["options"] == [{"call": "low", "keep": [1], "win": 0}]


def test_the_table_in_both_languages():
    assert odds("--lives 30,30 --roll 652324").stdout.splitlines()[1].split() == ["high", "6", "51.60%"]
    assert "51,60 %" in odds("--lives 30,30 --roll 652324 --lang cs").stdout


@pytest.mark.parametrize("lives", ["500,400", "30,30,30"])
def test_an_estimate_is_labelled(lives):
    assert json.loads(odds(f"--lives {lives} --roll 652324 --json").stdout)["exact"] is False
    assert "estimates" in odds(f"--lives {lives} --roll 652324").stdout


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ("--lives 30 --roll 652324", "2 to 64"),
        ("--lives 30,0 --roll 652324", "“0”"),
        ("--lives 30,² --roll 652324", "“²”"),
        (f"--lives 30,{'9' * 5000} --roll 652324", "1 to 9999"),
        ("--lives 30,30 --roll 652327", "“7”"),
        ("--lives 30,30 --roll 65232", "six dice"),
        ("--lives 30,30 --roll , --kept 666666 --call high", "at least one"),
        ("--lives 30,30 --roll 2324 --kept 65", "--call"),
        ("--lives 30,30 --roll 652324 --house pooled", "hot-dice"),
    ],
    ids=lambda text: text[:50],
)
def test_a_wrong_call_names_its_cause(arguments, words):
    result = odds(arguments)
    assert result.exit_code == 2
    assert words in result.stderr
