"""The real program and the real OpenSSH client, each in a terminal of its own."""

import json
import re
import shutil
import signal
import subprocess
import tempfile
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from typing import ClassVar

import pytest

from kostlivec.tui.terminal.driver import LEAVE
from support.cli import run, run_json
from support.duel import PLAIN_FILE
from support.ssh import DOWN
from support.terminal import Terminal

pytestmark = pytest.mark.skipif(not shutil.which("ssh"), reason="needs the OpenSSH client")


class Window(Terminal):
    """All that are open are read together, since a host whose terminal is full stands still."""

    opened: ClassVar[list[Terminal]] = []

    def __enter__(self):
        self.opened.append(self)
        return self

    def hang_up(self):
        self.opened[:] = [window for window in self.opened if window is not self]
        super().hang_up()

    def read(self, wait=0.05):
        for window in self.opened:
            Terminal.read(window, 0)
        return super().read(wait)


@pytest.fixture
def ssh(tmp_path):
    """The command, cut off from this machine's own settings and keys."""
    options = (
        "StrictHostKeyChecking=no",
        f"UserKnownHostsFile={tmp_path}/known",
        "IdentityAgent=none",
        "IdentitiesOnly=yes",
        f"IdentityFile={tmp_path}/no-key",
        "LogLevel=ERROR",
    )
    return ["ssh", "-F", "none", *(f"-o{option}" for option in options)]


def key_in(folder, name="key"):
    subprocess.run(["ssh-keygen", "-q", "-t", "ed25519", "-N", "", "-f", folder / name], check=True)
    return ["-i", str(folder / name)]


def line_on(host):
    """The arguments of the line that the host shows."""
    host.until("SHA256:")
    return re.search(r"ssh (-p \d+ \S*127.0.0.1)", host.text)[1].split()


@contextmanager
def serve(*options):
    with Window("serve", "--port", 0, *options, size=(200, 24), KOSTLIVEC_INVITE="bones") as host:
        yield host, line_on(host)


def press(terminal, keys, then):
    terminal.send(keys)
    terminal.until(then)


def output_of(*command, **options):
    with ThreadPoolExecutor(1) as thread:
        running = thread.submit(subprocess.run, command, capture_output=True, timeout=60, check=True, **options)
        while not running.done() and Window.opened:
            Window.opened[0].read()
    return running.result().stdout


def take_turns(players, until):
    for _ in range(3000):
        for player in players:
            player.read(0.02)
            if until in player.text:
                return
            if player.text.splitlines()[-1].startswith(" Enter "):
                before = player.text
                player.send("\r")
                # A second Enter for the same screen could land on Rematch.
                for _ in range(40):
                    player.read(0.05)
                    if player.text != before:
                        break
    raise AssertionError(player.text)


def test_from_one_line_to_a_finished_game_and_its_export(ssh, tmp_path):
    ssh += key_in(tmp_path)
    with Window("invite", "duel", "--port", 0) as host:
        line = line_on(host)
        host.send(f"{DOWN * 3}\r2\r")
        plain = [*ssh, *line[:2], "127.0.0.1"]
        with Window(command=[*ssh, *line]) as friend:
            friend.until("What shall we call you?")
            press(friend, "Blue\r", "round 1")
            take_turns([host, friend], "round 2")
        host.until("Blue is away")
        with Window(command=[*ssh, *line]) as friend:
            friend.until("round ")
            press(friend, "ygood game\r", "Blue » good game")
            host.until("Blue » good game")
            take_turns([host, friend], "Game over")
            friend.until("Game over")
            friend.send("\x03")
            assert friend.until_exit() == 0 and f"ssh {line[0]} {line[1]} 127.0.0.1" in friend.text
        # With so few lives, a game may end in round 1, and then its rematch is the newest.
        game, *earlier = json.loads(output_of(*plain, "games", "--json"))
        (tmp_path / "game.json").write_bytes(output_of(*plain, "export", game["id"]))
        assert "Blue" in run("replay", tmp_path / "game.json", "--text").stdout
        own_games = [(own["players"], own["finished"]) for own in run_json("games")]
        assert own_games == [(each["players"], True) for each in (game, *earlier)]
        with Window(command=plain) as friend:
            friend.until("I am Blue")
            press(friend, "\r", "the lobby")
            host.hang_up()
            assert friend.until_exit() == 0 and friend.received.count(LEAVE.encode()) == 1


def test_a_friend_with_no_key_is_asked_for_no_password_and_comes_back_by_code(ssh):
    with Window("invite", "dice", "--port", 0) as host:
        line = line_on(host)
        with Window(command=[*ssh, *line]) as friend:
            friend.until("What shall we call you?")
            press(friend, "Blue\r", "I have it")
            code = re.search(r"[a-z]{5}-[a-z]{5}", friend.text)[0]
        host.until("Blue is away")
        with Window(command=[*ssh, *line[:2], "127.0.0.1"]) as friend:
            friend.until("password:")
            press(friend, f"{code}\r", "round 1")


@pytest.mark.parametrize("ending", [signal.SIGTERM, signal.SIGHUP])
def test_six_other_keys_do_not_bar_the_password_and_a_stopped_server_restores_the_terminal(ssh, tmp_path, ending):
    keys = [argument for number in range(7) for argument in key_in(tmp_path, f"key{number}")]
    with serve() as (host, line), Window(command=[*ssh, *keys, "-l", "Red", *line]) as red:
        red.until("password:")
        press(red, "bones\r", "the lobby")
        host.process.send_signal(ending)
        assert red.until_exit() == 0 and "The host has stopped the server" in red.text
        assert LEAVE.encode() in red.received


def test_a_deck_is_sent_with_a_key_any_number_of_times_over_one_connection(ssh, tmp_path):
    ssh += key_in(tmp_path)
    # A socket's path must be short.
    with serve("--authorized-keys", tmp_path / "key.pub") as (_, line), tempfile.TemporaryDirectory() as folder:
        shared = [*ssh, "-S", f"{folder}/master", "-l", "Red", *line]
        with Window(command=[*shared, "-M"]) as red:
            red.until("the lobby")
            (tmp_path / "key").unlink()
            for _ in range(6):
                assert b"Plain bones: 31 cards" in output_of(*shared, "deck", input=PLAIN_FILE.read_bytes())
