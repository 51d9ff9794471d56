"""The screen around a board: the curtain, the end, the menu, the log and staging."""

import pytest
from rich.cells import cell_len
from textual.content import Content

from kostlivec.rules.duel.moves import Strike
from kostlivec.rules.game import Concede
from kostlivec.tui.screens import curtain, log
from kostlivec.tui.screens.play import PlayScreen
from support.duel import duel
from support.saves import new_match
from support.screens import app_at, local_app, running, table_of

BOT = ("Red", "bot:normal")


@pytest.mark.parametrize("players", [("Red", "Blue"), BOT])
@pytest.mark.parametrize("game", ["duel", "dice"])
async def test_enter_alone_finishes_a_game_and_r_starts_another(game, players):
    table = table_of(new_match(game, players, lives=6))
    async with running(app_at(table)) as keys:
        await keys.play_to_the_end()
        assert "wins" in keys.text or "Draw" in keys.text
        await keys.press("r")
        assert "Game over" not in keys.text and not table.outcome


async def test_the_curtain_hides_the_hand_and_a_held_enter_does_not_lift_it(monkeypatch):
    now = [0.0]
    monkeypatch.setattr(curtain, "monotonic", lambda: now[0])
    async with running(app_at(table_of(duel(hand=["rod"], their_hand=["stump"])))) as keys:
        for step in (0.5, *[0.04] * 30):
            now[0] += step
            await keys.press("enter")
            assert "Pass the keyboard to Red" in keys.text and "Rod" not in keys.text
        now[0] += 0.3
        await keys.press("enter")
        assert "Rod" in keys.text and "Stump" not in keys.text


async def test_space_lifts_the_curtain_and_never_moves_the_game_on():
    match = duel(hand=["rod"], their_hand=["stump"])
    async with running(app_at(table_of(match))) as keys:
        moves = len(match.moves)
        await keys.press("space", "space", "space")
        assert "Rod" in keys.text and len(match.moves) == moves


async def test_the_keys_that_only_show_work_behind_the_curtain():
    async with running(app_at(table_of(duel(hand=["sword"])))) as keys:
        play = keys.app.screen
        for key in "pdl":
            await keys.press(key)
            assert keys.app.screen is not play
            await keys.press("escape")
            assert "Pass the keyboard" in keys.text


async def test_conceding():
    async with running(app_at(table_of(duel(hand=["rod"], players=BOT)))) as keys:
        await keys.press("escape")
        await keys.choose("Concede")
        await keys.choose("Concede")
        assert "Game over. Uncle Morty wins." in keys.text and "Rematch" in keys.highlighted[0]


@pytest.mark.parametrize(
    ("setting", "hints", "suggests"), [(False, True, False), (True, False, False), (True, True, True)]
)
async def test_suggestions_need_the_setting_and_the_tables_hints(setting, hints, suggests):
    async with running(app_at(table_of(duel(hand=["rod"]), hints=hints), [0], suggestions=setting)) as keys:
        assert keys.app.screen.suggests == suggests


def stage_for_an_hour(board, monkeypatch):
    monkeypatch.setattr(board, "stage", lambda after, events: iter([3600]))


async def test_the_end_waits_for_the_staging_and_the_enter_that_skips_it_starts_no_rematch(monkeypatch):
    table = table_of(duel(hand=["rod"], players=BOT))
    async with running(app_at(table, animation=True)) as keys:
        stage_for_an_hour(keys.app.screen.board, monkeypatch)
        table.play(0, Concede(0))
        await keys.settle()
        assert "Rematch" not in keys.text
        await keys.press("enter")
        assert "Rematch" in keys.text and table.outcome


async def test_enter_does_not_answer_a_question_that_staging_still_hides(monkeypatch):
    match = duel(["head"], [("trunk", "rod", "leg")], hand=["sword"], their_hand=["rod"])
    table = table_of(match)
    async with running(app_at(table, [1], animation=True)) as keys:
        stage_for_an_hour(keys.app.screen.board, monkeypatch)
        table.play(0, Strike("face"))
        await keys.settle()
        moves = len(match.moves)
        await keys.press("enter")
        assert len(match.moves) == moves and keys.app.screen.board.sight.prompt
        await keys.press("enter")
        assert len(match.moves) > moves


async def test_a_banner_and_remarks_come_from_a_subclass():
    class Hosted(PlayScreen):
        remarks = ((1, Content("[b]Boo")),)

        def banner(self):
            return "Blue is away."

    async with running(local_app(lambda app: [Hosted(table_of(new_match("dice")), [0])])) as keys:
        assert keys.text.startswith(" Blue is away.")
        await keys.press("l")
        assert "[b]Boo" in keys.text


async def test_the_whole_log_opens_at_its_end_and_scrolls():
    async with running(app_at(table_of(new_match("dice", ("bot:normal", "bot:easy"))))) as keys:
        await keys.until("Game over")
        await keys.press("l")
        await keys.until("Game over")
        await keys.press("home")
        await keys.until("Round 1:", tries=400)
        assert "Game over" not in keys.text


async def test_the_log_scrolls_by_lines_and_pages_and_words_only_what_it_shows(monkeypatch):
    async with running(app_at(table_of(new_match("dice", ("bot:random", "bot:random"), 60)))) as keys:
        await keys.until("Game over")
        length, worded = len(keys.app.screen.sight.log), set()
        entries_at = log.entries_at
        monkeypatch.setattr(log, "entries_at", lambda *at, **how: worded.add(at[1]) or entries_at(*at, **how))

        async def after(*pressed):
            await keys.press(*pressed)
            return [line[:-1].strip() for line in keys.text.splitlines()[1:-1]]

        end = await after("l")
        assert (await after("up"))[1:] == end[:-1]
        assert await after("down", "down") == await after("pageup", "pagedown") == end
        start = await after("home", "up")
        assert (await after("down"))[:-1] == start[1:]
        assert await after("end") == end
        assert len(worded) < 120 < length


async def test_bots_follow_a_change_of_language_at_the_table():
    async with running(app_at(table_of(duel(hand=["rod"], players=BOT)))) as keys:
        await keys.press("m", "3", "left", "escape")
        assert "Strýc Mojmír" in keys.text


async def test_names_stay_text_behind_the_curtain_and_keep_its_columns():
    async with running(app_at(table_of(duel(hand=["rod"], players=("[b]骸💀👍🏽", "Blue"))))) as keys:
        assert "I am [b]骸💀👍:" in keys.text
        assert {cell_len(line) for line in keys.text.splitlines() if "░" in line} == {80}
