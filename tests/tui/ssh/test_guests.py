"""Each guest's own look, the limits, and guests who misbehave."""

import asyncio
import gc
import sys
import weakref

from kostlivec.tui.ssh.screens.account import AccountScreen
from kostlivec.tui.ssh.screens.lobby import LobbyScreen
from support.ssh import DOWN, RIGHT, arrive, serving


async def test_language_glyphs_colour_and_size_are_each_guests_own(home):
    async with serving() as server:
        czech = await arrive(server, "Red", env={"LANG": "cs_CZ.UTF-8"}, size=(120, 40), sees="herna")
        plain = await arrive(server, "Blue", env={"LC_ALL": "C", "NO_COLOR": "1"})
        usual = await arrive(server, "Green", size=(0, 0))
        await czech.press("n")
        await czech.choose("Nastavení", "Vzhled")
        await czech.press(DOWN + RIGHT, "světlý")
        await usual.press("n")
        await usual.choose("Settings", "dark")
        assert plain.received.isascii() and b"38;5" not in plain.received and b"38;5" in usual.received
        assert len(czech.text.splitlines()) == 40 and not (home / "settings.json").exists()


async def test_the_limits_on_guests_and_tables_are_explained():
    async with serving(guests=2, tables=1) as server:
        red, blue = await arrive(server), await arrive(server, "Blue")
        await arrive(server, sees="The server is full")
        for guest, answer in ((red, "Waiting for the others"), (blue, "All 1 tables are in use")):
            await guest.choose("Open a table", answer)


async def test_an_idle_guest_is_told_and_let_go():
    async with serving(login_seconds=3, idle_seconds=0.1) as server:
        red = await arrive(server)
        await red.until(lambda: red.is_closed)
        assert b"No key came for" in red.received


async def test_a_huge_window_is_clamped_and_told_so():
    async with serving() as server:
        red = await arrive(server, size=(4000, 4000))
        assert b"draws at most 250x80" in red.received
        red.channel.change_terminal_size(40, 10)
        await red.until("too small: 40x10")


async def test_a_flood_of_keys_is_let_through_slowly():
    async with serving(keys_a_second=2) as server:
        red, blue = await arrive(server), await arrive(server, "Blue")
        red.channel.write(DOWN.encode() * 100_000)
        await blue.press("n", "Your name")
        inbox = red.session._inbox
        assert inbox._delivered < 200 and len(inbox._waiting) < 40_000


async def test_a_guest_who_stops_reading_costs_no_memory_and_is_repainted():
    async with serving() as server:
        red = await arrive(server, size=(250, 80))
        (session,) = server.sessions
        red.channel.pause_reading()
        while not session._is_congested:
            session.send_frame("\0" * 200_000)
        await red.press("n", lambda: isinstance(session.app.screen, AccountScreen))
        waiting = session._channel.get_write_buffer_size()
        await red.press(DOWN * 20, lambda: not session._inbox._waiting)
        await asyncio.sleep(0.1)
        assert session._channel.get_write_buffer_size() <= waiting
        red.feed = lambda data, feed=red.feed: feed(data.replace(b"\0", b""))
        red.channel.resume_reading()
        await red.until("Your name")


async def test_a_crash_ends_one_app_is_logged_and_leaves_the_streams_alone(monkeypatch, caplog):
    streams = (sys.stdout, sys.stderr)
    monkeypatch.setattr(LobbyScreen, "action_talk", lambda self: 1 / 0)
    async with serving() as server:
        red, blue = await arrive(server), await arrive(server, "Blue")
        assert (sys.stdout, sys.stderr) == streams
        await red.press("y", lambda: red.is_closed)
        assert b"Something went wrong" in red.received and b"Traceback" not in red.received
        assert "ZeroDivisionError" in caplog.text
        await blue.press("n", "Your name")


async def test_a_departed_guests_app_is_freed():
    async with serving() as server:
        for name in ("Red", "Blue"):  # The first app of a process is held by caches that it fills.
            red = await arrive(server, name)
            await red.press(DOWN + "\x1b[1;5A", lambda: True)
            await red.press("n", "Your name")
            app = next(iter(server.sessions)).app
            kept = [weakref.ref(one) for one in (app, app.screen._styles_cache, red.session._inbox._reader)]
            del app
            await red.press("\x03", lambda red=red: red.is_closed and not server.sessions)
        await red.until(lambda: gc.collect() >= 0 and not any(one() for one in kept))


async def test_an_app_leaves_no_task_factory_on_the_shared_loop():
    """Textual sets an eager one from Python 3.12 on. This one stands in for it on any version."""
    loop = asyncio.get_running_loop()
    async with serving() as server:
        loop.set_task_factory(lambda loop, work, **options: asyncio.Task(work, loop=loop, **options))
        await arrive(server)
        assert loop.get_task_factory() is None
