"""Starting a server from a host's choices, and what to tell the host."""

import errno
import ipaddress
import os
import socket
from contextlib import suppress
from pathlib import Path

import asyncssh

from kostlivec.tui.locale import Translator
from kostlivec.tui.play.workers import Workers
from kostlivec.tui.screens.saves_wording import store_text
from kostlivec.tui.ssh.hall.door import Door, host_key, host_key_path, new_code
from kostlivec.tui.ssh.hall.hall import Hall
from kostlivec.tui.ssh.hall.limits import EVERYWHERE, Limits
from kostlivec.tui.ssh.server.server import Server
from kostlivec.tui.store.database import StoreError
from kostlivec.tui.store.store import open_store

STORE = "server"
"""Apart from the host's own games, so that no guest can reach those."""


class NotOpened(Exception):
    """Its argument says why, in the host's language."""


async def open_server(
    tr: Translator, host: str, port: int, workers: Workers, limits: Limits, keys_file: Path | None = None
) -> Server:
    """With a file of keys there is no invite, unless KOSTLIVEC_INVITE sets one."""
    invite = os.environ.get("KOSTLIVEC_INVITE") or (None if keys_file else new_code())
    door = Door(invite, _authorised_keys(tr, keys_file) if keys_file else None, limits)
    try:
        key = host_key()
    except (OSError, ValueError) as error:
        raise NotOpened(
            tr("The host key {file} cannot be used: {why}.", file=host_key_path(), why=_why(error))
        ) from None
    try:
        hall = Hall(open_store(STORE), workers, limits)
    except StoreError as error:
        raise NotOpened(store_text(tr, error.reason)) from None
    server = Server(hall, door, key, tr.language, Workers(1))
    try:
        await server.listen(host, port)
    except (OSError, UnicodeError) as error:
        await server.close()
        if getattr(error, "errno", None) == errno.EADDRINUSE:
            raise NotOpened(tr("Port {port} is in use. Choose another.", port=port)) from None
        raise NotOpened(
            tr("Cannot listen on {host}, port {port}: {why}.", host=host, port=port, why=_why(error))
        ) from None
    return server


def _why(error: Exception) -> str:
    return str(getattr(error, "strerror", None) or error)


def _authorised_keys(tr: Translator, file: Path) -> asyncssh.SSHAuthorizedKeys:
    try:
        return asyncssh.read_authorized_keys(str(file))
    except (OSError, ValueError) as error:
        raise NotOpened(tr("The keys in {file} cannot be read: {why}.", file=file, why=_why(error))) from None


def is_loopback(host: str) -> bool:
    with suppress(ValueError):
        return ipaddress.ip_address(host).is_loopback
    return host == "localhost"


def _own_address() -> str:
    """This machine as its network knows it. Connecting a UDP socket only picks a route, and sends nothing."""
    with suppress(OSError), socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
        probe.connect(("192.0.2.1", 9))
        return str(probe.getsockname()[0])
    return socket.gethostname()


def invitation(tr: Translator, server: Server, host: str) -> list[tuple[str, str]]:
    """Labels, each with what goes to the friend."""
    address = _own_address() if host in (EVERYWHERE, "::", "") else host
    lines = [(tr("Send your friend this line:"), f"ssh -p {server.port} {address}")]
    if server.door.invite:
        lines.append((tr("The invite password:"), server.door.invite))
    return [*lines, (tr("The host key's fingerprint:"), server.key.get_fingerprint())]
