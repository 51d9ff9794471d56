import pytest

from kostlivec.rules.dice.moves import Call
from kostlivec.tui.play.terms import Terms
from kostlivec.tui.screens.play import PlayScreen
from kostlivec.tui.store.settings import Lineup, load_settings
from kostlivec.tui.store.store import open_store
from support.saves import full_disk, played, save, won_by
from support.screens import local_app, running


@pytest.mark.parametrize(("game", "pressed"), [("duel", ["enter", "enter"]), ("dice", ["2", "enter"])])
async def test_a_game_against_a_bot_is_two_keys_away(game, pressed):
    async with running(local_app()) as keys:
        await keys.press(*pressed)
        assert (keys.app.screen.game, keys.app.screen.sight.names) == (game, ("Red", "Normal bot"))


async def test_and_still_is_after_a_game_between_people():
    async with running(local_app(last_setup={"dice": Lineup(players=["Red", "Blue"], terms=Terms(lives=30))})) as keys:
        await keys.press("2", "b")
        assert keys.app.screen.sight.names == ("Red", "Normal bot")


async def test_set_up_remembers_the_last_choice():
    async with running(local_app()) as keys:
        await keys.press("enter")
        await keys.choose("Lives")
        await keys.press("1", "2", "enter")
        await keys.choose("fair-opening")
        await keys.press("s")
        assert (keys.app.screen.sight.setup.lives, keys.app.screen.sight.setup.house) == (12, ("fair-opening",))
    assert load_settings().last_setup["duel"].terms.lives == 12


async def test_a_saved_deck_is_offered_and_fair_decks_refuses_it(home):
    (home / "decks").mkdir(parents=True)
    (home / "decks" / "cheat.yaml").write_text("cards:\n  skull: {count: 8, attack: 999}\n")
    async with running(local_app()) as keys:
        await keys.press("enter", "down", "down", "left")
        assert "cheat" in keys.highlighted[0]
        await keys.choose("See both decks")
        assert "CHANGED" in keys.text and "999" in keys.text
        await keys.press("escape")
        await keys.choose("Fair decks only")
        await keys.press("s")
        assert "differs from the stock card" in keys.text


async def test_settings_take_effect_at_once_and_are_kept():
    async with running(local_app()) as keys:
        await keys.choose("Settings")
        await keys.press("left")
        assert "Nastavení" in keys.text
    assert load_settings().language == "cs"


async def test_continue_returns_behind_the_curtain():
    match = played("duel", 12)
    with open_store() as store:
        save(store, match)
    async with running(local_app()) as keys:
        await keys.press("enter")
        assert "Pass the keyboard" in keys.text
        await keys.press("space")
        assert keys.app.screen.sight.view == match.game.view(match.state, match.state.actor)


async def test_with_a_full_disk_play_goes_on_and_the_screen_says_so():
    async with running(local_app(last_setup={"dice": Lineup(players=["Red", "Blue"], terms=Terms(lives=30))})) as keys:
        await keys.press("2", "enter")
        with full_disk():
            await keys.press("enter")
            assert "not being saved" in keys.text and "keep at least one die" in keys.text
        await keys.press("enter")
        assert "not being saved" not in keys.text


async def test_a_game_that_went_on_elsewhere_says_so():
    with open_store() as store:
        save(store, played("dice", 2))
        async with running(local_app()) as keys:
            await keys.press("enter")
            other = store.load(1)
            other.match.push(Call("low"))
            other.recorder.keep(other.match)
            await keys.press("enter")
            assert "gone on in another window" in keys.text
        assert store.load(1).match.moves == other.match.moves


async def test_a_damaged_store_is_announced(home):
    home.mkdir()
    (home / "games.sqlite3").write_bytes(b"not a database at all" * 100)
    async with running(local_app()) as keys:
        assert "The saved games were damaged" in keys.text


async def test_the_viewer_steps_both_ways_and_jumps_by_turn():
    with open_store() as store:
        save(store, played("duel"))
    async with running(local_app()) as keys:
        await keys.choose("Saved games")
        await keys.press("enter")
        start = keys.text
        await keys.press("right", "right", "left", "left")
        assert keys.text == start and "replay 1/" in start
        await keys.press("down", "down")
        assert "round 2" in keys.text
        await keys.press("end")
        assert "Game over" in keys.text


async def test_the_viewer_hides_the_hands_of_an_unfinished_game():
    with open_store() as store:
        save(store, played("duel", 3))
    async with running(local_app()) as keys:
        await keys.choose("Saved games")
        await keys.press("r")
        assert "replay 1/1" in keys.text and "Bog" not in keys.text and "Tomb" not in keys.text


async def test_history_deleting_and_the_running_score():
    with open_store() as store:
        for winner in (0, 0, 1):
            save(store, won_by(winner, "duel"))
        save(store, played("duel", 6))
    async with running(local_app()) as keys:
        await keys.press("enter")
        await keys.play_to_the_end()
        assert "Red 3 : 1 Blue" in keys.text or "Red 2 : 2 Blue" in keys.text
        await keys.press("escape")
        await keys.choose("Saved games")
        await keys.press("x", "2", "h")
        rows = [line.split() for line in keys.text.splitlines()]
        assert ["Red", "2", "1", "0"] in rows and ["Tomb", "1", "2", "0"] in rows


@pytest.mark.parametrize(("number", "lesson"), [("1", "one heavy bone and one light part"), ("2", "30 or more (high)")])
async def test_each_tutorial_is_offered_at_first_and_ends_in_a_few_turns(number, lesson):
    async with running(local_app(tutorial_offered=False)) as keys:
        assert "new here?" in keys.text
        await keys.press("t", number)
        assert lesson in keys.text
        await keys.play_to_the_end()
        assert "Red wins" in keys.text and 2 <= keys.app.screen.sight.view.round <= 5
        await keys.press("enter")
        assert "new here?" not in keys.text and "Continue" not in keys.text


async def test_enter_alone_meets_each_basic_lesson_of_the_duel():
    async with running(local_app()) as keys:
        await keys.press("t", "1")
        lessons = {"hand": "Each turn, play", "place": "Bones link", "attack": "One attack", "pay": "You are hit"}
        for topic, lesson in lessons.items():
            await keys.play_to_the_end(lesson)
            assert keys.app.screen.board.topic == topic


async def test_a_tutorial_is_skipped_with_one_key():
    async with running(local_app()) as keys:
        await keys.press("t", "enter", "escape")
        assert not isinstance(keys.app.screen, PlayScreen)


async def test_a_window_that_is_too_small_says_so_and_recovers():
    async with running(local_app(), size=(50, 10)) as keys:
        assert "too small: 50x10" in keys.text
        await keys.pilot.resize_terminal(80, 24)
        await keys.until("Saved games")
