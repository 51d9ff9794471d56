"""From opening a table to its rematch, through drops, restarts and a full disk."""

import asyncio
from random import Random

import pytest

from kostlivec.rules.game import Concede
from kostlivec.tui.store.store import open_store
from support.duel import with_other_secrets
from support.saves import full_disk
from support.ssh import (
    ESCAPE,
    RIGHT,
    arrive,
    concede,
    join,
    new_key,
    play_to_the_end,
    serving,
    sit_down,
    start,
    the_room,
    two_at_a_table,
)


async def test_two_guests_finish_a_duel_and_a_rematch_takes_a_key_from_each():
    async with serving() as server:
        red, blue = await arrive(server, "Red"), await arrive(server, "Blue")
        await sit_down(red, blue)
        await red.go_to("Lives")
        await red.press("\r1\r")
        await start(red, blue)
        await play_to_the_end(the_room(server).table, red, blue)
        assert b"\a" in red.received
        await red.press("r", "Waiting for the others")
        await blue.choose("Accept the rematch", "round 1")
        await red.until("round 1")
    with open_store() as own_games:
        assert own_games.games() == []


async def test_the_owner_says_when_a_table_starts():
    async with serving() as server:
        red, blue = await arrive(server, "Red"), await arrive(server, "Blue")
        await sit_down(red, blue, "dice")
        await blue.until("Red says when it starts")
        await red.press("aa", "a free seat")
        await red.go_to("a free seat")
        await red.press(RIGHT)
        await red.choose("Start with those who have come", "round 1")
        await blue.until("round 1")
        assert the_room(server).table.setup.players == ("Red", "Blue", "bot:random")


async def test_a_seat_waits_for_its_code_and_a_watcher_sees_no_hand():
    async with serving() as server:
        red, blue = await two_at_a_table(server)
        await red.drop()
        await blue.until("Red is away")
        green = await arrive(server, "Green")
        assert "Back to your seat" not in green.text
        await green.choose("Watch", "watching")
        await blue.until("Green watches")
        back = await arrive(server, "anyone", password=red.code.upper(), sees="round 1")
        assert back.app.screen.seats == (0,) and green.app.screen.seats == ()
        await blue.until(lambda: "away" not in blue.text)


async def test_seats_and_terms_wait_over_a_restart_for_their_keys(tmp_path):
    key, other = new_key(), new_key()
    (tmp_path / "keys").write_bytes(key.export_public_key() + other.export_public_key())
    async with serving(tmp_path / "keys") as server:
        red, blue = await arrive(server, "Red", key=key), await arrive(server, "Blue", key=key)
        await sit_down(red, blue)
        for term in ("Clock", "Fair decks only", "Hints"):
            await red.choose(term, lambda: True)
        await start(red, blue)
        before, terms = the_room(server).table.sight(0).view, the_room(server).plan.terms
        assert terms.clock and terms.fair_decks and terms.hints
    await red.until(lambda: b"The host has stopped the server" in red.received and b"seat waits" in red.received)
    async with serving(tmp_path / "keys") as server:
        await arrive(server, "Red", key=other, sees="A game waits under the name Red")
        back = await arrive(server, "Red", key=key, sees="Back to your seat: Blue")
        await back.press("\r", "Blue is away")
        assert the_room(server).table.sight(0).view == before and the_room(server).plan.terms == terms
        green = await arrive(server, "Green", key=key)
        await green.go_to("Watch")
        await green.until(lambda: "Fair decks only" in green.text and "Hints" in green.text)


async def test_a_watcher_is_not_told_that_a_seat_waits():
    async with serving() as server:
        await two_at_a_table(server)
        green = await arrive(server, "Green")
        await green.choose("Watch", "watching")
    await green.until(lambda: green.is_closed)
    assert b"The host has stopped the server" in green.received and b"seat waits" not in green.received


async def test_a_bot_stands_in_only_after_the_grace():
    async with serving() as server:
        red, blue = await two_at_a_table(server)
        await red.drop()
        await blue.until("The seat waits: ")
        await blue.press("m")
        await blue.choose("Let a bot play for Red", "s more to come back")
        assert the_room(server).table.people == (0, 1)


@pytest.mark.parametrize("is_finished", [False, True])
async def test_a_game_with_a_stand_in_counts_for_nobody_and_the_player_is_told(is_finished):
    async with serving(grace_seconds=0) as server:
        red, blue = await two_at_a_table(server)
        await red.drop()
        await blue.until("Red is away")
        await blue.press("m")
        await blue.choose("Let a bot play for Red", "A bot is playing for Red")
        if is_finished:
            await concede(server, 0, blue)
        back = await arrive(server, password=red.code, sees="Blue put a bot in your seat")
        if not is_finished:
            await back.press("\r", "not counted")
            assert the_room(server).table.people == (0, 1)
            await concede(server, 0, blue)
        assert not any(the_room(server).table.score() or ())
        await blue.press(ESCAPE, "the lobby")
        await blue.press("s", "Nobody has beaten anybody yet")


async def test_a_rematch_goes_on_with_those_who_stayed():
    async with serving() as server:
        red, blue, green = [await arrive(server, name) for name in ("Red", "Blue", "Green")]
        await sit_down(red, blue, "dice")
        await red.press("a")
        await join(green, "dice")
        await start(red, blue, green)
        await concede(server, 0)
        await concede(server, 1, red, blue, green)
        await red.leave()
        await blue.press("r", "Waiting for the others")
        await green.press("r", "round 1")
        await blue.until("round 1")
        assert the_room(server).table.setup.players == ("Blue", "Green")


async def test_a_table_that_all_have_left_leaves_memory_and_heads_the_lobby():
    async with serving() as server:
        red, blue = await two_at_a_table(server)
        await red.drop()
        await blue.drop()
        assert not server.hall.rooms
        back = await arrive(server, password=blue.code, sees="› Back to your seat: Red")
        await back.press("\r", "Red is away")


async def test_no_byte_to_an_opponent_or_a_watcher_depends_on_hidden_cards():
    async with serving() as server:
        _, blue = await two_at_a_table(server)
        watcher = await arrive(server, "Green")
        await watcher.choose("Watch", "watching")
        await blue.until("Green watches")
        table, apps = the_room(server).table, (blue.app, watcher.app)
        await blue.until(lambda: all(app.is_settled and not app.screen.board.is_staging for app in apps))
        shown = [repr(guest.screen.buffer) for guest in (blue, watcher)]
        for seed in range(5):
            table._match.states[-1] = with_other_secrets(table._match.state, 1, Random(seed))
            table.change_seat(0)
            await asyncio.sleep(0.05)
            assert [repr(guest.screen.buffer) for guest in (blue, watcher)] == shown
        table.play(0, Concede(0))
        await watcher.until("Blue wins")


async def test_a_table_opened_on_a_full_disk_keeps_its_seats_and_frees_its_slot():
    async with serving(tables=1) as server:
        with full_disk():
            red, blue = await two_at_a_table(server)
            await red.until("not being saved")
            before = the_room(server).table.sight(0).view
            await red.drop()
            await blue.drop()
        await red.until(lambda: not server.hall.rooms)
    async with serving() as server:
        back = await arrive(server, password=red.code, sees="Back to your seat: Blue")
        await back.press("\r", "Blue is away")
        assert the_room(server).table.sight(0).view == before


async def test_a_table_that_has_just_woken_is_not_cleared_before_its_guest_sits_down():
    async with serving() as server:
        hall, (red, blue) = server.hall, await two_at_a_table(server, "dice")
        member, game_id = red.member, the_room(server).table.game_id
        await red.drop()
        await blue.drop()
        await red.until(lambda: not hall.rooms)
        waking = asyncio.create_task(hall.wake(game_id, member))
        while not waking.done():
            hall.tick()
            await asyncio.sleep(0)
        assert waking.result() is the_room(server)
        hall.tick()
        assert not hall.rooms
