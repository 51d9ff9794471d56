import re
import shutil
import subprocess

import pytest

from support.duel import PLAIN_FILE
from support.terminal import Terminal

pytestmark = pytest.mark.skipif(not shutil.which("ssh"), reason="needs the OpenSSH client")


def ssh_for(host, name, folder):
    host.until("SHA256:")
    port = re.search(r"ssh -p (\d+) 127.0.0.1", host.text)[1]
    options = (
        "StrictHostKeyChecking=no",
        f"UserKnownHostsFile={folder}/known",
        "IdentityAgent=none",
        "IdentitiesOnly=yes",
    )
    return ["ssh", "-F", "none", *(f"-o{option}" for option in options), "-p", port, f"{name}@127.0.0.1"]


def log_in(guest, password, sees):
    guest.until("password:")
    guest.send(password + "\r")
    guest.until(sees)


def take_turns(guests, until):
    for _ in range(3000):
        for name, guest in guests.items():
            guest.read(0.02)
            if until in guest.text:
                return
            if guest.text.startswith(f" {name}: "):
                guest.send("\r")
                guest.read(0.05)
    raise AssertionError(guest.text)


def test_two_guests_finish_a_duel_and_one_drops_and_returns(tmp_path):
    with (
        Terminal("serve", "--port", 0, size=(200, 24), KOSTLIVEC_INVITE="bones") as host,
        Terminal(command=ssh_for(host, "Red", tmp_path)) as red,
        Terminal(command=ssh_for(host, "Blue", tmp_path)) as blue,
    ):
        log_in(red, "bones", "the lobby")
        red.send("\r\r")
        log_in(blue, "bones", "Join: Red")
        blue.send("\r\r")
        take_turns({"Red": red, "Blue": blue}, "round 2")
        red.process.kill()
        blue.until("Red is away")
        code = re.search(r"[a-z]{5}-[a-z]{5}", red.text.splitlines()[0])[0]
        with Terminal(command=ssh_for(host, "Red", tmp_path)) as back:
            log_in(back, code, "round ")
            take_turns({"Red": back, "Blue": blue}, "Game over")
            for guest in (back, blue):
                guest.until("Game over")
            back.send("\x03")
            assert back.until_exit() == 0
        host.process.terminate()
        assert blue.until_exit() == 0 and "The host has stopped the server" in blue.text


def test_a_deck_is_sent_with_a_key(tmp_path):
    subprocess.run(["ssh-keygen", "-q", "-t", "ed25519", "-N", "", "-f", tmp_path / "key"], check=True)
    with Terminal("serve", "--port", 0, "--authorized-keys", tmp_path / "key.pub", size=(200, 24)) as host:
        ssh, *options = ssh_for(host, "Red", tmp_path)
        command = [ssh, "-i", tmp_path / "key", *options, "deck"]
        sent = subprocess.run(command, input=PLAIN_FILE.read_bytes(), capture_output=True, timeout=60, check=True)
        assert b"Plain bones: 31 cards" in sent.stdout and "password" not in host.text
