"""A real `kostlivec serve` on loopback, whose store is laid out beforehand, and guests of it. Linux only."""

import asyncio
import os
import re
import sqlite3
import subprocess
import sys
import tempfile
import time
from contextlib import closing, contextmanager
from pathlib import Path

import asyncssh

sys.path.insert(0, str(Path(__file__).parent.parent))
from kostlivec.rules.game import bot_level
from kostlivec.tui.play.terms import terms_of
from kostlivec.tui.play.workers import Workers
from kostlivec.tui.ssh.hall.hall import Hall
from kostlivec.tui.ssh.hall.limits import Limits
from kostlivec.tui.store.recorder import Seating
from kostlivec.tui.store.settings import Settings
from kostlivec.tui.store.store import Store
from support.cli import COMMAND
from support.ssh import DOWN, HOME, connect
from support.terminal import Display

WAIT_SECONDS = 120
_ENDS_IN_A_BELL = re.compile(rb"\x1b\][^\a]*\a")


class Server:
    def __init__(self, home):
        self._home, self._codes = home, {}
        self._path = Path(home) / "server.sqlite3"
        self._hall = Hall(Store(self._path), Workers(0), Limits())

    def know(self, name, **settings):
        member = self._hall.book.named(name) or self._hall.book.enrol(name)
        self._codes[name] = self._hall.book.give_code(member)
        self._hall.home_of(member).keep("settings", "", Settings(**settings))
        return member

    def keep(self, match, **settings):
        """An unfinished game, which then waits for its players. Returns their names."""
        players = match.setup.players
        owners = tuple(None if bot_level(name) else self.know(name, **settings).id for name in players)
        recorder = self._hall.store.recorder(match, terms_of(match.setup, {}).among(players))
        recorder.seating = Seating(owners, f"table of {owners}")
        recorder.keep(match)
        return [name for name in players if not bot_level(name)]

    @contextmanager
    def running(self):
        self._hall.close()
        environment = {**os.environ, "KOSTLIVEC_HOME": self._home, "KOSTLIVEC_INVITE": "bones", "LC_ALL": "C.UTF-8"}
        process = subprocess.Popen([*COMMAND, "serve", "--port", "0"], env=environment, stdout=subprocess.PIPE)
        try:
            self.port = int(re.search(rb"port (\d+)", process.stdout.readline())[1])
            self._proc = Path(f"/proc/{process.pid}")
            with closing(sqlite3.connect(self._path)) as self._db:
                yield self
        finally:
            process.terminate()
            process.wait()

    def moves_of(self, name):
        """In all games of this guest."""
        query = "SELECT total(moves) FROM games JOIN seats USING (id) WHERE owner = ?"
        return int(self._db.execute(query, (self._hall.book.named(name).id,)).fetchone()[0])

    @property
    def megabytes(self):
        return int(re.search(r"VmRSS:\s+(\d+)", (self._proc / "status").read_text())[1]) / 1024

    @property
    def cpu_seconds(self):
        return sum(map(int, (self._proc / "stat").read_text().split()[13:15])) / os.sysconf("SC_CLK_TCK")

    async def arrive(self, name, size=(80, 24)):
        connection = await connect(self, name, self._codes[name])
        channel, guest = await connection.create_session(
            lambda: Guest(name, size), term_type="xterm-256color", term_size=size, encoding=None
        )
        guest.connection, guest.channel = connection, channel
        await guest.until(lambda: b"the lobby" in guest.unread or b"round " in guest.unread)
        return guest

    async def seat(self, names):
        """The first wakes their table, and the others then come straight to it."""
        first = await self.arrive(names[0])
        await first.choose("Back to your seat", lambda: "the lobby" not in first.text)
        others = [await self.arrive(name) for name in names[1:]]
        for guest in others:
            await guest.until(lambda guest=guest: b"round " in guest.unread)
        return [first, *others]


@contextmanager
def new_server():
    with tempfile.TemporaryDirectory() as home:
        yield Server(home)


class Guest(asyncssh.SSHClientSession):
    """Its terminal is emulated only when its text is asked for, since that costs more than the server does."""

    def __init__(self, name, size):
        self.name, self.unread, self.rang_at, self.frame_at = name, b"", 0.0, 0.0
        self._display, self._text, self._frame = Display(size), "", asyncio.Event()

    def data_received(self, data, datatype):
        self.unread += data
        self.frame_at = time.perf_counter()
        if b"\a" in _ENDS_IN_A_BELL.sub(b"", data):
            self.rang_at = self.frame_at
        self._frame.set()

    @property
    def text(self):
        if self.unread:
            self._display.feed(self.unread)
            self.unread, self._text, self._display.received = b"", self._display.text, b""
        return self._text

    @property
    def is_asked(self):
        return self.text.splitlines()[-1].startswith(" Enter ")

    def send(self, keys):
        self.channel.write(keys.encode())

    async def time_key(self, key, seconds=WAIT_SECONDS):
        """Seconds to the next frame. Raises `TimeoutError`."""
        self._frame.clear()
        began = time.perf_counter()
        self.send(key)
        await asyncio.wait_for(self._frame.wait(), seconds)
        return self.frame_at - began

    async def until(self, condition):
        try:
            async with asyncio.timeout(WAIT_SECONDS):
                while not (condition in self.text if isinstance(condition, str) else condition()):
                    self._frame.clear()
                    await self._frame.wait()
        except TimeoutError:
            raise AssertionError(f"{self.name} waited in vain for {condition!r}:\n{self.text}") from None

    async def choose(self, label, then):
        await self.until(label)
        self.send(HOME)
        await asyncio.sleep(0.1)
        async with asyncio.timeout(WAIT_SECONDS):
            while not re.search(rf"›[ \d]+{label}", self.text):
                await self.time_key(DOWN)
                await asyncio.sleep(0.1)
        self.send("\r")
        await self.until(then)
