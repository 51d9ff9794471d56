import asyncio
import os
from contextlib import nullcontext

import asyncssh
import pytest

from kostlivec.tui.ssh.hall.limits import LOOPBACK
from kostlivec.tui.ssh.server.opening import host_key_path
from support.cli import run
from support.ssh import REFUSED, arrive, connect, line_to_a_table, new_key, serving
from support.terminal import Terminal


def public(key):
    return key.export_public_key().decode().strip()


def test_serve_listens_on_loopback_says_so_and_ends_on_sigterm():
    with Terminal("serve", "--port", 0, size=(200, 24), KOSTLIVEC_INVITE="open sesame") as host:
        host.until("SHA256:")
        assert "only this machine" in host.text and "ssh -p " in host.text and "password: open sesame" in host.text
        host.process.terminate()
        assert host.until_exit() == 0


async def test_the_host_key_is_made_once_and_is_private_and_the_invite_is_random():
    async with serving() as first, serving() as second:
        assert first.key == second.key and first.hall.door.invite != second.hall.door.invite
    assert os.stat(host_key_path()).st_mode & 0o777 == 0o600


def test_what_stops_a_server_from_starting_is_named(home, tmp_path):
    assert "none.pub" in run("serve", "--port", 0, "--authorized-keys", tmp_path / "none.pub", status=1).stderr
    home.mkdir(exist_ok=True)
    host_key_path().write_text("damaged")
    assert "host_key cannot be used" in run("serve", "--port", 0, status=1).stderr
    assert host_key_path().read_text() == "damaged"


async def test_a_port_in_use_is_named():
    async with serving() as server:
        result = await asyncio.to_thread(run, "serve", "--port", server.port, status=1)
        assert f"Port {server.port} is in use" in result.stderr


async def test_wrong_passwords_bar_an_address_for_a_while():
    async with serving(wrong_a_minute=3) as server:
        for _ in range(3):
            (await connect(server)).close()
            with pytest.raises(REFUSED):
                await connect(server, password="wrong")
        with pytest.raises(asyncssh.DisconnectError, match="Too many wrong tries"):
            await connect(server)


async def test_a_wrong_password_waits_for_its_answer():
    async with serving(wrong_password_seconds=3600) as server:
        with pytest.raises(TimeoutError):
            await asyncio.wait_for(connect(server, password="wrong"), 1)


async def test_with_authorised_keys_only_those_open_the_door(tmp_path):
    known, unknown = new_key(), new_key()
    known.write_public_key(tmp_path / "keys")
    async with serving(tmp_path / "keys") as server:
        assert (await arrive(server, key=known)).code is None
        for login in ({"key": unknown}, {"password": "None"}):
            with pytest.raises(REFUSED):
                await connect(server, **login)


async def test_there_is_no_shell_command_sftp_or_forwarding():
    async with serving() as server, connect(server) as ssh:
        result = await ssh.run("echo hello")
        assert result.exit_status == 2 and "only plays Kostlivec" in result.stdout
        assert "needs a terminal" in (await ssh.run()).stdout
        with pytest.raises(asyncssh.ChannelOpenError):
            await ssh.start_sftp_client()
        with pytest.raises(asyncssh.ChannelOpenError):
            await ssh.open_connection(LOOPBACK, server.port)
        with pytest.raises(asyncssh.ChannelListenError):
            await ssh.forward_remote_port(LOOPBACK, 0, LOOPBACK, server.port)


async def test_a_connection_that_opens_nothing_is_closed():
    async with serving(login_seconds=2) as server:
        reader, writer = await asyncio.open_connection(LOOPBACK, server.port)
        assert (await asyncio.wait_for(reader.read(), 30)).startswith(b"SSH-2.0")
        writer.close()


async def test_a_key_with_an_accented_comment_works_and_a_skipped_line_is_reported(tmp_path, caplog):
    key = new_key()
    (tmp_path / "keys").write_text(f"ssh-ed25519 AAAAcut\n{public(key)} Žofie@počítač\n", encoding="utf-8")
    async with serving(tmp_path / "keys") as server:
        await arrive(server, key=key)
    assert "keys:1: this key is not let in" in caplog.text and "keys:2" not in caplog.text


@pytest.mark.parametrize(
    ("options", "is_let_in", "is_reported"),
    [
        ("restrict", False, True),
        ('command="echo a, b"', False, True),
        ("no-pty", False, True),
        ("verify-required", False, True),
        ('expiry-time="20000101"', False, False),
        ('from="192.0.2.*"', False, False),
        ('restrict,pty,from="127.0.0.1"', True, False),
        ("no-port-forwarding", True, False),
    ],
)
async def test_a_keys_option_is_honoured_or_reported(tmp_path, caplog, options, is_let_in, is_reported):
    key = new_key()
    (tmp_path / "keys").write_text(f"{public(new_key())}\n{options} {public(key)}\n")
    async with serving(tmp_path / "keys") as server:
        with nullcontext() if is_let_in else pytest.raises(REFUSED):
            (await connect(server, key=key)).close()
    assert ("keys:2: this key is not let in" in caplog.text) == is_reported


async def test_a_key_deleted_from_the_file_stops_working_at_once(tmp_path, monkeypatch):
    monkeypatch.setenv("KOSTLIVEC_INVITE", "bones")
    key = new_key()
    (tmp_path / "keys").write_text(public(key))
    async with serving(tmp_path / "keys") as server:
        await arrive(server, key=key)
        (tmp_path / "keys").write_text(public(new_key()))
        with pytest.raises(REFUSED):
            await connect(server, key=key)


async def test_a_guest_has_two_minutes_to_compare_the_fingerprint():
    async with serving() as server, connect(server):
        (connection,) = server._connections
        assert connection._deadline.when() - asyncio.get_running_loop().time() > 90


@pytest.mark.parametrize("host", ["0.0.0.0", "::"])
async def test_the_printed_line_connects(host):
    async with serving(host=host) as server:
        reader, writer = await asyncio.open_connection(server.command_for().split()[-1], server.port)
        assert (await reader.readline()).startswith(b"SSH-2.0")
        writer.close()


async def test_the_door_shows_one_cursor_at_a_time():
    async with serving() as server:
        guest = await arrive(server, line_to_a_table(server), sees="What shall we call you?")
        assert "›" not in guest.text
        await guest.press("\x1b[B", "› I have been here")
        await guest.press("\t", lambda: "›" not in guest.text)
