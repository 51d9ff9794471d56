"""The SSH server: one process, with an app for each guest."""

import asyncio
from collections import OrderedDict
from collections.abc import Callable
from contextvars import Context

import asyncssh

from kostlivec.tui.play.workers import Workers
from kostlivec.tui.ssh.hall.door import Door
from kostlivec.tui.ssh.hall.hall import Hall
from kostlivec.tui.ssh.hall.room import Guest
from kostlivec.tui.ssh.server.connection import Connection
from kostlivec.tui.ssh.server.session import Session
from kostlivec.tui.store.settings import Settings
from kostlivec.tui.terminal.internals import forget_departed

_AT_THE_DOOR = 50
"""Connections beyond the guests', which may be logging in or hearing that the server is full."""
_MOST_REMEMBERED = 1000


class Server:
    def __init__(self, hall: Hall, door: Door, key: asyncssh.SSHKey, language: str, deck_reader: Workers) -> None:
        self.hall, self.door, self.key, self.limits = hall, door, key, hall.limits
        self.language = language
        """For a guest whose ssh names none."""
        self.deck_reader = deck_reader
        self.sessions: set[Session] = set()
        self.connections: set[asyncssh.SSHServerConnection] = set()
        self.after_departure: Callable[[], object] = lambda: None
        self.port = 0
        self._listener: asyncssh.SSHAcceptor | None = None
        self._settings: OrderedDict[str, Settings] = OrderedDict()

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
                keepalive_interval=30,
                keepalive_count_max=3,
            )

        # In a context of its own, no connection holds on to the host's app.
        self._listener = await asyncio.create_task(listen(), context=Context())
        self.port = self._listener.get_port()

    def add_connection(self, connection: asyncssh.SSHServerConnection) -> bool:
        self.connections.add(connection)
        return len(self.connections) <= self.limits.guests + _AT_THE_DOOR

    def admit(self, session: Session) -> bool:
        if len(self.sessions) >= self.limits.guests:
            return False
        self.sessions.add(session)
        return True

    def release(self, session: Session) -> None:
        if session in self.sessions:
            self.sessions.remove(session)
            self.hall.part_with(session.guest)
            forget_departed()
            self.after_departure()

    def settings_of(self, guest: Guest) -> Settings:
        """Kept in memory only, so that a guest who comes back finds them as they were."""
        settings = self._settings[guest.identity] = self._settings.pop(guest.identity, Settings())
        if len(self._settings) > _MOST_REMEMBERED:
            self._settings.popitem(last=False)
        return settings

    async def close(self) -> None:
        if self._listener:
            self._listener.close()
        tasks = [session.task for session in self.sessions if session.task]
        for session in list(self.sessions):
            session.end(session.tr("The host has stopped the server. Your seat waits for its next start."))
        if tasks:
            await asyncio.wait(tasks, timeout=5)
        for connection in list(self.connections):
            connection.close()
        await asyncio.sleep(0)
        self.hall.close()
        self.deck_reader.close()
