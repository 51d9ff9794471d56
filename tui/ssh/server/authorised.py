"""The host's file of authorised keys. Each option in it is honoured, or its line is reported and refused."""

import logging
import re
from pathlib import Path

import asyncssh

from kostlivec.tui.locale import Translator
from kostlivec.tui.terminal.text import harmless

_KEY = re.compile(r'(?P<options>(?:"(?:\\"|[^"])*"|[^\s"])*?)\s*(?P<key>(?<!\S)[\w@.-]+\s+AAAA[\w+/=]+)(?:\s|$)')
# asyncssh checks the first two. The others forbid or limit what this server never offers.
_HONOURED = {"from", "expiry-time", "restrict", "pty", "permitopen", "permitlisten"} | {
    prefix + name
    for prefix in ("", "no-")
    for name in ("agent-forwarding", "port-forwarding", "x11-forwarding", "user-rc")
}


class AuthorisedKeys:
    """The file is read again whenever it has changed. While it cannot be read, it lets nobody in."""

    def __init__(self, tr: Translator, file: Path) -> None:
        """Raises `OSError`, or `ValueError` if no line can be used."""
        self._tr, self._file = tr, file
        self._keys = asyncssh.SSHAuthorizedKeys()
        self._content: bytes | None = None
        if not self._take(file.read_bytes()):
            raise ValueError(tr("no line of it holds a key that can be used"))

    def has(self, key: asyncssh.SSHKey, address: str) -> bool:
        try:
            content = self._file.read_bytes()
        except OSError as error:
            if self._content != b"":
                _report(self._tr("The keys in {file} cannot be read: {why}.", file=self._file, why=error.strerror))
            content = b""
        if content != self._content:
            self._take(content)
        return self._keys.validate(key, address, address) is not None

    def _take(self, content: bytes) -> int:
        self._content, self._keys, taken = content, asyncssh.SSHAuthorizedKeys(), 0
        encoding = "utf-16" if content[:2] in (b"\xff\xfe", b"\xfe\xff") else "utf-8-sig"
        for number, line in enumerate(content.decode(encoding, "replace").split("\n"), 1):
            if not (line := line.strip()) or line.startswith("#"):
                continue
            if why := self._take_line(line):
                _report(
                    self._tr("{file}:{line}: this key is not let in: {why}.", file=self._file, line=number, why=why)
                )
            else:
                taken += 1
        return taken

    def _take_line(self, line: str) -> str | None:
        tr = self._tr
        if not (found := _KEY.match(line)):
            return tr("it cannot be read")
        options = re.sub(r'"(?:\\"|[^"])*"', "", found["options"]).lower()
        names = [option.partition("=")[0] for option in options.split(",") if option]
        if next((name for name in reversed(names) if name in ("restrict", "no-pty", "pty")), "pty") != "pty":
            return tr("it may have no terminal, and the games need one")
        if unknown := [name for name in names if name not in (*_HONOURED, "no-pty")]:
            return tr("this server cannot honour `{option}`", option=unknown[0])
        try:
            entry = f"{found['options']} {found['key']}".strip()  # Without the comment, which may not be ASCII.
            asyncssh.import_authorized_keys(entry)
            self._keys.load(entry)
        except ValueError:
            return tr("it cannot be read")
        return None


def _report(message: str) -> None:
    logging.getLogger("kostlivec").warning("%s", harmless(message))
