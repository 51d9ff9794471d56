import pytest

from kostlivec.rules.dice.coach import solver
from kostlivec.rules.dice.moves import Aim
from support.dice import dice_match, roll, solved, whole_turn
from support.saves import new_match
from support.screens import app_at, running, table_of


@pytest.fixture(autouse=True)
def one_solve(monkeypatch):
    monkeypatch.setattr(solver, "solve", solved)


@pytest.mark.parametrize("players", [("Red", "Blue"), ("Red", "bot:normal", "bot:easy")])
async def test_a_game_is_played_to_its_end_by_enter_and_reviewed(players):
    async with running(app_at(table_of(new_match("dice", players)))) as keys:
        await keys.play_to_the_end()
        assert "wins" in keys.text
        await keys.press("v")
        await keys.until("Luck and skill")
        assert ("exact" if len(players) == 2 else "estimated") in keys.text


async def test_dice_are_chosen_by_face_by_arrows_and_by_mouse():
    match = dice_match(roll("652324"))
    async with running(app_at(table_of(match))) as keys:
        await keys.press("enter", "ž", "ř")  # 6 and 5 on a Czech keyboard.
        assert "sum 11, needing 19 or more from 4 dice" in keys.text
        await keys.press("right", "space")
        assert "Keep 6 5 2 and" in keys.text
        await keys.pilot.click(offset=(12, 7))
        await keys.press("enter")
        assert match.state.turn.kept == (5, 2)


async def test_the_hint_shows_the_selected_dice_and_the_best():
    async with running(app_at(table_of(dice_match(roll("652324"))))) as keys:
        await keys.press("enter", "h", "6", "5")
        await keys.until("Winning: 49.94% this way; best 51.60% (keep 6)")
        assert "hints on" in keys.text


async def test_the_attack_is_shown_roll_by_roll():
    moves = [*whole_turn("high", "666654"), Aim(1), roll("656231"), roll("23345"), roll("154")]
    async with running(app_at(table_of(dice_match(*moves)))) as keys:
        for text in ("6 5 6 2 [3] 1", "2 [3] [3] 4 5", "1 5 4", "3 hits × 3: loses 9 lives"):
            assert text in keys.text


async def test_real_dice_take_totals_hits_and_faces_and_undo_a_slip():
    match = dice_match(real_dice=True)
    async with running(app_at(table_of(match))) as keys:
        await keys.press("3", "3", "enter", "enter", "4", "enter")
        assert match.state.lives == (33, 18)
        await keys.press("u", "3", "enter")
        assert match.state.lives == (33, 21)
        await keys.press("9", "9", "enter")
        assert match.state.turn.phase == "roll"
        await keys.press(*"135432", "enter")
        assert "Blue: call high or low" in keys.text


async def test_the_lives_of_64_players_fit_one_screen():
    players = tuple(f"P{number}" for number in range(64))
    async with running(app_at(table_of(dice_match(players=players, real_dice=True)))) as keys:
        await keys.press("tab")
        assert set(players) <= set(keys.text.split())
