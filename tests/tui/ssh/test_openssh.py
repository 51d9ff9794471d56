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


def test_a_deck_is_sent_with_a_key(tmp_path):
    subprocess.run(["ssh-keygen", "-q", "-t", "ed25519", "-N", "", "-f", tmp_path / "key"], check=True)
    with Terminal("serve", "--port", 0, "--authorized-keys", tmp_path / "key.pub", size=(200, 24)) as host:
        ssh, *options = ssh_for(host, "Red", tmp_path)
        command = [ssh, "-i", tmp_path / "key", *options, "deck"]
        sent = subprocess.run(command, input=PLAIN_FILE.read_bytes(), capture_output=True, timeout=60, check=True)
        assert b"Plain bones: 31 cards" in sent.stdout and "password" not in host.text
