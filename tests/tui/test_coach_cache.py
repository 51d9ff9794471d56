from pathlib import Path

import numpy as np
import pytest

from kostlivec.rules.dice.coach import solver
from kostlivec.rules.dice.game import GAME
from kostlivec.tui.dice import coach
from kostlivec.tui.games import bot_move
from support.dice import dice_match, roll, solved


@pytest.fixture
def solves(monkeypatch):
    calls = []
    monkeypatch.setattr(solver, "solve", lambda hot_dice: calls.append(hot_dice) or solved(False))
    return calls


def test_a_solution_is_worked_out_once_for_each_house(solves):
    for hot_dice in (False, False, True, True):
        assert np.array_equal(coach.cached_solution(hot_dice), solved(False))
    assert solves == [False, True]


@pytest.mark.parametrize(
    "damage",
    [
        lambda content: b"",
        lambda content: content[:-100],
        lambda content: content[:5000] + bytes([content[5000] ^ 1]) + content[5001:],
    ],
)
def test_a_damaged_cache_is_rebuilt(solves, damage):
    coach.cached_solution(False)
    path = coach.solution_path(False)
    whole = path.read_bytes()
    path.write_bytes(damage(whole))
    assert np.array_equal(coach.cached_solution(False), solved(False))
    assert path.read_bytes() == whole


def test_a_cache_of_other_rules_is_not_used(solves):
    coach.cached_solution(True)
    coach.solution_path(True).rename(coach.solution_path(False))
    coach.cached_solution(False)
    assert solves == [True, False]


def test_the_coach_works_without_a_place_for_its_cache(solves, home):
    home.write_text("a file, where a folder should be")
    assert np.array_equal(coach.cached_solution(False), solved(False))


def test_the_first_format_is_still_read():
    stored = (Path(__file__).parents[1] / "formats" / "dice-solution-1.solution").read_bytes()
    assert coach.unpack_solution(stored, False, bound=3) == pytest.approx(solver.solve(False, bound=3), abs=1e-6)


def test_the_hard_bot_at_a_table_uses_the_cache(solves):
    coach.coach.cache_clear()
    state = dice_match(roll("652324")).state
    assert bot_move("dice", "hard", GAME.view(state, 0), GAME.legal_moves(state), 1).call == "high"
    assert coach.solution_path(False).exists()
