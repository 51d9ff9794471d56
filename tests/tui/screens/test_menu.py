import pytest

from kostlivec.rules.dice.moves import Call
from kostlivec.tui.play.terms import Terms
from kostlivec.tui.screens.play import PlayScreen
from kostlivec.tui.store.settings import Lineup, load_settings
from kostlivec.tui.store.store import PAGE, open_store
from support.saves import full_disk, played, save, won_by
from support.screens import local_app, running


async def test_and_still_is_after_a_game_between_people():
    async with running(local_app(last_setup={"dice": Lineup(players=["Red", "Blue"], terms=Terms(lives=30))})) as keys:
        await keys.press("2", "b")
        assert keys.app.screen.sight.names == ("Red", "Uncle Morty")


async def test_set_up_remembers_the_last_choice():
    async with running(local_app()) as keys:
        await keys.press("1")
        await keys.choose("Lives")
        await keys.press("1", "2", "enter")
        await keys.choose("Fair opening")
        await keys.press("s")
        assert (keys.app.screen.sight.setup.lives, keys.app.screen.sight.setup.house) == (12, ("fair-opening",))
    assert load_settings().last_setup["duel"].terms.lives == 12


async def test_a_saved_deck_is_offered_and_fair_decks_refuses_it(home):
    (home / "decks").mkdir(parents=True)
    (home / "decks" / "cheat.yaml").write_text("cards:\n  skull: {count: 8, attack: 999}\n")
    async with running(local_app()) as keys:
        await keys.press("1", "down", "down", "left")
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
            assert "not being saved" in keys.text and keys.app.screen.sight.prompt.question == "keep"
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
        assert keys.app.screen.board.sight.view.round == 2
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


async def test_a_tutorial_is_skipped_with_one_key():
    async with running(local_app()) as keys:
        await keys.press("t", "enter", "escape")
        assert not isinstance(keys.app.screen, PlayScreen)


@pytest.mark.parametrize(("game", "pressed"), [("duel", ["enter"]), ("duel", ["1", "enter"]), ("dice", ["2", "s"])])
async def test_a_game_against_a_bot_is_a_key_or_two_away(game, pressed):
    async with running(local_app()) as keys:
        await keys.press(*pressed)
        assert (keys.app.screen.game, keys.app.screen.sight.names) == (game, ("Red", "Uncle Morty"))


async def test_a_quick_game_is_the_one_that_was_last_set_up():
    async with running(local_app()) as keys:
        for pressed in (("2", "s"), ("1", "s"), ("2", "down", "right", "s")):
            await keys.press(*pressed, "m", "2")
    async with running(local_app(last_setup=load_settings().last_setup)) as keys:
        await keys.press("g")
        assert keys.app.screen.sight.names == ("Red", "Uncle Morty 1", "Uncle Morty 2")


async def test_a_quick_game_whose_deck_has_gone_says_so():
    lineup = Lineup(players=["Red", "bot:easy"], decks=["gone.yaml", "starter"], terms=Terms(lives=15))
    async with running(local_app(last_setup={"duel": lineup})) as keys:
        await keys.press("enter")
        await keys.until("gone.yaml")
        await keys.press("escape")
        assert "Start the game" in keys.text


@pytest.mark.parametrize("before", [(), ("down", "down", "enter", "f")])
async def test_a_deck_is_dragged_into_set_up_or_into_its_question(tmp_path, before):
    (path := tmp_path / "my deck.yaml").write_text("description: Heads only.\ncards: {skull: 8}\n")
    async with running(local_app()) as keys:
        await keys.press("1", *before)
        await keys.paste(f"'{path}' ")
        await keys.press(*(["enter"] if before else ["down", "down"]))
        assert "my deck" in keys.highlighted[0] and "Heads only. (8 cards)" in keys.text
        await keys.press("s")
        assert keys.app.screen.sight.setup.decks[0].card_ids == ("skull",) * 8


async def test_a_deck_that_cannot_be_found_is_refused_where_it_is_typed():
    async with running(local_app()) as keys:
        await keys.press("1", "down", "down", "enter", "f", *"turtel", "enter")
        assert "turtle" in keys.text and "A deck's name or path" in keys.text


async def test_the_list_of_saved_games_reads_on_as_the_cursor_nears_its_end():
    with open_store() as store:
        for _ in range(3 * PAGE):
            save(store, won_by(0, "dice"))
    async with running(local_app()) as keys:
        await keys.press("s")
        assert len(keys.app.focused.items) == 2 * PAGE
        await keys.press("end", "end")
        assert "#1 " in keys.text


@pytest.mark.parametrize(("number", "game"), [("1", "duel"), ("2", "dice")])
async def test_each_tutorial_is_offered_at_first_and_leads_to_a_real_game(number, game):
    async with running(local_app(tutorial_offered=False)) as keys:
        assert "new here?" in keys.text
        await keys.press("t", number)
        assert " ".join(keys.app.screen.board.lesson().split()[:3]) in keys.text and keys.app.screen.board.lesson()
        await keys.press("m")
        await keys.choose("Concede")
        await keys.choose("Concede")
        await keys.choose("On to a real game")
        assert (keys.app.screen.game, keys.app.screen.teaches, keys.app.screen.table.saved) == (game, False, True)
        await keys.press("m", "2")
        assert "new here?" not in keys.text
