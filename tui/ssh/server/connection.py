"""One SSH connection, up to its sessions. Forwarding of every kind is refused, which is asyncssh's default."""

import asyncio
from typing import Protocol

import asyncssh

from kostlivec.rules.game import Refused
from kostlivec.tui.locale import Translator
from kostlivec.tui.ssh.hall.codes import is_token
from kostlivec.tui.ssh.hall.door import Admission
from kostlivec.tui.ssh.hall.guestbook import Line
from kostlivec.tui.ssh.hall.reasons import reason
from kostlivec.tui.ssh.screens.wording import hall_text
from kostlivec.tui.ssh.server.authorised import AuthorisedKeys
from kostlivec.tui.ssh.server.session import Session, SessionHost
from kostlivec.tui.terminal.text import to_ascii

_MOST_SESSIONS = 4
"""At once."""


class ConnectionHost(SessionHost, Protocol):
    keys: AuthorisedKeys | None

    def add_connection(self, connection: "Connection") -> bool: ...
    def remove_connection(self, connection: "Connection") -> None: ...
    def follow_orders(self) -> None: ...


class Connection(asyncssh.SSHServer):
    """asyncssh asks about a key before it checks the signature, so only `auth_completed` makes a claim an admission."""

    def __init__(self, server: ConnectionHost) -> None:
        self._server, self._door, self._limits = server, server.hall.door, server.hall.limits
        self._tr = Translator(server.language)
        self.admission: Admission | None = None
        self._claim: tuple[str, Admission | None] = ("", None)
        """A login name, and what its last attempt opens if it succeeds."""
        self._login = ""
        self._line: Line | None = None
        self._offered: str | None = None
        self._wrong = 0
        self._sessions: set[Session] = set()

    def connection_made(self, conn: asyncssh.SSHServerConnection) -> None:
        self._ssh = conn
        self._address = str(conn.get_extra_info("peername", ("?",))[0])
        self._deadline = asyncio.get_running_loop().call_later(self._limits.login_seconds, self._time_out)
        if not self._server.add_connection(self):
            conn.abort()

    def connection_lost(self, exc: Exception | None) -> None:
        self._deadline.cancel()
        self._server.remove_connection(self)

    @property
    def has_sessions(self) -> bool:
        return bool(self._sessions)

    def close(self) -> None:
        self._ssh.close()

    def _time_out(self) -> None:
        self._turn_away(self._tr("No login within {seconds} seconds.", seconds=f"{self._limits.login_seconds:g}"))

    def _turn_away(self, why: str) -> None:
        self._ssh.disconnect(asyncssh.DISC_BY_APPLICATION, to_ascii(why))

    async def begin_auth(self, username: str) -> bool:
        self._login, self._line, self._offered = username, None, None
        self._server.follow_orders()
        if is_token(username):
            try:
                self._line = self._door.line_of(username, self._address)
            except Refused as refusal:
                await asyncio.sleep(self._limits.wrong_password_seconds)
                self._turn_away(hall_text(self._tr, refusal.reason))
        return True

    def _by_line(self, username: str, fingerprint: str) -> Admission | None:
        is_its_login = username == self._login
        return self._door.by_line(self._line, self._address, fingerprint) if self._line and is_its_login else None

    def _stake(self, username: str, admission: Admission | None) -> bool:
        self._claim = username, admission
        return admission is not None

    def public_key_auth_supported(self) -> bool:
        return True

    def validate_public_key(self, username: str, key: asyncssh.SSHKey) -> bool:
        fingerprint, keys = key.get_fingerprint(), self._server.keys
        if is_token(username):
            return self._stake(username, self._by_line(username, fingerprint))
        is_listed = keys.has(key, self._address) if keys else None
        admission = self._door.by_key(username, self._address, fingerprint, is_listed=is_listed)
        if not admission and not self._door.book.with_key(fingerprint, username):
            self._offered = self._offered or fingerprint
        return self._stake(username, admission)

    def kbdint_auth_supported(self) -> bool:
        return self._line is not None

    def get_kbdint_challenge(self, username: str, lang: str, submethods: str) -> bool:
        """A friend with a line and no key is asked nothing."""
        if not self._stake(username, self._by_line(username, "")):
            self._turn_away(hall_text(self._tr, reason("line-taken")))
            return False
        return True

    def password_auth_supported(self) -> bool:
        return self._door.invite is not None and not is_token(self._login)

    async def validate_password(self, username: str, password: str) -> bool:
        self._stake(username, None)
        admission = self._door.newcomer(username, self._address, self._offered)
        try:
            self._door.by_password(admission, password)
        except Refused as refusal:
            if refusal.reason.code == "barred":
                self._turn_away(hall_text(self._tr, refusal.reason))
                return False
        else:
            return self._stake(username, admission)
        self._wrong += 1
        await asyncio.sleep(self._limits.wrong_password_seconds)
        if self._wrong >= self._limits.wrong_a_connection:
            self._turn_away(self._tr("Wrong password. Ask the host for the invite."))
        return False

    def auth_completed(self) -> None:
        login, admission = self._claim
        self.admission = admission if login == self._ssh.get_extra_info("username") else None

    def session_requested(self) -> Session | bool:
        if not self.admission or len(self._sessions) >= _MOST_SESSIONS:
            return False
        self._deadline.cancel()
        session = Session(self._server, self.admission, self._session_closed)
        self._sessions.add(session)
        return session

    def _session_closed(self, session: Session) -> None:
        """A connection that ssh keeps open for later visits may stay as long as an idle guest."""
        self._sessions.discard(session)
        if not self._sessions and not self._ssh.is_closed():
            self._deadline.cancel()
            self._deadline = asyncio.get_running_loop().call_later(self._limits.idle_seconds, self.close)
