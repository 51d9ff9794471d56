"""Names, keys and codes, and what follows a guest."""

import asyncio
import json
import shutil
from pathlib import Path

import pytest

from kostlivec.tui.ssh.hosting import HostingScreen
from kostlivec.tui.store.export import parse_export
from support.cli import run, run_json
from support.duel import PLAIN_FILE
from support.screens import local_app, running
from support.ssh import (
    DOWN,
    REFUSED,
    RIGHT,
    arrive,
    command,
    concede,
    connect,
    line_to_a_table,
    new_key,
    serving,
    two_at_a_table,
)

FORMATS = Path(__file__).parents[2] / "formats"


def first_visit(server, name, key):
    """As OpenSSH does it: the key is offered and refused, and then the password is typed."""
    return arrive(server, name, key=key, password=server.hall.door.invite)


async def test_after_one_visit_a_key_alone_brings_a_guest_back():
    key = new_key()
    async with serving() as server:
        await (await first_visit(server, "Red", key)).leave()
    async with serving() as server:
        with pytest.raises(REFUSED):
            await connect(server, "Blue", key=key)
        back = await arrive(server, key=key, sees="Not me")
        await back.choose("I am Red", "the lobby")
        assert (await arrive(server, key=key)).member.name == "Red"


async def test_whoever_offered_anothers_key_does_not_get_its_owner():
    key = new_key()
    async with serving() as server:
        await first_visit(server, "Red", key)
        owner = await arrive(server, key=key, sees="I am Red")
        await owner.choose("Not me", "I need the invite")
        assert not server.hall.book.named("Red").keys and not owner.member


async def test_a_code_lasts_and_is_shown_only_when_made_and_on_request():
    async with serving() as server:
        red = await arrive(server)
        assert red.code not in red.text
        await red.press("n")
        await red.choose("Show my code", red.code)
    async with serving() as server:
        back = await arrive(server, "anyone", password=f" {red.code.upper().replace('-', ' ')}")
        assert back.member.name == "Red" and red.code.encode() not in back.received
        await back.press("n")
        await back.choose("Make a new code", "Your code")
        with pytest.raises(REFUSED):
            await connect(server, password=red.code)


@pytest.mark.parametrize("name", ["Red", "rED", "Re\u200bd", "Ｒｅｄ"])
async def test_a_name_belongs_to_whoever_took_it(name):
    async with serving() as server:
        await (await arrive(server)).leave()
        other = await arrive(server, "bot:hard", sees="That name is a bot's")
        other.channel.write(f"\x1b[200~{name}\x1b[201~".encode())
        await other.press("\r", "belongs to another guest")
        await other.press("\x15Blue\r", "Your code")


async def test_with_only_the_invite_one_hears_of_the_waiting_game_and_an_empty_code_is_no_guess():
    async with serving(wrong_a_minute=2) as server:
        red, _ = await two_at_a_table(server)
        await red.drop()
        back = await arrive(server, sees="A game waits under the name Red. To reach it, type your code")
        await back.press(DOWN + "\r", "Your code")
        await back.press("\r" * 20 + "aaaaa-aaaaa\r", "neither the invite nor anyone's code")
        await back.press(f"\x15{red.code}\r", "round 1")


async def test_settings_and_decks_follow_a_guest_across_a_restart():
    async with serving() as server:
        red = await arrive(server)
        await red.press("n")
        await red.choose("Settings", "dark")
        await red.press(DOWN + RIGHT, "light")
        await command(server, "deck", password=red.code, input=PLAIN_FILE.read_text())
    async with serving() as server:
        back, blue = await arrive(server, password=red.code), await arrive(server, "Blue")
        assert (back.app.theme, blue.app.theme) == ("light", "dark")
        await back.choose("Open a table: duel", "Plain bones")
        assert not blue.app.shelf().names()


async def test_a_deck_under_an_owned_name_needs_its_key_or_code():
    async with serving() as server:
        red = await arrive(server)
        refused = await command(server, "deck", "red", input=PLAIN_FILE.read_text())
        assert refused.exit_status == 1 and "is a guest's" in refused.stdout
        assert not red.app.shelf().names() and not server.hall.sent_decks


async def test_a_guest_lists_their_games_and_exports_only_their_own_finished_ones():
    async with serving() as server:
        red, blue = await two_at_a_table(server)
        green = await arrive(server, "Green")
        assert "unfinished" in (await command(server, "export 1", password=red.code)).stderr
        await concede(server, 0, red, blue)
        (game,) = json.loads((await command(server, "games --json", password=red.code)).stdout)
        assert (game["id"], game["game"], game["players"], game["finished"]) == ("1", "duel", ["Red", "Blue"], True)
        assert "Red, Blue" in (await command(server, "games", password=red.code)).stdout
        match, _ = parse_export((await command(server, "export 1", password=red.code)).stdout.encode())
        assert match.outcome.winner == 1
        for line, password in (("export 1", green.code), ("export 1", None), ("export ²", red.code), ("games", None)):
            refused = await command(server, line, password=password)
            assert (refused.exit_status, refused.stdout) == (1, "") and refused.stderr


async def test_the_host_lists_guests_and_gives_a_new_code_while_the_server_runs():
    async with serving() as server:
        red = await arrive(server)
        assert [(each["name"], each["code"]) for each in run_json("guests")] == [("Red", True)]
        assert (
            "Red" in run("guests", "list").stdout and "no guest Blue" in run("guests", "code", "Blue", status=1).stderr
        )
        code = run("guests", "code", "red").stdout.strip()
        with pytest.raises(REFUSED):
            await connect(server, password=red.code)
        assert (await arrive(server, password=code)).member is red.member


async def test_removing_a_guest_ends_their_keys_code_lines_and_connections():
    key = new_key()
    async with serving() as server:
        token = line_to_a_table(server)
        blue = await arrive(server, token, key=key, sees="call you")
        await blue.press("Blue\r", "round 1")
        code = run("guests", "code", "Blue").stdout.strip()
        idle = await connect(server, password=code)
        run("guests", "remove", "Blue")
        await blue.until(lambda: blue.is_closed)
        await asyncio.wait_for(idle.wait_closed(), 30)
        assert b"The host has removed you" in blue.received and run_json("guests") == []
        for login in ({"name": token, "key": key}, {"name": "Blue", "key": key}, {"password": code}):
            with pytest.raises(REFUSED):
                await connect(server, **login)
        assert "Back to your seat" not in (await arrive(server, "Blue")).text


async def test_the_host_removes_a_guest_from_the_menu():
    async with running(local_app(lambda app: [HostingScreen(port=0)])) as host:
        hosting = host.app.screen
        await host.choose("Your guests")
        await host.until("Nobody has come yet")
        red = await arrive(hosting.server)
        await host.press("escape", "enter", "enter")
        for _ in range(2):
            await host.choose("Remove this guest")
        await red.until(lambda: red.is_closed)


async def test_a_code_from_release_0_1_still_leads_to_its_seat(home):
    home.mkdir()
    shutil.copy(FORMATS / "hosted-1.sqlite3", home / "server.sqlite3")
    for _ in range(2):
        async with serving() as server:
            back = await arrive(server, "anyone", password="abcde-fghjk", sees="Back to your seat")
            await back.press("\r", "is away")
            assert back.app.screen.seats == (0,)
