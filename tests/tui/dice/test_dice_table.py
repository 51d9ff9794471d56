import asyncio

import pytest

from kostlivec.rules.dice.moves import Aim, Call, Total
from kostlivec.rules.game import Concede
from kostlivec.tui.dice.review import ReviewScreen
from kostlivec.tui.play.workers import Workers
from kostlivec.tui.screens.tutorial import TutorialScreen, tutorial_table
from support.dice import dice_match, keep, roll, whole_turn
from support.saves import new_match
from support.screens import SIZES, app_at, local_app, running, table_of

CROWD = tuple(f"P{number}" for number in range(64))
THREE = ("Red", "Blue", "Green")
AIMING = whole_turn("high", "666654")
ATTACK = [*AIMING, Aim(1), roll("656231"), roll("23345"), roll("154")]


@pytest.mark.parametrize("players", [("Red", "Blue"), ("Red", "bot:normal", "bot:easy")])
async def test_a_game_is_played_to_its_end_by_enter_and_reviewed(players):
    async with running(app_at(table_of(new_match("dice", players)))) as keys:
        await keys.play_to_the_end()
        assert "wins" in keys.text
        await keys.press("v")
        await keys.until("Luck and skill")
        assert ("exact" if len(players) == 2 else "estimated") in keys.text
        assert "100%" in keys.text and "█" in keys.text


async def test_leaving_the_review_stops_its_work(monkeypatch):
    stopped = []

    async def endless(*_):
        try:
            await asyncio.Event().wait()
        finally:
            stopped.append(True)

    monkeypatch.setattr(Workers, "run", endless)
    match = dice_match(Concede(1))
    async with running(local_app(lambda app: [ReviewScreen(match.setup, match.moves, ("Red", "Blue"))])) as keys:
        await keys.until("thinking")
        assert not stopped
        await keys.press("escape")
        await keys.until(lambda: stopped)


async def test_dice_are_chosen_by_face_by_arrows_and_by_mouse():
    match = dice_match(roll("652324"))
    async with running(app_at(table_of(match))) as keys:
        await keys.press("enter", "ž", "ř")  # 6 and 5 on a Czech keyboard.
        assert "Sum 11. The other 4 dice must make 19 or more." in keys.text
        await keys.press("right", "space")
        assert "Keep 6 5 2 and" in keys.text
        await keys.click("keep 6")
        await keys.press("enter")
        assert match.state.turn.kept == (5, 2)


@pytest.mark.parametrize(("suggestions", "call", "kept"), [(False, "high", (5,)), (True, "low", (1, 1))])
async def test_the_cursor_rests_on_advice_only_if_that_is_asked_for(suggestions, call, kept):
    match = dice_match(roll("115432"))
    async with running(app_at(table_of(match), suggestions=suggestions)) as keys:
        await keys.press("enter", "enter")
        assert (match.state.turn.call, match.state.turn.kept) == (call, kept)


async def test_the_hint_gives_figures_for_the_best_dice_and_for_those_chosen():
    async with running(app_at(table_of(dice_match(roll("652324"))))) as keys:
        await keys.press("enter", "h", "6", "5")
        await keys.until("★")
        rows = [" ".join(line.split()) for line in keys.text.splitlines()]
        assert "Hint win game beat aim miss aim mean lives" in rows
        assert any(row.startswith("★ keep 6 51.6%") for row in rows)
        assert any(row.startswith("› keep 6 5 49.9%") for row in rows)


async def test_a_table_without_hints_gives_none():
    async with running(app_at(table_of(dice_match(roll("652324")), hints=False))) as keys:
        await keys.press("h")
        assert "hint" not in keys.text.lower()


@pytest.mark.parametrize(("players", "warning"), [(("Red", "Blue"), "loses the game!"), (THREE, "puts you out!")])
async def test_a_keep_that_loses_at_once_says_so(players, warning):
    match = dice_match(roll("611111"), Call("high"), players=players, lives=4)
    async with running(app_at(table_of(match))) as keys:
        await keys.press("6", "1")
        assert warning not in keys.text
        await keys.press("1")
        assert warning in keys.text


async def test_a_target_is_chosen_by_arrows_or_clicks_and_n_spares():
    match = dice_match(*AIMING, players=THREE)
    async with running(app_at(table_of(match))) as keys:
        await keys.press("right")
        assert "› Attack Green" in keys.highlighted
        await keys.press("n")
        assert "Red attacks nobody." in keys.text
    match = dice_match(*AIMING, players=THREE)
    async with running(app_at(table_of(match))) as keys:
        await keys.click("Green")
        await keys.click("Green")
        assert Aim(2) in match.moves


async def test_the_log_says_who_lost_what():
    async with running(app_at(table_of(dice_match(*ATTACK)))) as keys:
        assert "Red: 3 hits × 3 = 9, so Blue loses 9 lives. Lives: 21." in keys.text


async def test_a_watcher_sees_the_attack_on_the_big_dice():
    table = table_of(dice_match(*AIMING))
    async with running(app_at(table, [], animation=True)) as keys:
        table.play(0, Aim(1))
        await keys.until("Attack with threes")
        assert "Red attacks" in keys.text
        await keys.press("x")
        assert "Blue has the dice" in keys.text


async def test_an_enter_that_skips_the_attack_does_not_call_for_the_next_player():
    match = dice_match(*AIMING)
    async with running(app_at(table_of(match), animation=True)) as keys:
        keys.send("enter", "enter")
        await keys.until("Blue: ")
        assert match.state.turn.phase == "call"


async def test_real_dice_take_totals_hits_and_faces_and_undo_a_slip():
    match = dice_match(real_dice=True)
    async with running(app_at(table_of(match))) as keys:
        await keys.press("3", "3", "enter", "enter", "4", "enter")
        assert match.state.lives == (33, 18)
        await keys.press("u", "3", "enter")
        assert match.state.lives == (33, 21)
        await keys.press("9", "9", "enter")
        assert "cannot show 99" in keys.text
        await keys.press(*"135432", "enter")
        assert "Blue: call high or low" in keys.text


@pytest.mark.parametrize("typed", [["2", "8", "enter"], ["3", "3", "enter", "enter"]])
async def test_with_real_dice_one_enter_too_many_records_nothing(typed):
    match = dice_match(real_dice=True)
    async with running(app_at(table_of(match))) as keys:
        await keys.press(*typed)
        moves = list(match.moves)
        await keys.press("enter", "enter")
        assert list(match.moves) == moves
        assert "Nothing is recorded" in keys.text


async def test_a_typed_total_that_loses_says_so_and_arrows_count():
    match = dice_match(real_dice=True, lives=2)
    async with running(app_at(table_of(match))) as keys:
        await keys.press("2", "8")
        assert "This loses the game!" in keys.text
        await keys.press("up", "enter")
        assert match.moves[-1] == Total("high", 29)


@pytest.mark.parametrize("size", SIZES[:3])
async def test_the_lives_of_64_players_fit_one_screen(size):
    async with running(app_at(table_of(dice_match(players=CROWD, lives=999, real_dice=True))), size) as keys:
        await keys.press("tab")
        assert set(CROWD) <= set(keys.text.replace("▶", " ").split())


def ended():
    moves = [*ATTACK, *whole_turn("high", "111112"), *whole_turn("low", "111114"), Aim(3), roll("333333"), Concede(2)]
    return dice_match(*moves, players=(*THREE, "Gold"), lives=12)


async def test_the_end_has_placings_and_the_best_and_worst_turns():
    async with running(app_at(table_of(ended()))) as keys:
        assert "Best turn: Green totals 9 and gains 3 lives; Gold loses 18 lives (round 1)" in keys.text
        assert "Worst turn: Blue totals 7 and loses 23 lives (round 1)" in keys.text
        await keys.press("p")
        assert [" ".join(line.split()) for line in keys.text.splitlines()[1:5]] == [
            "1. Red ♥15",
            "2. Green round 2, gave up",
            "3. Gold round 1, knocked out by Green",
            "4. Blue round 1, by their own dice",
        ]


@pytest.mark.parametrize("language", ["en", "cs"])
@pytest.mark.parametrize("size", SIZES[:2], ids=str)
async def test_the_tutorial_reaches_an_attack_in_its_first_turn_and_its_lessons_fit(size, language):
    table = tutorial_table("dice", "Red", Workers(0))
    async with running(local_app(lambda app: [TutorialScreen(table, print)], language), size) as keys:
        asked = set()
        while not table.outcome:
            assert "…" not in "".join(keys.text.splitlines()[:-8]) and not keys.cut
            sight = table.sight(0)
            asked.add((sight.view.round, sight.prompt and sight.prompt.question))
            await keys.press("enter")
            await keys.until(lambda: table.asked != 1)
        assert (1, "aim") in asked and table.outcome.winner == 0 and table.sight(0).view.round <= 4


POSITIONS = {
    "call": lambda: dice_match(*ATTACK, roll("135432")),
    "keep": lambda: dice_match(roll("652324"), Call("high"), keep("65"), roll("4421")),
    "aim": lambda: dice_match(*AIMING, players=THREE, lives=9),
    "real": lambda: dice_match(real_dice=True),
    "crowd": lambda: dice_match(*AIMING, players=CROWD, lives=999),
    "end": ended,
}


@pytest.mark.parametrize("size", SIZES, ids=str)
@pytest.mark.parametrize("position", POSITIONS)
async def test_the_look(position, size, snapshot):
    async with running(app_at(table_of(POSITIONS[position]())), size) as keys:
        assert keys.highlighted and not keys.cut
        assert keys.text == snapshot


@pytest.mark.parametrize("size", SIZES[:3], ids=str)
@pytest.mark.parametrize("position", ["call", "keep", "aim", "real", "end"])
async def test_czech_fits_with_a_hint_or_the_review(position, size):
    async with running(app_at(table_of(POSITIONS[position]()), language="cs"), size) as keys:
        assert "…" not in keys.text.split("\n")[0] and not keys.cut
        await keys.press("v" if position == "end" else "h")
        await keys.until(lambda: "přemýšlí" not in keys.text)
        assert not keys.cut
