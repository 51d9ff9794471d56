"""The SSH server: one process, with an app for each guest."""

import asyncio
import logging
from collections.abc import Callable
from contextlib import suppress
from contextvars import Context

import asyncssh

from kostlivec.tui.locale import later
from kostlivec.tui.ssh.hall.hall import Hall
from kostlivec.tui.ssh.hall.limits import EVERYWHERE, LOOPBACK
from kostlivec.tui.ssh.server.address import address_for_friends, is_loopback
from kostlivec.tui.ssh.server.authorised import AuthorisedKeys
from kostlivec.tui.ssh.server.connection import Connection
from kostlivec.tui.ssh.server.session import Session
from kostlivec.tui.store.database import StoreError
from kostlivec.tui.terminal.internals import forget_departed

_AT_THE_DOOR = 50
"""Connections beyond the guests', which may be logging in or hearing that the server is full."""
_MOST_AUTH_TRIES = 100
"""An agent may offer many keys. Passwords have a limit of their own."""
_TICK_SECONDS = 1


class Server:
    def __init__(self, hall: Hall, key: asyncssh.SSHKey, keys: AuthorisedKeys | None, language: str) -> None:
        self.hall, self.key, self.keys, self.limits = hall, key, keys, hall.limits
        self.language = language
        """For a guest whose ssh names none."""
        self.sessions: set[Session] = set()
        self.after_departure: Callable[[int], object] = lambda staying: None
        self.host, self.port = LOOPBACK, 0
        self._address = LOOPBACK
        self._connections: set[Connection] = set()
        self._listener: asyncssh.SSHAcceptor | None = None
        self._ticking: asyncio.Task[None] | None = None

    async def listen(self, host: str, port: int) -> None:
        """Raises `OSError`. Port 0 takes any that is free."""

        async def listen() -> asyncssh.SSHAcceptor:
            return await asyncssh.listen(
                host,
                port,
                server_factory=lambda: Connection(self),
                server_host_keys=[self.key],
                config=None,
                encoding=None,
                line_editor=False,
                agent_forwarding=False,
                x11_forwarding=False,
                gss_host=None,
                login_timeout=self.limits.login_seconds + 5,
                max_auth_tries=_MOST_AUTH_TRIES,
                keepalive_interval=30,
                keepalive_count_max=3,
            )

        # In a context of its own, no connection holds on to the host's app.
        self._listener = await asyncio.create_task(listen(), context=Context())
        self.host, self.port, self._address = host, self._listener.get_port(), address_for_friends(host)
        self._ticking = self._ticking or asyncio.create_task(self._tick(), context=Context())

    async def open_to_network(self, is_open: bool) -> None:
        """On the same port. Those who are connected stay. Raises `OSError`, and then listens as before."""
        assert self._listener
        self._listener.close()
        try:
            await self.listen(EVERYWHERE if is_open else LOOPBACK, self.port)
        except OSError:
            await self.listen(self.host, self.port)
            raise

    @property
    def is_loopback(self) -> bool:
        return is_loopback(self.host)

    @property
    def fingerprint(self) -> str:
        return self.key.get_fingerprint()

    def command_for(self, login: str = "") -> str:
        return f"ssh -p {self.port} {login}@{self._address}" if login else f"ssh -p {self.port} {self._address}"

    def add_connection(self, connection: Connection) -> bool:
        self._connections.add(connection)
        return len(self._connections) <= self.limits.guests + _AT_THE_DOOR

    def remove_connection(self, connection: Connection) -> None:
        self._connections.discard(connection)

    def admit(self, session: Session) -> bool:
        if len(self.sessions) >= self.limits.guests:
            return False
        self.sessions.add(session)
        return True

    def release(self, session: Session) -> None:
        if session in self.sessions:
            self.sessions.remove(session)
            forget_departed()
            self.after_departure(len(self.sessions))

    def follow_orders(self) -> None:
        """Ends the visits of guests whom the host has removed, here or by a command in another process."""
        book = self.hall.book
        with suppress(StoreError):
            book.refresh()
        for session in list(self.sessions):
            if session.admission.member and not book.knows(session.admission.member):
                session.end(later("The host has removed you from this server."))
        for connection in list(self._connections):
            member = connection.admission.member if connection.admission else None
            if member and not book.knows(member) and not connection.has_sessions:
                connection.close()

    async def _tick(self) -> None:
        while True:
            await asyncio.sleep(_TICK_SECONDS)
            try:
                self.follow_orders()
                self.hall.tick()
            except Exception:
                logging.getLogger("kostlivec").exception("The server's housekeeping has failed")

    async def close(self) -> None:
        if self._listener:
            self._listener.close()
        if self._ticking:
            self._ticking.cancel()
        self.hall.store.catch_up()
        tasks = [session.task for session in self.sessions if session.task]
        for session in list(self.sessions):
            session.end(later("The host has stopped the server."))
        if tasks:
            await asyncio.wait(tasks, timeout=5)
        for connection in list(self._connections):
            connection.close()
        await asyncio.sleep(0)
        self.hall.close()
