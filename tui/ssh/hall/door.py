"""Who may come in, and how a guest proves to be the one who left."""

import hashlib
import hmac
import os
import secrets
from collections import deque
from pathlib import Path
from time import monotonic

import asyncssh

from kostlivec.tui.folders import data_folder
from kostlivec.tui.ssh.hall.limits import Limits

# Nothing that can be mistaken for another letter, or that moves on a Czech keyboard.
_LETTERS = "abcdefghjkmnprstuvwx"
_MINUTE = 60


def new_code(groups: int = 2) -> str:
    """Two groups make 43 bits, and the door allows ten guesses a minute."""
    return "-".join("".join(secrets.choice(_LETTERS) for _ in range(5)) for _ in range(groups))


def _digest(*pieces: str) -> str:
    return hashlib.sha256("\0".join(pieces).encode(errors="replace")).hexdigest()


def identity_of_code(code: str) -> str:
    """Only this is stored, never the code."""
    return _digest("code", "".join(filter(str.isalnum, code.lower())))


def identity_of_key(key: asyncssh.SSHKey, login: str) -> str:
    """With the login name, so that two people at one machine can share a key."""
    return _digest("key", key.get_fingerprint(), login)


def host_key_path() -> Path:
    return data_folder() / "host_key"


def host_key() -> asyncssh.SSHKey:
    """Made once. Raises `OSError`, or `ValueError` for a damaged file, which is left as it is."""
    path = host_key_path()
    if not path.exists():
        path.parent.mkdir(parents=True, exist_ok=True)
        draft = path.with_name(f".{path.name}.{secrets.token_hex(4)}")
        try:
            with open(draft, "xb", opener=lambda name, flags: os.open(name, flags, 0o600)) as file:
                file.write(asyncssh.generate_private_key("ssh-ed25519").export_private_key())
            if not path.exists():
                draft.replace(path)
        finally:
            draft.unlink(missing_ok=True)
    if os.name == "posix" and path.stat().st_mode & 0o077:
        path.chmod(0o600)
    return asyncssh.read_private_key(path)


class Door:
    """With no `invite`, only the keys open it."""

    def __init__(self, invite: str | None, keys: asyncssh.SSHAuthorizedKeys | None, limits: Limits) -> None:
        self.invite, self.keys, self._limits = invite, keys, limits
        self._wrong: deque[tuple[float, str]] = deque(maxlen=10_000)

    def is_invite(self, password: str) -> bool:
        return self.invite is not None and hmac.compare_digest(_digest(password), _digest(self.invite))

    def note_wrong(self, address: str) -> None:
        self._wrong.append((monotonic(), address))

    def is_barred(self, address: str) -> bool:
        while self._wrong and self._wrong[0][0] < monotonic() - _MINUTE:
            self._wrong.popleft()
        return sum(other == address for _, other in self._wrong) >= self._limits.wrong_a_minute
