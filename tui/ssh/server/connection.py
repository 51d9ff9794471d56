"""One SSH connection, up to its sessions. Forwarding of every kind is refused, which is asyncssh's default."""

import asyncio
from typing import TYPE_CHECKING

import asyncssh

from kostlivec.rules.game import MAX_NAME, bot_level, name_fault
from kostlivec.tui.locale import Translator
from kostlivec.tui.ssh.hall.door import identity_of_code, identity_of_key, new_code
from kostlivec.tui.ssh.hall.room import Guest
from kostlivec.tui.ssh.server.session import Session
from kostlivec.tui.terminal.text import to_ascii

if TYPE_CHECKING:
    from kostlivec.tui.ssh.server.server import Server

_MOST_SESSIONS = 4


class Connection(asyncssh.SSHServer):
    def __init__(self, server: "Server") -> None:
        self._server, self._door, self._limits = server, server.door, server.limits
        self._tr = Translator(server.language)
        self._key: asyncssh.SSHKey | None = None
        self._code: str | None = None
        self._wrong = 0
        self._sessions = 0

    def connection_made(self, conn: asyncssh.SSHServerConnection) -> None:
        self._ssh = conn
        self._address = str(conn.get_extra_info("peername", ("?",))[0])
        self._deadline = asyncio.get_running_loop().call_later(self._limits.login_seconds, self._time_out)
        if not self._server.add_connection(conn):
            conn.abort()

    def connection_lost(self, exc: Exception | None) -> None:
        self._deadline.cancel()
        self._server.connections.discard(self._ssh)

    def _time_out(self) -> None:
        self._turn_away(self._tr("No login within {seconds} seconds.", seconds=f"{self._limits.login_seconds:g}"))

    def _turn_away(self, why: str) -> None:
        self._ssh.disconnect(asyncssh.DISC_BY_APPLICATION, to_ascii(why))

    def begin_auth(self, username: str) -> bool:
        return True

    def public_key_auth_supported(self) -> bool:
        return self._door.keys is not None

    def validate_public_key(self, username: str, key: asyncssh.SSHKey) -> bool:
        # This is asked before the signature is checked, so only `auth_completed` makes the key a proof.
        keys = self._door.keys
        is_known = keys is not None and keys.validate(key, self._address, self._address) is not None
        self._key, self._code = key if is_known else None, None
        return is_known

    def password_auth_supported(self) -> bool:
        return self._door.invite is not None

    def kbdint_auth_supported(self) -> bool:
        return False

    async def validate_password(self, username: str, password: str) -> bool:
        self._key = self._code = None
        if self._door.is_barred(self._address):
            self._turn_away(self._tr("Too many wrong tries. Wait a minute."))
            return False
        if self._door.is_invite(password):
            return True
        if self._server.hall.has_seat(identity_of_code(password)):
            self._code = "-".join(password.lower().split())[:20]
            return True
        self._door.note_wrong(self._address)
        self._wrong += 1
        await asyncio.sleep(self._limits.wrong_password_seconds)
        if self._wrong >= self._limits.wrong_a_connection:
            self._turn_away(self._tr("Wrong password. Ask the host for the invite."))
        return False

    def auth_completed(self) -> None:
        self._proof = (str(self._ssh.get_extra_info("username")), self._key, self._code)

    def session_requested(self) -> Session | bool:
        self._sessions += 1
        if self._sessions > _MOST_SESSIONS:
            return False
        self._deadline.cancel()
        login, key, code = self._proof
        name = login[:MAX_NAME].strip()
        name = self._tr("Guest") if name_fault(name) or bot_level(name) is not None else name
        if key:
            identity = identity_of_key(key, login)
            return Session(self._server, Guest(name, identity, None, identity, self._address))
        code = code or new_code()
        return Session(self._server, Guest(name, identity_of_code(code), code, f"login {login[:200]}", self._address))
