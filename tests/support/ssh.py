"""A server on a free loopback port, and guests of it."""

import asyncio
import re
from contextlib import asynccontextmanager
from random import Random

import asyncssh

from kostlivec.tui.locale import Translator
from kostlivec.tui.play.workers import Workers
from kostlivec.tui.ssh.hall.limits import LOOPBACK, Limits
from kostlivec.tui.ssh.server.opening import open_server
from support.terminal import Display

DOWN, RIGHT, ESCAPE = "\x1b[B", "\x1b[C", "\x1b"


@asynccontextmanager
async def serving(keys_file=None, **limits):
    quick = Limits(**{"keys_a_second": 10_000, "wrong_password_seconds": 0} | limits)
    server = await open_server(Translator("en"), LOOPBACK, 0, Workers(0), quick, keys_file)
    server.hall.bot_pause, server.hall.rng, server.deck_reader = 0, Random(1), Workers(0)
    try:
        yield server
    finally:
        await server.close()


def connect(server, name="Red", password=None, key=None):
    return asyncssh.connect(
        LOOPBACK,
        server.port,
        username=name,
        password=None if key else password or server.door.invite,
        client_keys=[key] if key else None,
        known_hosts=None,
        agent_path=None,
        config=None,
    )


class Guest(Display, asyncssh.SSHClientSession):
    def __init__(self, size):
        super().__init__((min(size[0], 260) or 80, min(size[1], 90) or 24))
        self.is_closed = False

    def data_received(self, data, datatype):
        self.feed(data)

    def connection_lost(self, exc):
        self.is_closed = True

    @property
    def code(self):
        return re.search(rb"[a-z]{5}-[a-z]{5}", self.received)[0].decode()

    async def until(self, condition, tries=6000):
        for _ in range(tries):
            if condition in self.text if isinstance(condition, str) else condition():
                return
            await asyncio.sleep(0.005)
        raise AssertionError(f"Waited in vain for {condition!r}:\n{self.text}")

    async def press(self, keys, then):
        self.channel.write(keys.encode())
        await self.until(then)

    async def choose(self, label, then):
        """Takes a numbered choice."""
        await self.until(label)
        await self.press(re.search(rf"(\d) {re.escape(label)}", self.text)[1], then)

    def drop(self):
        self.connection.abort()


async def arrive(server, name="Red", *, sees="the lobby", size=(80, 24), env=(), term="xterm-256color", **login):
    connection = await connect(server, name, **login)
    channel, guest = await connection.create_session(
        lambda: Guest(size), term_type=term, term_size=size, encoding=None, env=env
    )
    guest.connection, guest.channel = connection, channel
    await guest.until(sees)
    return guest


async def two_at_a_duel(server, **logins):
    red, blue = await arrive(server, "Red", **logins), await arrive(server, "Blue", **logins)
    await red.choose("Open a duel", "Open the table")
    await red.press("\r", "Waiting for the others")
    await blue.choose("Join: Red", "Your deck")
    await blue.press("\r", "round 1")
    await red.until("round 1")
    return red, blue


async def play_to_the_end(table, *guests):
    """By Enter, each key waiting for the last to show. `guests` are in the order of their seats."""
    while not table.outcome:
        if table.asked < len(guests):
            guest = guests[table.asked]
            await guest.until("Enter ")
            seen = len(guest.received)
            await guest.press("\r", lambda guest=guest, seen=seen: len(guest.received) > seen)
        await asyncio.sleep(0.02)
    for guest in guests:
        await guest.until("Game over")
