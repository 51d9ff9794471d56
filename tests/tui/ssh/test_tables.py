import asyncio
from random import Random

import asyncssh
import pytest

from kostlivec.rules.game import Concede
from kostlivec.tui.ssh.hosting import HostingScreen
from kostlivec.tui.store.store import open_store
from support.duel import PLAIN_FILE, with_other_secrets
from support.screens import local_app, running
from support.ssh import DOWN, RIGHT, arrive, connect, play_to_the_end, serving, two_at_a_duel


def table_of(server):
    return server.hall.rooms[0].table


async def test_two_guests_finish_a_duel_and_a_rematch_takes_a_key_from_each():
    async with serving() as server:
        red, blue = await two_at_a_duel(server)
        await play_to_the_end(table_of(server), red, blue)
        assert b"\a" in red.received
        await red.press("r", "Waiting for the others")
        await blue.until("Accept the rematch")
        await blue.press("\r", "round 1")
        await red.until("round 1")
    with open_store() as own_games:
        assert own_games.games() == []


async def test_a_dice_game_for_many_starts_with_those_who_have_come():
    async with serving() as server:
        red, blue = await arrive(server, "Red"), await arrive(server, "Red")
        await red.choose("Open a dice game", "Open the table")
        await red.press(DOWN + RIGHT * 2 + DOWN * 3 + RIGHT + "s", "2 seats free")
        await blue.choose("Join: Red", "1 seat free")
        await red.choose("Start with those", "round 1")
        await blue.until("round 1")
        assert table_of(server).setup.players == ("Red", "Red 2", "bot:random")


async def test_a_seat_waits_for_its_code_and_not_for_its_name():
    async with serving() as server:
        red, blue = await two_at_a_duel(server)
        hand = table_of(server).sight(0).view.hand_cards
        red.drop()
        await blue.until("Red is away")
        impostor = await arrive(server, "Red")
        assert "Back to your seat" not in impostor.text
        await impostor.choose("Watch", "watching")
        assert not any(card.name.en in impostor.text for card in hand)
        back = await arrive(server, "anyone", password=red.code, sees="round 1")
        assert all(card.name.en in back.text for card in hand)
        await blue.until(lambda: "away" not in blue.text)


async def test_a_code_can_be_typed_in_the_lobby():
    async with serving() as server:
        red, _ = await two_at_a_duel(server)
        red.drop()
        back = await arrive(server)
        await back.choose("Type a seat code", "Enter done")
        await back.press("aaaaa-aaaaa\r", "No seat is waiting")
        await back.press(f"\x15{red.code.upper()}\r", "round 1")


async def test_seats_wait_over_a_restart_for_their_keys(tmp_path):
    key, other = (asyncssh.generate_private_key("ssh-ed25519") for _ in range(2))
    (tmp_path / "keys").write_bytes(key.export_public_key() + other.export_public_key())
    async with serving(tmp_path / "keys") as server:
        red, _ = await two_at_a_duel(server, key=key)
        before = table_of(server).sight(0).view
    await red.until(lambda: b"The host has stopped the server" in red.received)
    async with serving(tmp_path / "keys") as server:
        assert "Back to your seat" not in (await arrive(server, "Red", key=other)).text
        await arrive(server, "Red", key=key, sees="Blue is away")
        assert table_of(server).sight(0).view == before


async def test_a_bot_can_stand_in_until_the_player_is_back():
    async with serving() as server:
        red, blue = await two_at_a_duel(server)
        red.drop()
        await blue.until("Red is away")
        await blue.press("m", "At the table")
        await blue.choose("Let a bot play for Red", "A bot is playing for Red")
        await blue.until(lambda: table_of(server).asked == 1)
        await arrive(server, password=red.code, sees="round")
        assert table_of(server).people == (0, 1)


async def test_a_table_that_all_have_left_leaves_memory_and_comes_back():
    async with serving() as server:
        red, blue = await two_at_a_duel(server)
        red.drop()
        blue.drop()
        await red.until(lambda: not server.hall.rooms and not server.sessions)
        await arrive(server, password=blue.code, sees="Red is away")


async def test_no_byte_to_an_opponent_or_a_watcher_depends_on_hidden_cards():
    async with serving() as server:
        _, blue = await two_at_a_duel(server)
        watcher = await arrive(server, "Green")
        await watcher.choose("Watch", "watching")
        table = table_of(server)
        await asyncio.sleep(0.3)
        sent = (len(blue.received), len(watcher.received))
        for seed in range(5):
            table._match.states[-1] = with_other_secrets(table._match.state, 1, Random(seed))
            table.change_seat(0)
            await asyncio.sleep(0.05)
        # Screens send only what has changed, so silence means that nothing has.
        assert (len(blue.received), len(watcher.received)) == sent
        table.play(0, Concede(0))
        await watcher.until("Blue wins")


async def test_a_deck_is_sent_by_command_and_the_opponent_sees_it_first():
    async with serving() as server:
        async with connect(server) as ssh:
            sent = await ssh.run("deck", input=PLAIN_FILE.read_text())
            assert (sent.exit_status, sent.stdout.splitlines()[-2][:21]) == (0, "Plain bones: 31 cards")
        red, blue = await arrive(server, "Red"), await arrive(server, "Blue")
        await red.choose("Open a duel", "Plain bones")
        await red.press("\r", "Waiting for the others")
        await blue.choose("Join: Red", "Your deck")
        assert "Plain bones" not in blue.text
        await blue.press("\r", "Play against that deck")
        await blue.choose("See the decks", "NEW")
        await blue.press("d", "Play against that deck")
        await blue.choose("Play against that deck", "round 1")


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (f"include: [{PLAIN_FILE}]\ncards: {{skull: 8}}", "`include` cannot be used here"),
        ("cards:\n  skul: 8", "deck:2: error"),
        ("#" * 3_000_000, "limit of 1 MB"),
    ],
    ids=["include", "misspelt", "too large"],
)
async def test_a_sent_deck_passes_the_same_checks(content, message):
    async with serving() as server, connect(server) as ssh:
        result = await ssh.run("deck", input=content)
        assert result.exit_status == 1 and message in result.stdout


@pytest.mark.parametrize("frame", ["\x1b[200~{}\x1b[201~", "{}"], ids=["marked", "unmarked"])
async def test_a_deck_can_be_pasted(frame):
    async with serving() as server:
        red = await arrive(server)
        await red.choose("Open a duel", "Open the table")
        await red.press(DOWN + "\r", "Paste a deck")
        await red.choose("Paste a deck", "paste it here")
        await red.press(frame.format("cards:\r  skul: 8\r"), "Did you mean `skull`?")
        await red.press("\x7f", "paste it here")
        await red.press(frame.format(PLAIN_FILE.read_text().replace("\n", "\r")), "Plain bones: 31 cards")
        await red.press("\r", "Open the table")
        assert "Plain bones" in red.text


async def test_the_host_starts_a_server_from_the_menu_and_sits_down():
    async with running(local_app(lambda app: [HostingScreen()])) as host:
        await host.choose("Port")
        await host.press("0", "enter", "home", "enter")
        await host.until("ssh -p")
        blue = await arrive(host.app.screen._server, "Blue")
        await host.press("enter")
        await host.choose("Open a dice game")
        await host.press("enter")
        await blue.choose("Join", "round 1")
        await host.until("round 1")
    await blue.until(lambda: blue.is_closed)
