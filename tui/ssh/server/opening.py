"""Starting a server from a host's choices, and what to tell the host."""

import errno
import os
import secrets
import socket
from contextlib import suppress
from pathlib import Path

import asyncssh

from kostlivec.tui.folders import data_folder
from kostlivec.tui.locale import Translator
from kostlivec.tui.play.workers import Workers
from kostlivec.tui.screens.saves_wording import store_text
from kostlivec.tui.ssh.hall.codes import new_code
from kostlivec.tui.ssh.hall.hall import Hall
from kostlivec.tui.ssh.hall.limits import Limits
from kostlivec.tui.ssh.server.authorised import AuthorisedKeys
from kostlivec.tui.ssh.server.server import Server
from kostlivec.tui.store.database import StoreError
from kostlivec.tui.store.store import SERVER, open_store

_PORTS_TRIED = 20


class NotOpened(Exception):
    """Its argument says why, in the host's language."""

    free_port: int | None = None
    """To offer, if the one asked for was in use."""


def host_key_path() -> Path:
    return data_folder() / "host_key"


def _host_key() -> asyncssh.SSHKey:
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


async def open_server(
    tr: Translator, host: str, port: int, workers: Workers, limits: Limits, keys_file: Path | None = None
) -> Server:
    """With a file of keys there is no invite, unless KOSTLIVEC_INVITE sets one."""
    invite = os.environ.get("KOSTLIVEC_INVITE") or (None if keys_file else new_code())
    try:
        keys = AuthorisedKeys(tr, keys_file) if keys_file else None
    except (OSError, ValueError) as error:
        raise NotOpened(tr("The keys in {file} cannot be read: {why}.", file=keys_file, why=_why(error))) from None
    try:
        key = _host_key()
    except (OSError, ValueError) as error:
        why = tr("The host key {file} cannot be used: {why}.", file=host_key_path(), why=_why(error))
        raise NotOpened(why) from None
    try:
        server = Server(Hall(open_store(SERVER), workers, limits, invite), key, keys, tr.language)
    except StoreError as error:
        raise NotOpened(store_text(tr, error.reason)) from None
    try:
        await server.listen(host, port)
    except (OSError, UnicodeError) as error:
        await server.close()
        raise _not_listening(tr, host, port, error) from None
    return server


def _not_listening(tr: Translator, host: str, port: int, error: Exception) -> NotOpened:
    if getattr(error, "errno", None) != errno.EADDRINUSE:
        return NotOpened(tr("Cannot listen on {host}, port {port}: {why}.", host=host, port=port, why=_why(error)))
    free = _free_port(host, port)
    offer = tr("Port {port} is free.", port=free) if free else tr("Choose another.")
    fault = NotOpened(f"{tr('Port {port} is in use.', port=port)} {offer}")
    fault.free_port = free
    return fault


def _free_port(host: str, taken: int) -> int | None:
    for port in range(taken + 1, min(taken + _PORTS_TRIED, 65536)):
        with suppress(OSError), socket.socket(socket.AF_INET6 if ":" in host else socket.AF_INET) as probe:
            probe.bind((host, port))
            return port
    return None


def _why(error: Exception) -> str:
    return str(getattr(error, "strerror", None) or error)


def invitation(tr: Translator, server: Server) -> list[tuple[str, str]]:
    """For a group, who share the password: labels, each with what goes to them."""
    lines = [(tr("Send your friend this line:"), server.command_for())]
    if invite := server.hall.door.invite:
        lines.append((tr("The invite password:"), invite))
    return [*lines, (tr("The host key's fingerprint:"), server.fingerprint)]
