"""The commands under any locale, and with nowhere to write."""

import os
import subprocess
from pathlib import Path

import pytest

from kostlivec.tui.store.store import open_store
from support.cli import COMMAND, run

FORMATS = Path(__file__).parents[2] / "formats"


def output(*arguments, **locale):
    others = {name: value for name, value in os.environ.items() if not name.startswith(("LC_", "LANG", "PYTHONUTF8"))}
    return subprocess.run([*COMMAND, *arguments], env=others | locale, capture_output=True, check=True).stdout


@pytest.mark.skipif(os.name != "posix", reason="locales are POSIX's")
@pytest.mark.parametrize(
    ("locale", "is_ascii"),
    [
        ({"LANG": "C"}, True),
        ({"LANG": "POSIX"}, True),
        ({"LC_ALL": "C", "LANG": "C.UTF-8"}, True),
        ({"LANG": "C", "LC_CTYPE": "C.UTF-8"}, False),
        ({"LANG": "C.UTF-8"}, False),
        ({}, False),
    ],
)
def test_the_c_locale_gets_ascii(locale, is_ascii):
    assert output("--lang", "cs", "--help", **locale).isascii() == is_ascii


@pytest.mark.parametrize(
    ("locale", "start"),
    [
        ({"LANGUAGE": "cs"}, "Použití"),
        ({"LANGUAGE": "sk:cs_CZ:en"}, "Použití"),
        ({"LANGUAGE": "en:cs", "LC_ALL": "cs_CZ.UTF-8"}, "Usage"),
        ({"LANGUAGE": "de", "LC_ALL": "cs_CZ.UTF-8"}, "Použití"),
        ({"LANGUAGE": "cs", "LC_ALL": "C"}, "Usage"),
    ],
)
def test_language_lists_preferences(monkeypatch, locale, start):
    for name, value in locale.items():
        monkeypatch.setenv(name, value)
    assert run("--help").output.startswith(start)


@pytest.mark.parametrize(
    ("call", "status", "text"),
    [
        ("--lang cs --help", 0, "Spustí Škodící kostky."),
        ("deck new --help --lang=cs", 0, "--from BALÍČEK"),
        ("dice -h --lang cs --ascii", 0, "Pouziti:"),
        ("--lang cs dcie", 2, "Příkaz 'dcie' neexistuje."),
        ("dice --live 3 --lang cs", 2, "Myslíš '--lives'?"),
        ("--lang cs dice --lives x", 2, "'x' není celé číslo."),
        ("--lang cs dice --lives 0", 2, "0 není v rozsahu"),
        ("--lang cs deck check", 2, "Chybí argument 'BALÍČEK'."),
        ("--lang cs odds", 2, "Chybí volba '--lives'."),
    ],
)
def test_help_and_errors_speak_czech_and_only_to_that_caller(call, status, text):
    assert text in run(*call.split(), status=status).output
    assert run(*call.replace("cs", "en").split(), status=status).output.isascii()


@pytest.mark.skipif(not os.path.exists("/dev/full"), reason="needs a full disk")
@pytest.mark.parametrize("call", ["export 1", "games", "cards --json", "deck schema", "--help"])
def test_a_full_disk_gets_one_line_and_status_1(home, call):
    store = open_store().path
    store.parent.mkdir(parents=True, exist_ok=True)
    store.write_bytes((FORMATS / "store-1.sqlite3").read_bytes())
    with open("/dev/full", "w") as full:
        result = subprocess.run([*COMMAND, *call.split()], stdout=full, stderr=subprocess.PIPE, text=True)
    assert (result.returncode, result.stderr) == (1, "The output could not be written: No space left on device\n")
