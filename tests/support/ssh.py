"""A server on a free loopback port, and guests of it."""

import asyncio
import re
from contextlib import asynccontextmanager, suppress
from functools import cached_property
from random import Random
from time import monotonic

import asyncssh

from kostlivec.rules.game import Concede
from kostlivec.tui.games import FACES
from kostlivec.tui.locale import Translator
from kostlivec.tui.play.workers import Workers
from kostlivec.tui.ssh.hall import seats
from kostlivec.tui.ssh.hall.door import Admission
from kostlivec.tui.ssh.hall.limits import LOOPBACK, Limits
from kostlivec.tui.ssh.server.opening import open_server
from kostlivec.tui.store.own_hosted import HOST
from kostlivec.tui.widgets.content import text
from support.terminal import Display

DOWN, RIGHT, ESCAPE, HOME = "\x1b[B", "\x1b[C", "\x1b", "\x1b[H"
WAIT_SECONDS = 40
REFUSED = (asyncssh.DisconnectError, ConnectionError)


@asynccontextmanager
async def serving(keys_file=None, host=LOOPBACK, **limits):
    quick = Limits(**{"keys_a_second": 10_000, "wrong_password_seconds": 0} | limits)
    server = await open_server(Translator("en"), host, 0, Workers(0), quick, keys_file)
    server.hall.bot_pause, server.hall.rng = 0, Random(1)
    try:
        yield server
    finally:
        await server.close()


def new_key():
    return asyncssh.generate_private_key("ssh-ed25519")


def connect(server, name="Red", password=None, key=None):
    """With the invite, unless a password or keys are given."""
    return asyncssh.connect(
        LOOPBACK,
        server.port,
        username=name,
        password=password or (None if key else server.hall.door.invite),
        client_keys=key if isinstance(key, list) else [key] if key else None,
        known_hosts=None,
        agent_path=None,
        config=None,
    )


async def command(server, line, name="Red", input="", **login):
    async with connect(server, name, **login) as ssh:
        return await ssh.run(line, input=input)


class Guest(Display, asyncssh.SSHClientSession):
    def __init__(self, size):
        super().__init__((min(size[0], 260) or 80, min(size[1], 90) or 24))
        self.is_closed = False
        self.session = self.code = None

    def data_received(self, data, datatype):
        self.feed(data)
        for stale in ("text", "words"):
            self.__dict__.pop(stale, None)

    def connection_lost(self, exc):
        self.is_closed = True

    @property
    def app(self):
        return self.session.app

    @property
    def member(self):
        return self.session.admission.member

    @cached_property
    def text(self):
        return super().text

    @cached_property
    def words(self):
        """The text with its wrapped lines run on."""
        return " ".join(re.sub("[│|]", " ", self.text).split())

    async def until(self, condition, seconds=WAIT_SECONDS):
        deadline = monotonic() + seconds
        while monotonic() < deadline:
            if condition in self.words if isinstance(condition, str) else condition():
                return
            await asyncio.sleep(0.005)
        raise AssertionError(f"Waited in vain for {condition!r}:\n{self.text}")

    async def press(self, keys, then=lambda: True):
        """Waits until the keys have done their work, and then for a text or a condition."""
        inbox = self.session._inbox
        heard = self.session._last_input
        self.channel.write(keys.encode())
        await self.until(lambda: self.session._last_input != heard)
        await self.until(lambda: not self.app or self.app._exit or (not inbox._waiting and self.app.is_settled))
        await self.until(then)

    def _row_of(self, label):
        items = getattr(self.app.focused, "items", ())
        return next((row for row, item in enumerate(items) if label in text(item.label).plain), None)

    async def go_to(self, label):
        """Tries again if news from another guest moves the rows meanwhile."""
        for _ in range(5):
            await self.until(lambda: self.app.is_settled and self._row_of(label) is not None)
            await self.press(HOME + DOWN * self._row_of(label))
            with suppress(AssertionError):
                return await self.until(lambda: self.app.focused.highlighted == self._row_of(label), seconds=2)
        raise AssertionError(f"Could not reach {label!r}:\n{self.text}")

    async def choose(self, label, then):
        """Takes an item of the list that has the focus."""
        await self.go_to(label)
        await self.press("\r", then)

    async def leave(self):
        await self.press("\x03", lambda: self.is_closed)

    async def drop(self):
        self.connection.abort()
        await self.until(lambda: not self.app)


async def visit(server, connection, sees="the lobby", size=(80, 24), env=(), term="xterm-256color"):
    """A newcomer's code is noted and put away."""
    channel, guest = await connection.create_session(
        lambda: Guest(size), term_type=term, term_size=size, encoding=None, env=env
    )
    guest.connection, guest.channel = connection, channel
    await guest.until(lambda: guest.received)
    port = connection.get_extra_info("sockname")[1]
    own = [session for session in server.sessions if session._channel.get_extra_info("peername")[1] == port]
    guest.session = own[-1] if own else None
    if guest.app if own else None:
        await put_code_away(guest)
    await guest.until(sees)
    return guest


async def put_code_away(guest):
    admission = guest.session.admission
    if admission.code and (admission.is_code_new or type(guest.app.screen).__name__ == "CodeDialog"):
        await guest.until(admission.code)
        await guest.press("\r", lambda: admission.code not in guest.text)
    guest.code = admission.code


async def arrive(server, name="Red", *, password=None, key=None, **terminal):
    return await visit(server, await connect(server, name, password, key), **terminal)


def the_room(server):
    (room,) = server.hall.rooms.values()
    return room


def host_of(server):
    """The host, with no screens."""
    book = server.hall.book
    return server.hall.arrive(Admission(member=book.members.get(HOST) or book.enrol("Host", HOST), is_host=True))


def line_to_a_table(server, game="duel"):
    """The token of a line to the second seat of the host's new table."""
    hall, host = server.hall, host_of(server)
    room = seats.open_table(hall, host, game, FACES[game].usual_terms())
    seats.make_line(hall, room, host, 1)
    seats.set_starts_when_full(hall, room, host, True)
    return next(iter(room.tokens.values()))


async def sit_down(red, blue, game="duel"):
    """Red opens a table, and Blue joins it."""
    await red.choose(f"Open a table: {FACES[game].word}", "Waiting for the others")
    await join(blue, game)


async def join(guest, game="duel"):
    await guest.choose("Join: ", lambda: True)
    if FACES[game].usual_decks:
        await guest.until("Your deck")
        await guest.press("\r")
    await guest.until("At the table")


async def start(red, *others):
    await red.choose("Start ", "round 1")
    for guest in others:
        await guest.until("round 1")


async def two_at_a_table(server, game="duel", **logins):
    red, blue = await arrive(server, "Red", **logins), await arrive(server, "Blue", **logins)
    await sit_down(red, blue, game)
    await start(red, blue)
    return red, blue


async def concede(server, seat, *guests):
    the_room(server).table.play(seat, Concede(seat))
    for guest in guests:
        await guest.until("Game over")


async def play_to_the_end(table, *guests):
    """By Enter. `guests` are in the order of their seats."""
    while not table.outcome:
        if table.asked < len(guests):
            await guests[table.asked].press("\r")
        await asyncio.sleep(0.002)
    for guest in guests:
        await guest.until("Game over")
