import pytest
from msgspec.structs import replace

from kostlivec.rules.duel.deckfile.graveyards import load_graveyard, stock_draft
from kostlivec.rules.duel.game import GAME
from kostlivec.rules.duel.graveyard import Graveyard
from kostlivec.rules.duel.moves import Unearth
from kostlivec.rules.match import Match
from kostlivec.tui.duel.deck_files import saved_decks
from kostlivec.tui.play.replay import Replay
from kostlivec.tui.play.terms import Terms
from kostlivec.tui.screens.curtain import Curtain
from kostlivec.tui.screens.replay import ReplayScreen
from kostlivec.tui.store.export import export_text, parse_export
from support.cli import run
from support.draft import draft_setup, drafted, graveyard_text
from support.screens import SIZES, app_at, local_app, running, table_of


def dig_of(keys):
    return keys.app.screen.sight.view.turn.dig


@pytest.mark.parametrize("language", ["en", "cs"])
@pytest.mark.parametrize("size", SIZES)
async def test_every_stock_grave_shows_its_whole_name_and_all_its_cards(size, language):
    packets = stock_draft()[1].packets
    match = Match(GAME, draft_setup(0))
    async with running(app_at(table := table_of(match), language=language), size) as keys:
        for start in range(0, len(packets), 4):
            row = (packets * 2)[start : start + 4]
            match.rewind(0)
            for packet in row:
                match.push(Unearth(packet.id))
            table.change_seat(0)
            await keys.settle()
            for packet in row:
                assert " ".join(keys.highlighted) == packet.name.in_language(language) and not keys.cut
                assert keys.text.count("×") == len(packet.entries)
                await keys.press("right")


async def test_two_at_one_keyboard_pick_in_the_open_and_the_curtain_falls_before_any_hand():
    async with running(app_at(table_of(Match(GAME, draft_setup(1))))) as keys:
        for number in range(1, 9):
            assert f"pick {number} of 8" in keys.text
            await keys.press("enter")
        assert isinstance(keys.app.focused, Curtain) and keys.app.screen.sight.view.hand == ()
        await keys.press("space")
        assert len(keys.app.screen.sight.view.hand) == 8 and "pick" not in keys.text


async def test_a_number_or_a_click_shows_a_grave_before_it_takes_it():
    async with running(app_at(table_of(Match(GAME, draft_setup(1))))) as keys:
        row = dig_of(keys).row
        await keys.press("3", "down")
        assert not dig_of(keys).picks and f"{row[2].entries[0].card.name.en}:" in keys.text
        await keys.press("3")
        await keys.click("- 2 -")
        assert dig_of(keys).picks == (row[2],)
        await keys.click("- 2 -")
        assert dig_of(keys).picks == (row[2], row[1])


async def test_from_the_menu_a_draft_is_left_taken_up_again_and_dug_anew_in_a_rematch():
    async with running(local_app()) as keys:
        await keys.choose("Grave robbing")
        assert "Split damage" in keys.text and "Fair opening" not in keys.text
        await keys.press("enter")
        await keys.until("rob a grave")
        await keys.press("enter")
        await keys.until("rob a grave")
        left = dig_of(keys)
        await keys.press("escape")
        await keys.choose("Leave the table")
        await keys.press("c")
        assert dig_of(keys) == left and left.picks
        while dig_of(keys):
            await keys.press("enter")
            await keys.until(lambda: keys.app.screen.sight.prompt)
        await keys.press("m")
        await keys.choose("Concede")
        await keys.choose("Concede")
        await keys.press("k")
        await keys.until(saved_decks)
        await keys.press("r")
        await keys.until("rob a grave")
        assert len(dig_of(keys).picks) < 2 and keys.app.screen.sight.setup.house == ("fair-opening",)


async def test_a_draft_is_exported_and_replayed():
    match, _ = parse_export(export_text(original := drafted(3), Terms(lives=15, draft=True)).encode())
    assert match.state == original.state
    async with running(local_app(lambda app: [ReplayScreen(Replay(match))])) as keys:
        assert "choosing a grave" in keys.text
        for event in match.log()[:7]:
            await keys.press("right")
            assert event.packet.name.en in keys.text.splitlines()[0]
        await keys.press("right", "right", "left")
        assert "♥15" in keys.text and not dig_of(keys)


async def test_a_packet_of_seven_different_cards_can_all_be_read_in_a_narrow_window():
    cards = "{cards: {spine: 1, skull: 1, femur: 1, arm: 1, club: 1, milk: 1, balloon: 1}}"
    (_, graveyard), _ = load_graveyard(graveyard_text(cards).encode(), "mine.yaml")
    setup = replace(draft_setup(0), graveyard=Graveyard(graveyard.packets))
    async with running(app_at(table_of(Match(GAME, setup, [Unearth(f"p{n}") for n in range(4)]))), (48, 24)) as keys:
        await keys.press("up")
        assert keys.text.count("Balloon") == 2 and not keys.cut


def test_the_command_checks_a_players_graveyard(tmp_path):
    file = tmp_path / "mine.yaml"
    file.write_bytes(run("draft", "--example").stdout_bytes)
    assert "is sound" in run("draft", "--graveyard", file, status=2).output
    file.write_text(graveyard_text("{cards: {skul: 7}}"))
    assert "mine.yaml:3" in run("draft", "Red", "Blue", "--graveyard", file, status=1).output
    assert "gone.yaml" in run("draft", "Red", "Blue", "--graveyard", tmp_path / "gone.yaml", status=1).output


async def test_a_drafted_deck_is_not_called_unfair():
    async with running(app_at(table_of(Match(GAME, draft_setup(1))))) as keys:
        await keys.press("d")
        assert "Deck lists" in keys.text and "fair" not in keys.text and "select" not in keys.text
