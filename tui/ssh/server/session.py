"""One SSH session: a guest's screens, or one of the few commands. Nothing else is on offer."""

import asyncio
import logging
from collections.abc import Callable, Coroutine
from contextlib import suppress
from time import monotonic
from typing import Any, Protocol

import asyncssh

from kostlivec.rules.duel.deckfile.decoding import MAX_BYTES
from kostlivec.rules.game import Refused
from kostlivec.tui.locale import Translator, language_of, later
from kostlivec.tui.play.fair_loop import Claimant
from kostlivec.tui.ssh.hall import seats
from kostlivec.tui.ssh.hall.door import Admission
from kostlivec.tui.ssh.hall.hall import Hall
from kostlivec.tui.ssh.screens.visit import Listener
from kostlivec.tui.ssh.screens.wording import hall_text
from kostlivec.tui.ssh.server.commands import Commands
from kostlivec.tui.ssh.server.guest_app import GuestApp
from kostlivec.tui.ssh.server.inbox import Inbox
from kostlivec.tui.terminal.driver import USUAL_SIZE, StreamDriver
from kostlivec.tui.terminal.text import harmless, to_ascii
from kostlivec.tui.widgets.app import Terminal
from kostlivec.tui.widgets.theme import colours_of

_RESIZE_SECONDS = 1.0
_GOODBYE_SECONDS = 2.0
_PIECE = 32_000
"""Of a command's output, sent before anyone else's turn."""


class SessionHost(Listener, Protocol):
    hall: Hall
    language: str

    def admit(self, session: "Session") -> bool: ...
    def release(self, session: "Session") -> None: ...


class Session(asyncssh.SSHServerSession[bytes]):
    def __init__(self, server: SessionHost, admission: Admission, closed: Callable[["Session"], object]) -> None:
        self._server, self._hall, self._limits = server, server.hall, server.hall.limits
        self.admission, self._closed = admission, closed
        self.app: GuestApp | None = None
        self.task: asyncio.Task[None] | None = None
        self._claimant = Claimant(self._party)
        self._driver: StreamDriver | None = None
        self._inbox: Inbox | None = None
        self._received = b""
        """Before the app has started, or else the deck so far."""
        self._input_is_whole = asyncio.Event()
        self._is_congested = False
        self._resize_timer: asyncio.TimerHandle | None = None
        self._last_resize = 0.0
        self._farewell: str | None = None
        self._last_input = monotonic()
        self._idle_timer = asyncio.get_running_loop().call_later(self._limits.login_seconds, self._check_idle)

    def connection_made(self, chan: asyncssh.SSHServerChannel[bytes]) -> None:
        self._channel = chan

    def connection_lost(self, exc: Exception | None) -> None:
        self._idle_timer.cancel()
        self.end("")
        self._closed(self)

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
        elif self.admission.member and not self._hall.book.knows(self.admission.member):
            self._finish(1, tr("The host has removed you from this server."))
        elif command:
            self._run(self._obey(command))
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
                if self.app and self.app.visit:
                    self._hall.depart(self.app.visit.guest)
                self.app = None
                self._server.release(self)
            # OpenSSH closes its end once it has shown our last words. A disconnect before that would cut them off.
            with suppress(TimeoutError):
                await asyncio.wait_for(self._channel.wait_closed(), _GOODBYE_SECONDS)

        # A context of its own also keeps it out of the host's app.
        self.task = asyncio.create_task(run(), context=self._claimant.context())

    def _party(self) -> str:
        """All who are at one table have one share of the loop, and so have all of one guest's other windows."""
        if self.app and self.app.visit and (room := self.app.visit.guest.room):
            return room.id
        return self.admission.member.id if self.admission.member else self.admission.address

    async def _play(self) -> None:
        hall, admission = self._hall, self.admission
        if self._farewell is not None:
            return None
        try:
            hall.door.step_in(admission)
            if admission.only_seat and admission.member and admission.line:
                seats.check_line_seat(hall, admission.member, admission.line)
        except Refused as refusal:
            return self._finish(1, hall_text(self._tr, refusal.reason))
        had_code = None if admission.is_code_new else admission.code
        app = self.app = GuestApp(self, hall, self._server, admission, self._terminal)
        await app.run_async(size=self._window())
        tr = self._tr = app.tr
        if app.return_code:
            return self._finish(1, tr("Something went wrong. Your game is saved: connect again."))
        lines = [tr(self._farewell, minutes=round(self._limits.idle_seconds / 60))] if self._farewell else []
        if (member := admission.member) and hall.book.knows(member):
            if hall.has_waiting_game(member) and not admission.only_seat:
                lines.append(tr("Your game is saved, and your seat waits."))
            if admission.line and admission.key:
                lines.append(tr("Next time, your key is enough: {command}", command=self._server.command_for()))
            if admission.code != had_code:
                lines.append(tr("Your code is {code}. It works as your password.", code=admission.code))
        return self._finish(0, *lines)

    async def _obey(self, command: str) -> None:
        answer = await Commands(self._hall, self.admission, self._tr).run(command, self._standard_input)
        for start in range(0, len(answer.data), _PIECE):
            while self._is_congested and self._farewell is None:
                await asyncio.sleep(0.05)
            if self._farewell is not None:
                return self._finish(1)
            self._last_input = monotonic()
            self.send(answer.data[start : start + _PIECE])
            await asyncio.sleep(0)
        is_complaint = answer.status == 1 and command.split()[0] != "deck"
        return self._finish(answer.status, *answer.lines, is_complaint=is_complaint)

    async def _standard_input(self) -> bytes | None:
        with suppress(TimeoutError):
            await asyncio.wait_for(self._input_is_whole.wait(), self._limits.login_seconds)
        return self._received if self._input_is_whole.is_set() and self._farewell is None else None

    def end(self, farewell: str) -> None:
        """`farewell` is untranslated."""
        self._farewell = self._farewell or farewell
        self._input_is_whole.set()
        if self.app:
            self.app.exit()
        elif not self.task:
            self._server.release(self)
            self._channel.close()

    @property
    def tr(self) -> Translator:
        return self.app.tr if self.app else self._tr

    def _finish(self, status: int, *lines: str, is_complaint: bool = False) -> None:
        end = "\n" if self._channel.get_terminal_type() is None else "\r\n"
        texts = (to_ascii(harmless(line)) if self._terminal.only_ascii else harmless(line) for line in lines if line)
        with suppress(OSError):
            write = self._channel.write_stderr if is_complaint else self._channel.write
            write("".join(text + end for text in texts).encode(errors="replace"))
            self._channel.exit(status)

    def _check_idle(self) -> None:
        since = seats.idle_since(self.app.visit.guest) if self.app and self.app.visit else self._last_input
        left = self._limits.idle_seconds - (0 if since is None else monotonic() - max(since, self._last_input))
        if not self.task:
            self._channel.close()
        elif left > 0:
            self._idle_timer = asyncio.get_running_loop().call_later(left, self._check_idle)
        else:
            self.end(later("No key came for {minutes} min, so the line was closed."))

    def send(self, text: str) -> None:
        with suppress(OSError):
            self._channel.write(text.encode(errors="replace"))

    def send_frame(self, text: str) -> None:
        self._claimant.awaits_frame = False
        if not self._is_congested:
            self.send(text)

    def pause_writing(self) -> None:
        self._is_congested = True

    def resume_writing(self) -> None:
        self._is_congested = False
        if self.app and self._driver:
            self.app.call_later(self.app.refresh)

    def take_driver(self, driver: StreamDriver | None) -> None:
        if self._inbox:
            self._inbox.close()
        self._driver, self._inbox = driver, None
        if driver and (app := self.app):
            self._inbox = Inbox(driver.deliver, self._limits.keys_a_second, lambda: app.takes_pasted_files)
            self._inbox.receive(self._received)
            self._received = b""
            self._fit_window()

    def data_received(self, data: bytes, datatype: int | None) -> None:
        self._last_input = monotonic()
        if self._inbox:
            self._claimant.awaits_frame = True
            self._inbox.receive(data)
        else:
            self._received += data[: MAX_BYTES + 1 - len(self._received)]
            if len(self._received) > MAX_BYTES:
                self._input_is_whole.set()

    def eof_received(self) -> bool:
        self._input_is_whole.set()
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
