from datetime import date

import pytest
from msgspec.structs import replace

from kostlivec.rules.duel.cards import Banter, Text
from kostlivec.rules.duel.events import Paid
from kostlivec.rules.duel.night.course import begin
from kostlivec.rules.duel.night.plan_file import stock_plan
from kostlivec.rules.duel.night.rivals import PLAYER, RIVAL
from kostlivec.rules.game import TurnBegan
from kostlivec.tui.duel.wording.banter import banter_at
from kostlivec.tui.locale import Translator
from kostlivec.tui.screens.night.challenge import ChallengeScreen
from kostlivec.tui.screens.night.gate import GateScreen
from kostlivec.tui.screens.night.rival_view import meeting_lines
from kostlivec.tui.store.nights import Nights, seed_of
from support.cli import run
from support.night import FORMATS, lose, short_plan, win
from support.screens import SIZES, local_app, running
from support.ssh import arrive, serving


def short_night(seed=1, plan=None, **options):
    return local_app(lambda app: [GateScreen(plan or short_plan(), seed, enters=True)], **options)


async def end_the_duel(keys, end):
    await keys.press("enter")
    await keys.until(lambda: hasattr(keys.app.screen, "table"))
    end(keys.app.screen.table)
    await keys.until("★")
    await keys.press("enter")


async def test_the_menu_leads_to_tonight():
    async with running(local_app()) as keys:
        await keys.choose("A night in the graveyard")
        await keys.choose("Tonight")
        await keys.until("To the duel")
        kept = Nights(keys.app.home).present()
        assert kept.night == begin(stock_plan(), seed_of(kept.day)) and (date.today() - kept.day).days <= 1


async def test_a_night_from_the_first_rival_to_the_dawn_and_the_ossuary():
    async with running(short_night()) as keys:
        await keys.until("Open wide.")
        await end_the_duel(keys, win)
        assert "Take a sticker." in keys.text and "3× fragile" in keys.text
        await keys.press("left", "enter")
        await keys.choose("Pebble")
        assert "9 cards" in keys.text and "1 of 3 beaten" in keys.text
        await end_the_duel(keys, win)
        await keys.press("left", "enter")
        assert "too small" in keys.text
        await keys.press("right", "enter")
        await end_the_duel(keys, win)
        assert "Dawn!" in keys.text
        await keys.choose("The ossuary")
        assert "3 victors" in keys.text and "It saw the dawn." in keys.text
        await keys.press("enter")
        await keys.until(lambda: type(keys.app.screen).__name__ == "ReplayScreen")


async def test_a_loss_ends_the_night_and_offers_no_rematch():
    async with running(short_night()) as keys:
        await keys.until("To the duel")
        await keys.press("enter")
        await keys.until("round 1")
        await keys.press("escape")
        await keys.choose("Concede")
        await keys.choose("Concede")
        assert "Same time in six months." in keys.text and "Rematch" not in keys.text
        await keys.press("enter")
        assert "R.I.P." in keys.text and "0 / 3" in keys.text


async def test_continue_returns_to_the_night_after_quitting():
    async with running(short_night()) as keys:
        await keys.until("To the duel")
        await keys.press("enter")
        await keys.until("round 1")
        table = keys.app.screen.table
        table.play(PLAYER, table.sight(PLAYER).prompt.default)
    async with running(local_app()) as keys:
        await keys.press("c")
        win(keys.app.screen.table)
        await keys.until("On through the night")
        await keys.press("enter")
        assert "Dig:" in keys.text
    async with running(short_night(seed=None)) as keys:
        await keys.until("Dig:")


async def test_another_seed_asks_before_it_ends_the_unfinished_night():
    async with running(short_night(1)) as keys:
        await keys.until("Night no. 1")
    async with running(short_night(2)) as keys:
        await keys.until("still unfinished")
        await keys.choose("Give it up")
        await keys.until("Night no. 2")


@pytest.mark.parametrize(("size", "language"), list(zip(SIZES, ("cs", "cs", "en", "en"), strict=True)))
async def test_nothing_is_cut(size, language):
    async with running(short_night(plan=stock_plan(), language=language), size) as keys:
        await keys.until("Igor")
        assert not keys.cut
        await end_the_duel(keys, win)
        for key in ("right", "right", "right", "enter", "enter"):
            assert not keys.cut and keys.highlighted
            await keys.press(key)
        await end_the_duel(keys, lose)
        for key in ("2", "escape", "escape", "4", "escape"):
            assert not keys.cut and keys.highlighted
            await keys.press(key)


@pytest.mark.parametrize("language", ["en", "cs"])
@pytest.mark.parametrize("room", [(48, 18), (60, 14), (80, 18)])
def test_every_greeting_plan_and_twist_is_shown_whole(room, language):
    tr, plan = Translator(language), stock_plan()
    for rival in (rival for rank in plan.ranks for rival in rank):
        for number, twist in enumerate(rival.twists):
            setup = rival.duel(twist, "Red", plan.decks[0], plan.lives, plan.house)
            lines = meeting_lines(tr, rival, twist, setup, number, *room)
            shown = " ".join(line.plain for line in lines)
            assert len(lines) <= room[1] and "…" not in shown, shown
            assert rival.persona.banter.greets[number].in_language(language).split()[-1] in shown


async def test_a_single_duel_with_a_rival_leaves_the_night_alone():
    async with running(local_app(lambda app: [ChallengeScreen(seed=1)])) as keys:
        await keys.press("left", "down", "left", "enter")
        screen = keys.app.screen
        assert screen.sight.names == ("Red", "Death") and screen.table.setup.players[RIVAL] == "bot:normal"
        assert [side.lives for side in screen.sight.view.sides] == [15, 15] and screen.table.saved
        assert Nights(keys.app.home).present() is None


async def test_a_rivals_words_stay_text():
    rival = short_plan().ranks[0][0]
    persona = replace(rival.persona, name=Text("[b]x[/b]"), banter=Banter(greets=(Text("[@click=app.quit]y"),)))
    rival = replace(rival, deck=replace(rival.deck, owner=persona))
    async with running(local_app(lambda app: [ChallengeScreen(rival)])) as keys:
        assert "[b]x[/b]" in keys.text and "[@click=app.quit]y" in keys.text


def test_a_rival_answers_a_good_blow_and_says_nothing_twice():
    setup, log = begin(short_plan(), 1).duel("Red"), []
    for number, (payer, lives) in enumerate([(PLAYER, 1), (PLAYER, 3), (RIVAL, 4), (RIVAL, 4), (PLAYER, 5)], 1):
        log += [Paid(seat=payer, kind="face", lives=lives, parts=0), TurnBegan(seat=PLAYER, round=number)]
    said = [line.plain for n in range(len(log)) for line in banter_at(Translator("en"), setup, "RD", log, n)]
    assert said == ["D: “Rinse.”", "D: “Did you just bite me?”", "D: “And spit.”"]


async def test_each_guest_has_a_night_of_their_own_which_outlives_a_dropped_line():
    async with serving() as server:
        red, blue = await arrive(server, "Red"), await arrive(server, "Blue")
        await red.choose("A night in the graveyard", "Tonight")
        await red.choose("Tonight", "To the duel")
        await red.choose("To the duel", "round 1")
        game_id = red.app.screen.table.game_id
        await red.drop()
        red = await arrive(server, password=red.code)
        await red.choose("A night in the graveyard", "Go on with the night")
        await red.choose("Go on with the night", "Go on with the duel")
        await red.choose("Go on with the duel", "round 1")
        assert red.app.screen.table.game_id == game_id
        win(red.app.screen.table)
        await red.choose("On through the night", "Dig:")
        await blue.choose("A night in the graveyard", "Tonight")
        await blue.choose("The ossuary", "Nobody yet")


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["rival", "grany"], "granny"),
        (["rival", "nobody.yaml"], "nobody.yaml"),
        (["rival", "igor", "--deck", "nothing"], "nothing"),
        (["rival", "SMRTKA"], "needs a terminal"),
        (["night", FORMATS / "rival-1.yaml"], "rival-1.yaml:3"),
        (["night", FORMATS / "night-1.yaml", "--seed", 4], "needs a terminal"),
    ],
)
def test_the_commands_read_their_input_before_they_open_a_screen(arguments, words):
    assert words in run(*arguments, status=1).stderr
