"""One SSH session: a guest's screens, or a deck being sent. Nothing else is on offer."""

import asyncio
import logging
from collections.abc import Coroutine
from contextlib import suppress
from contextvars import Context
from typing import TYPE_CHECKING, Any

import asyncssh

from kostlivec.rules.duel.deckfile.decoding import MAX_BYTES
from kostlivec.rules.duel.deckfile.load import load_deck
from kostlivec.tui.duel.wording.decks import fairness_text, size_text
from kostlivec.tui.duel.wording.problems import problem_lines
from kostlivec.tui.locale import Translator, language_of
from kostlivec.tui.ssh.hall.room import Guest
from kostlivec.tui.ssh.screens.lobby import LobbyScreen
from kostlivec.tui.ssh.screens.visit import Visit
from kostlivec.tui.ssh.server.guest_app import GuestApp, GuestDriver
from kostlivec.tui.ssh.server.inbox import Inbox
from kostlivec.tui.terminal.driver import USUAL_SIZE
from kostlivec.tui.terminal.text import harmless, to_ascii
from kostlivec.tui.widgets.app import Terminal
from kostlivec.tui.widgets.theme import colours_of

if TYPE_CHECKING:
    from kostlivec.tui.ssh.server.server import Server

_RESIZE_SECONDS = 1.0
_GOODBYE_SECONDS = 2.0


class Session(asyncssh.SSHServerSession[bytes]):
    def __init__(self, server: "Server", guest: Guest) -> None:
        self._server, self.guest, self._limits = server, guest, server.limits
        self.app: GuestApp | None = None
        self.task: asyncio.Task[None] | None = None
        self._driver: GuestDriver | None = None
        self._inbox: Inbox | None = None
        self._received = b""
        """Before the app has started, or else the deck so far."""
        self._deck_is_whole = asyncio.Event()
        self._is_congested = False
        self._resize_timer: asyncio.TimerHandle | None = None
        self._last_resize = 0.0
        self._farewell: str | None = None
        self._last_input = asyncio.get_running_loop().time()
        self._idle_timer = asyncio.get_running_loop().call_later(self._limits.login_seconds, self._check_idle)

    def connection_made(self, chan: asyncssh.SSHServerChannel[bytes]) -> None:
        self._channel = chan

    def connection_lost(self, exc: Exception | None) -> None:
        self._idle_timer.cancel()
        self._deck_is_whole.set()
        self.end("")

    def shell_requested(self) -> bool:
        return True

    def exec_requested(self, command: str) -> bool:
        return True  # So that the refusal can be explained.

    def session_started(self) -> None:
        self._terminal = _terminal_of(self._channel, self._server.language)
        self._tr = tr = Translator(self._terminal.language)
        command = self._channel.get_command()
        if not self._server.admit(self):
            self._finish(
                1, tr("The server is full: it takes {most} guests. Try again later.", most=self._limits.guests)
            )
        elif command is not None and command.strip() == "deck":
            self._run(self._take_deck())
        elif command:
            self._finish(2, tr("This server only plays Kostlivec. Its one command is: ssh HOST deck < my.yaml"))
        elif self._channel.get_terminal_type() is None:
            self._finish(1, tr("Kostlivec needs a terminal to play in. Over SSH, ask for one with ssh -t."))
        else:
            self._run(self._play())

    def _run(self, work: Coroutine[Any, Any, None]) -> None:
        async def run() -> None:
            try:
                await work
            except Exception:
                logging.getLogger("kostlivec").exception("A guest's session has failed")
                self._finish(1, self._tr("Something went wrong. Your game is saved: connect again."))
            finally:
                self._server.release(self)
            # OpenSSH closes its end once it has shown our last words. A disconnect before that would cut them off.
            with suppress(TimeoutError):
                await asyncio.wait_for(self._channel.wait_closed(), _GOODBYE_SECONDS)

        # A context of its own keeps it out of the host's app.
        self.task = asyncio.create_task(run(), context=Context())

    async def _play(self) -> None:
        server, guest = self._server, self.guest
        if self._farewell is not None:
            return
        if guest.code:
            self._say(
                self._tr("Your seat code is {code}. If your line drops, use it as the password.", code=guest.code)
            )
        visit = Visit(server.hall, guest, server.door, server.deck_reader)
        settings = server.settings_of(guest)
        app = self.app = GuestApp(
            lambda _: [LobbyScreen(visit)], settings, self._terminal, server.hall.workers, driver_class=GuestDriver
        )
        app.session = self
        await app.run_async(size=self._window())
        self.app, self._tr = None, app.tr
        if app.return_code:
            self._finish(1, app.tr("Something went wrong. Your game is saved: connect again."))
        else:
            self._finish(0, self._farewell or "")

    async def _take_deck(self) -> None:
        tr = self._tr
        try:
            await asyncio.wait_for(self._deck_is_whole.wait(), self._limits.login_seconds)
        except TimeoutError:
            self._finish(1, tr("No whole deck came in time. Send it as: ssh HOST deck < my.yaml"))
        if self._farewell is not None or self._channel.is_closing():
            self._finish(1)
            return
        loaded = await self._server.deck_reader.run(load_deck, self._received, "deck")
        lines = [line for problem in loaded.problems for line in problem_lines(tr, problem)]
        if deck := loaded.deck:
            self._server.hall.keep_sent_deck(self.guest.login, deck)
            lines.append(f"{deck.name.in_language(tr.language)}: {size_text(tr, deck)}. {fairness_text(tr, deck)}")
            lines.append(tr("Connect with the same login name, and it is first on your list of decks."))
        self._finish(0 if deck else 1, *lines)

    def end(self, farewell: str) -> None:
        self._farewell = self._farewell or farewell
        self._deck_is_whole.set()
        if self.app:
            self.app.exit()
        elif not self.task:
            self._server.release(self)
            self._channel.close()

    @property
    def tr(self) -> Translator:
        return self.app.tr if self.app else self._tr

    def _finish(self, status: int, *lines: str) -> None:
        for line in filter(None, lines):
            self._say(line)
        with suppress(OSError):
            self._channel.exit(status)

    def _say(self, line: str) -> None:
        text = to_ascii(harmless(line)) if self._terminal.only_ascii else harmless(line)
        self.send(text + ("\n" if self._channel.get_terminal_type() is None else "\r\n"))

    def _check_idle(self) -> None:
        loop = asyncio.get_running_loop()
        left = self._last_input + self._limits.idle_seconds - loop.time()
        if not self.task:
            self._channel.close()
        elif left > 0:
            self._idle_timer = loop.call_later(left, self._check_idle)
        else:
            minutes = round(self._limits.idle_seconds / 60)
            self.end(
                self.tr("No key came for {minutes} min, so the line was closed. Your seat waits.", minutes=minutes)
            )

    def send(self, text: str) -> None:
        with suppress(OSError):
            self._channel.write(text.encode(errors="replace"))

    def send_frame(self, text: str) -> None:
        if not self._is_congested:
            self.send(text)

    def pause_writing(self) -> None:
        self._is_congested = True

    def resume_writing(self) -> None:
        self._is_congested = False
        if self.app and self._driver:
            self.app.call_later(self.app.refresh)

    def take_driver(self, driver: GuestDriver | None) -> None:
        if self._inbox:
            self._inbox.close()
        self._driver, self._inbox = driver, None
        if driver and (app := self.app):
            self._inbox = Inbox(driver.deliver, self._limits.keys_a_second, lambda: app.takes_pasted_files)
            self._inbox.receive(self._received)
            self._received = b""
            self._fit_window()

    def data_received(self, data: bytes, datatype: int | None) -> None:
        self._last_input = asyncio.get_running_loop().time()
        if self._inbox:
            self._inbox.receive(data)
        else:
            self._received += data[: MAX_BYTES + 1 - len(self._received)]
            if len(self._received) > MAX_BYTES:
                self._deck_is_whole.set()

    def eof_received(self) -> bool:
        self._deck_is_whole.set()
        if self._channel.get_command() is None:
            self.end("")
        return True

    def _window(self) -> tuple[int, int]:
        width, height = self._channel.get_terminal_size()[:2]
        return (min(width, self._limits.widest), min(height, self._limits.tallest)) if width and height else USUAL_SIZE

    def terminal_size_changed(self, width: int, height: int, pixwidth: int, pixheight: int) -> None:
        """A new size repaints everything, so a stream of them is followed only now and then."""
        if not self._resize_timer:
            loop = asyncio.get_running_loop()
            self._resize_timer = loop.call_at(self._last_resize + _RESIZE_SECONDS, self._fit_window)

    def _fit_window(self) -> None:
        self._resize_timer, self._last_resize = None, asyncio.get_running_loop().time()
        if self._driver and self.app:
            self._driver.resize(*self._window())
            width, height = self._channel.get_terminal_size()[:2]
            if width > self._limits.widest or height > self._limits.tallest:
                most = f"{self._limits.widest}x{self._limits.tallest}"
                self.app.call_later(self.app.say, self.tr("This server draws at most {size}.", size=most))


def _terminal_of(channel: asyncssh.SSHServerChannel[bytes], usual_language: str) -> Terminal:
    """From what the guest's ssh sent. Many send no locale, and those nearly all speak UTF-8."""
    try:
        sent = {**channel.get_environment(), "TERM": channel.get_terminal_type() or ""}
    except UnicodeDecodeError:
        sent = {}
    language = next(filter(None, map(sent.get, ("LC_ALL", "LC_MESSAGES", "LANG"))), None)
    charset = next(filter(None, map(sent.get, ("LC_ALL", "LC_CTYPE", "LANG"))), "utf")
    return Terminal(
        language_of(language) if language else usual_language,
        only_ascii="utf" not in charset.lower(),
        colours=colours_of(sent),
    )
