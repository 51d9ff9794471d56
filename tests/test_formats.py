"""What a release has stored must open in every later one. The files in `formats` are never edited."""

import shutil
from pathlib import Path

import pytest

from kostlivec.rules.game import Outcome
from kostlivec.tui.play.terms import Terms
from kostlivec.tui.play.workers import Workers
from kostlivec.tui.ssh.hall.door import identity_of_code
from kostlivec.tui.ssh.hall.hall import Hall
from kostlivec.tui.ssh.hall.limits import Limits
from kostlivec.tui.store.export import read_export
from kostlivec.tui.store.settings import load_settings, save_settings
from kostlivec.tui.store.store import Store

FORMATS = Path(__file__).with_name("formats")
ENDS = {
    "duel": (141, (-1, 3), Outcome(winner=1, cause="lives")),
    "dice": (41, (0, 0, 5), Outcome(winner=2, cause="lives")),
}


def end_of(match):
    state = match.state
    lives = state.lives if match.game.name == "dice" else tuple(side.lives for side in state.sides)
    return len(match.moves), lives, match.outcome


@pytest.mark.parametrize("game", ENDS)
def test_export_1(game):
    assert end_of(read_export(FORMATS / f"export-{game}-1.json")[0]) == ENDS[game]


def test_store_1(tmp_path):
    with Store(Path(shutil.copy(FORMATS / "store-1.sqlite3", tmp_path))) as store:
        assert [end_of(store.load(game).match) for game in (1, 2)] == list(ENDS.values())
        unfinished = store.load(store.to_continue().id)
        assert (len(unfinished.match.moves), unfinished.terms.practice) == (20, True)
        assert Hall(store, Workers(0), Limits()).has_seat(identity_of_code("abcde-fghjk"))


@pytest.mark.parametrize("version", [1, 2])
def test_settings(home, version):
    home.mkdir()
    shutil.copy(FORMATS / f"settings-{version}.json", home / "settings.json")
    settings = load_settings()
    assert (settings.language, settings.theme, settings.bell) == ("cs", "light", False)
    assert settings.last_setup["duel"].decks == ["turtle", "starter"]
    assert settings.last_setup["duel"].terms == Terms(lives=12, house=("fair-opening",))


@pytest.mark.parametrize(("content", "kept_as"), [('{"format": 3}', "settings.json"), ("{", "settings.damaged.json")])
def test_newer_or_damaged_settings_are_not_overwritten(home, content, kept_as):
    home.mkdir()
    (home / "settings.json").write_text(content)
    save_settings(load_settings())
    assert (home / kept_as).read_text() == content
