"""People, challenges, chat, the clock, and what the group remembers."""

import asyncio
from dataclasses import replace as replace_limits

import pytest
from msgspec.structs import replace

from kostlivec.tui.games import FACES
from kostlivec.tui.screens.pastimes import PASTIMES
from kostlivec.tui.ssh.screens.lobby import LobbyScreen
from support.ssh import ESCAPE, arrive, concede, serving, sit_down, start, the_room, two_at_a_table

F2 = "\x1bOQ"


async def three(server):
    return [await arrive(server, name) for name in ("Red", "Blue", "Green")]


async def test_the_lobby_shows_who_is_there_and_what_they_play():
    async with serving() as server:
        red, _ = await two_at_a_table(server, "dice")
        green = await arrive(server, "Green", sees="In the room: 3")
        assert "Red dice: Blue" in green.words and "Blue dice: Red" in green.words
        await red.leave()
        await green.until("In the room: 2")


async def test_a_challenge_keeps_the_seat_and_starts_when_it_is_accepted():
    async with serving() as server:
        red, blue, green = await three(server)
        await red.press("c")
        await red.choose("Blue", "Challenge: dice")
        await red.choose("Challenge: dice", "kept for: Blue")
        await blue.until("Red challenges you: dice")
        await green.until("waits: dice")
        assert "Join" not in green.text and "A challenge" not in green.text and b"\a" in blue.received
        await blue.choose("A challenge", "Accept")
        await blue.press("\r", "round 1")
        await red.until("round 1")


async def test_a_kept_seat_waits_for_an_absent_guest_who_may_decline():
    async with serving() as server:
        red, blue = await arrive(server), await arrive(server, "Blue")
        await blue.leave()
        await red.choose("Open a table: dice", "a free seat")
        await red.choose("a free seat", "Keep it for someone")
        await red.choose("Keep it for someone", lambda: True)
        await red.choose("Blue", "kept for: Blue")
        blue = await arrive(server, password=blue.code)
        await blue.choose("A challenge", "Decline")
        await blue.choose("Decline", "Join: Red")
        await red.until("Blue declines")


async def test_chat_stays_text_and_stays_where_it_was_said():
    async with serving() as server:
        red, blue = await two_at_a_table(server)
        green, grey = await arrive(server, "Green"), await arrive(server, "Grey")
        server.hall.say(green.app.visit.guest, "[b]hi[/] \x1b]0;x\a\u202e")
        await grey.until("Green » [b]hi[/]")
        assert b"\x1b]0;x" not in grey.received and "\u202e".encode() not in grey.received
        await red.press("ygood luck\r")
        await blue.until("Red » good luck")
        assert "good luck" not in grey.text and "Green" not in blue.text


async def test_a_taunt_is_one_key_and_is_read_in_each_guests_language():
    async with serving() as server:
        red, czech = await arrive(server), await arrive(server, "Blue", env={"LANG": "cs_CZ.UTF-8"}, sees="herna")
        await red.press(F2, "I have a bone to pick")
        await czech.until("Ještě ti spočítám kosti")


async def test_chat_is_limited_in_length_and_in_rate_over_all_of_a_guests_windows():
    async with serving(remark_length=10, remarks_in_a_row=2, remark_seconds=3600) as server:
        red = await arrive(server)
        second = await arrive(server, password=red.code)
        await red.press("y" + "o" * 30 + "\r" + F2)
        await second.press(F2, "Slow down")
        assert len(server.hall.chat.remarks) == 2 and server.hall.chat.remarks[0].said == "o" * 10


@pytest.mark.parametrize(("muted", "still_heard"), [("Red", True), ("Everyone", False)])
async def test_chat_can_be_muted(muted, still_heard):
    async with serving() as server:
        red, blue, green = await three(server)
        await red.press("ybooo\r")
        await green.press("yhello\r")
        await blue.press("y\t")
        await blue.choose("Mute", "Everyone")
        await blue.choose(muted, lambda: "booo" not in blue.text)
        assert ("hello" in blue.text) == still_heard and "booo" in green.text


async def test_a_nudge_rings_for_whoever_is_asked_even_in_the_lobby_and_not_twice():
    async with serving() as server:
        guests = await two_at_a_table(server)
        asked = the_room(server).table.asked
        slow, waiting = guests[asked], guests[1 - asked]
        await slow.press("m")
        await slow.choose("Leave the table", "› Your move")
        rung = slow.received.count(b"\a")
        await waiting.press("!")
        await slow.until("rattles their bones at you")
        await slow.until(lambda: slow.received.count(b"\a") > rung)
        await waiting.press("!", "just been nudged")


async def clocked(server, game):
    red, blue = await arrive(server, "Red"), await arrive(server, "Blue")
    await sit_down(red, blue, game)
    await red.choose("Clock", "30 s a turn")
    await red.go_to("Lives")
    await red.press("\r99\r")
    await start(red, blue)
    return red, blue


async def let_turn_run_out(room):
    turn = room.table.turn
    key, _, timer = room.clock._running
    timer.cancel()
    room.clock._run_out(key)
    while room.table.turn == turn and room.table.asked == turn[1] and not room.table.outcome:
        await asyncio.sleep(0.001)


def play_turn(table):
    """Until the turn is another's, answering for everyone."""
    turn = table.turn
    while table.turn == turn and not table.outcome:
        table.play(table.asked, table.sight(table.asked).prompt.default)


@pytest.mark.parametrize("game", FACES)
async def test_when_the_clock_runs_out_the_turn_ends_and_three_in_a_row_concede(game):
    async with serving() as server:
        guests = await clocked(server, game)
        room = the_room(server)
        table, slow = room.table, room.table.asked
        await guests[slow].until(lambda: " 0:" in guests[slow].text)
        for is_late in (True, True, False, True, True):
            turn = table.turn
            if is_late:
                await let_turn_run_out(room)
            while table.turn == turn or table.turn[1] != slow:
                play_turn(table)
        assert room.clock.timeouts[slow] == 2 and not table.outcome
        await let_turn_run_out(room)
        assert table.outcome.winner == 1 - slow
        await guests[1 - slow].until("Game over")


async def test_the_clock_runs_by_itself_and_stands_for_one_who_is_away():
    async with serving() as server:
        guests = await clocked(server, "dice")
        room = the_room(server)
        slow = room.table.asked
        await guests[slow].drop()
        assert room.clock.seconds_left is None
        room.table.terms = replace(room.table.terms, clock=0.01)
        room.clock._left.clear()
        back = await arrive(server, password=guests[slow].code, sees="")
        await back.until("Game over")


async def test_only_one_who_is_waited_for_or_in_no_game_is_idle():
    async with serving() as server:
        guests = await two_at_a_table(server)
        asked = the_room(server).table.asked
        slow, waiting, loafer = guests[asked], guests[1 - asked], await arrive(server, "Green")
        for guest in (slow, waiting, loafer):
            guest.session._limits = replace_limits(server.limits, idle_seconds=0.01)
            guest.session._check_idle()
        for guest in (slow, loafer):
            await guest.until(lambda guest=guest: b"No key came for" in guest.received)
        await waiting.until("is away")
        assert not waiting.is_closed


@pytest.mark.parametrize("game", FACES)
async def test_the_group_remembers_the_score_the_standings_and_the_games(game):
    async with serving() as server:
        red, blue = await two_at_a_table(server, game)
        await concede(server, 0, red, blue)
        await red.press("r")
        await blue.press("r", "round 1")
        await blue.until("0:1")
    async with serving() as server:
        green = await arrive(server, "Green")
        await green.press("s", "★ Blue 1 0 0 2 Red 0 1 0")
        await green.press(ESCAPE, "the lobby")
        await green.press("p", "Red, Blue")
        assert green.text.count("Red, Blue") == 1
        await green.press("\r", lambda: type(green.app.screen).__name__ == "ReplayScreen")


@pytest.mark.parametrize("pastime", PASTIMES, ids=lambda pastime: pastime.title)
async def test_a_pastime_opens_from_the_lobby_and_keeps_nothing_on_the_hosts_side(pastime, home):
    async with serving() as server:
        red = await arrive(server)
        await red.choose(pastime.title, lambda: not isinstance(red.app.screen, LobbyScreen))
        await red.press("\r\r")
        assert not red.is_closed and not (home / "games.sqlite3").exists()


async def test_a_guest_takes_the_tutorial_under_their_own_name(home):
    async with serving() as server:
        blue = await arrive(server, "Blue")
        await blue.press("t1", lambda: type(blue.app.screen).__name__ == "TutorialScreen")
        assert blue.app.screen.table.setup.players == ("Blue", "bot:easy")
        await blue.press(ESCAPE, "the lobby")
        assert not server.hall.rooms and not (home / "settings.json").exists()


async def test_a_duels_footer_has_room_for_the_chat_key():
    async with serving() as server:
        for guest in await two_at_a_table(server, "duel"):
            await guest.until("y chat")
