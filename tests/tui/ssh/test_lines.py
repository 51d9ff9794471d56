"""One line is the invitation, and it is for one friend."""

import re

import asyncssh
import pytest

from kostlivec.tui.screens.menu import MenuScreen
from kostlivec.tui.ssh.hall.codes import new_token
from kostlivec.tui.ssh.hall.limits import EVERYWHERE, LOOPBACK
from kostlivec.tui.ssh.hosting import HostingScreen
from support.cli import run, run_json
from support.screens import SIZES, local_app, running
from support.ssh import (
    ESCAPE,
    REFUSED,
    arrive,
    command,
    concede,
    line_to_a_table,
    new_key,
    put_code_away,
    serving,
    the_room,
)

LINE = re.compile(r"ssh -p (\d+) ([a-z-]+)@127\.0\.0\.1")


async def follow(server, token, name="Blue", key=None):
    friend = await arrive(server, token, key=key, sees="What shall we call you?")
    await friend.press(f"{name}\r")
    await put_code_away(friend)
    await friend.until("round 1")
    return friend


def hosting(game="duel", port=0, language="en"):
    return local_app(lambda app: [HostingScreen(game, port=port)], language)


def server_of(host):
    return next(screen.server for screen in host.app.screen_stack if isinstance(screen, HostingScreen))


@pytest.mark.parametrize(("size", "language"), list(zip(SIZES, ["cs", "en", "cs", "en"], strict=True)))
async def test_the_line_is_shown_whole_and_can_be_selected(size, language):
    async with running(hosting(language=language), size) as host:
        await host.until("loopback")
        assert LINE.search(host.text) and not host.cut and host.app._is_mouse_released


async def test_a_friend_sits_down_by_the_line_and_the_game_is_among_the_hosts_own():
    async with running(hosting("dice")) as host:
        await host.until("Press n")
        server, token = server_of(host), LINE.search(host.text)[2]
        assert server.host == LOOPBACK
        await host.press("n")
        await host.until("open to your network")
        assert server.host == EVERYWHERE and LINE.search(host.text).groups() == (str(server.port), token)
        friend = await follow(server, token, key=new_key())
        await host.until("round 1")
        assert token.encode() not in friend.received and "has begun" not in host.text
        assert [game["finished"] for game in run_json("games")] == [False]
        await concede(server, 1, friend)
    await friend.until(lambda: friend.is_closed)
    (game,) = run_json("games")
    assert game["finished"] and game["players"][1] == "Blue" and "wins" in run("replay", game["id"], "--text").stdout


async def test_the_menu_leads_to_a_line():
    app = local_app(lambda app: [MenuScreen(lambda: HostingScreen(port=0))])
    async with running(app) as host:
        await host.choose("Invite a friend")
        await host.press("enter")
        await host.until(lambda: LINE.search(host.text))


async def test_a_taken_port_is_named_and_another_is_offered():
    async with serving() as other, running(hosting(port=other.port)) as host:
        await host.until(f"Port {other.port} is in use")
        offered = re.search(r"Use port (\d+)", host.text)[1]
        await host.press("enter")
        await host.until(f"ssh -p {offered} ")


async def test_a_line_is_bound_to_the_first_key_and_brings_only_that_back():
    key = new_key()
    async with serving() as server:
        token = line_to_a_table(server)
        await (await follow(server, token, key=key)).drop()
        for other in (new_key(), None):
            with pytest.raises(asyncssh.DisconnectError, match="used by someone else"):
                await arrive(server, token, key=other, password="asyncssh tries keyboard-interactive only with one")
        await arrive(server, token, key=[new_key(), key], sees="round 1")
    async with serving() as server:
        await arrive(server, token, key=key, sees="Host is away")
        back = await arrive(server, "any-login", key=key, sees="I am Blue")
        await back.press("\r", "the lobby")
        await back.press("\r", "round 1")
        assert (await command(server, "games", "Host", key=key)).exit_status == 0
        assert (await command(server, "deck", "Host", key=key)).exit_status == 1


async def test_a_line_outlasts_a_restart_before_it_is_used():
    async with serving() as server:
        token = line_to_a_table(server)
    async with serving() as server:
        await follow(server, token)


async def test_without_a_key_a_line_leads_only_to_its_empty_seat():
    async with serving() as server:
        token = line_to_a_table(server)
        friend = await follow(server, token)
        await arrive(server, token, sees="Someone is in this line's seat")
        await friend.drop()
        back = await arrive(server, token, sees="round 1")
        assert back.app.shelf() is None and friend.code.encode() not in back.received
        for line in ("games", "export 1", "deck"):
            assert (await command(server, line, token)).exit_status == 1
        await concede(server, 0, back)
        await back.press(ESCAPE, lambda: back.is_closed)
        assert b"the lobby" not in back.received
        server.hall.depart(the_room(server).present[0])
        await arrive(server, token, sees="This line's game is over")
        assert (await arrive(server, password=friend.code)).member.name == "Blue"


async def test_an_unused_line_expires_and_frees_its_seat():
    async with serving(line_seconds=0) as server:
        token = line_to_a_table(server)
        with pytest.raises(asyncssh.DisconnectError, match="has expired"):
            await arrive(server, token)
        assert the_room(server).places[1].is_open


async def test_wrong_lines_count_as_wrong_passwords():
    async with serving(wrong_a_minute=2) as server:
        token = line_to_a_table(server)
        for login in ({"name": new_token()}, {"password": "wrong"}):
            with pytest.raises(REFUSED):
                await arrive(server, **login)
        with pytest.raises(asyncssh.DisconnectError, match="Too many wrong tries"):
            await arrive(server, token)


async def test_a_line_never_shows_as_a_name():
    async with serving() as server:
        token = line_to_a_table(server)
        cut_short = await arrive(server, token[:-1], sees="What shall we call you?")
        assert token[:11].encode() not in cut_short.received
        await cut_short.press(f"{token}\r", "That looks like an invitation")
        assert not server.hall.book.guests()


async def test_guests_invite_only_if_the_host_allows_it():
    async with serving() as server:
        red = await arrive(server)
        assert "Invite a friend" not in red.text
        server.hall.door.guests_may_invite = True
        server.hall.lobby.changed()
        await red.until("Invite a friend")
        await red.choose("Invite a friend", "Invite a friend: duel")
        await red.press("\r", "Send your friend this line")
        token = LINE.search(red.text)[2]
        server.hall.door.guests_may_invite = False
        with pytest.raises(REFUSED):
            await arrive(server, token)
        server.hall.door.guests_may_invite = True
        await follow(server, token)
