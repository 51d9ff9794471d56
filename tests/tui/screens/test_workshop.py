from contextlib import nullcontext
from pathlib import Path

import pytest

from kostlivec.rules.duel.deckfile.stock import stock_decks
from kostlivec.tui.workshop import bench as workshop
from kostlivec.tui.workshop import trial
from kostlivec.tui.workshop.bench import WorkshopScreen
from kostlivec.tui.workshop.editor import editor_command
from support.screens import local_app, running


@pytest.fixture
def file(tmp_path):
    path = tmp_path / "my.yaml"
    path.write_text("name: Mine\ncards:\n  skull: 4\n  spine: 12\n")
    return path


def bench(file):
    return running(local_app(lambda app: [WorkshopScreen(str(file))]))


async def test_a_new_deck_is_made_from_the_menu(home):
    async with running(local_app()) as keys:
        await keys.choose("Deck workshop")
        await keys.press("enter", *"mine", "enter")
        await keys.until("mine: 40 cards")
    assert (home / "decks" / "mine.yaml").exists()


async def test_it_follows_the_file_and_never_writes_it(file):
    async with bench(file) as keys:
        assert "96.2%" in keys.text
        file.write_text(broken := "cards:\n  skull: 4\n  spien: 12\n")
        await keys.until("Did you mean `spine`?")
    assert file.read_text() == broken


async def test_it_follows_an_included_file_too(file):
    file.write_text("include: [set.yaml]\ncards:\n  mine: 8\n")
    cards = file.with_name("set.yaml")
    cards.write_text("cards:\n  mine: {name: Before, kind: heavy, joints: 1, tags: [head]}\n")
    async with bench(file) as keys:
        cards.write_text(cards.read_text().replace("Before", "Afterwards"))
        await keys.until("Afterwards")


async def test_the_editor_opens_at_the_problems_line(file, monkeypatch):
    file.write_text("cards:\n  skull: 8\n  spien: 1\n")
    commands = []
    monkeypatch.setenv("EDITOR", "vim -n")
    monkeypatch.setattr(workshop.subprocess, "run", lambda command, check: commands.append(command))
    async with bench(file) as keys:
        monkeypatch.setattr(keys.app, "suspend", nullcontext)
        await keys.press("enter")
    assert commands == [["vim", "-n", "+3", str(file)]]


def test_editors_that_take_the_line_another_way(monkeypatch):
    monkeypatch.setenv("VISUAL", "code --wait")
    assert editor_command(Path("/a.yaml"), 7) == ["code", "--wait", "--goto", "/a.yaml:7"]


async def test_sample_hands_a_trial_and_a_game(file, monkeypatch):
    monkeypatch.setattr(trial, "GAMES_A_DECK", 10)
    async with bench(file) as keys:
        await keys.press("s", "enter")
        assert keys.text.count("Spine:") + keys.text.count("Human skull:") == 8 and "of 2" in keys.text
        await keys.press("escape", "t")
        await keys.until("Games played: {0}/{0}".format(10 * len(stock_decks())))
        await keys.press("escape", "g", "enter")
        assert keys.app.screen.sight.setup.decks[0].name.en == "Mine"
