from pathlib import Path

import pytest

from kostlivec.tui.duel.deck_files import find_deck
from kostlivec.tui.workshop.editor import editor_arguments
from support.screens import SIZES
from support.workshop import SmallShelf, builder, door


@pytest.mark.parametrize("size", SIZES)
async def test_the_card_is_drawn_as_it_is_typed_and_a_problem_stands_at_its_line(file, size):
    before = file.read_bytes()
    async with builder(file, size) as keys:
        await keys.press("e", "down", "end", "enter")
        await keys.type("big: {like: skul, attack: 77}")
        await keys.until("`skull`?")
        assert "6!" in keys.text and "1 error" in keys.text
        await keys.press(*["left"] * 13, "l")
        await keys.until(lambda: "6!" not in keys.text)
        assert "77" in "".join(line.plain for line in keys.app.screen.query_one("#card").lines)
        assert file.read_bytes() == before
        await keys.press("ctrl+s", "escape")
        assert file.read_bytes() == before + b"    big: {like: skull, attack: 77}\r\n"
        await keys.press("u")
    assert file.read_bytes() == before


async def test_unsaved_text_is_asked_about_at_esc_and_ctrl_c(file):
    async with builder(file) as keys:
        await keys.press("e", "0", "ctrl+c")
        await keys.choose("Go on editing")
        await keys.press("escape", "enter")
        await keys.until("124 cards")


async def test_saving_never_overwrites_an_edit_made_elsewhere(file):
    async with builder(file) as keys:
        await keys.press("e", "0")
        file.write_text("8 skull")
        await keys.press("ctrl+s")
        assert "changed elsewhere" in keys.text
        await keys.press("enter", "enter")
        await keys.until("Mine.yaml")
    assert (file.read_text(), find_deck("Mine").size) == ("8 skull", 124)


async def test_a_file_that_is_not_text_is_not_opened(file):
    file.write_bytes(b"%PDF" + bytes(range(256)))
    async with builder(file) as keys:
        await keys.press("e")
        assert "not a plain text file" in keys.text and not keys.app.screen.query("DeckArea")


@pytest.mark.parametrize(
    ("editor", "arguments"),
    [
        ("vim -n", ["+7", "/a.yaml"]),
        ("'/my tools/nano'", ["+7", "/a.yaml"]),
        ("code --wait", ["--goto", "/a.yaml:7"]),
        ("~/bin/e", ["/a.yaml"]),
    ],
)
def test_only_editors_known_to_take_a_line_get_one(editor, arguments):
    assert editor_arguments(editor, Path("/a.yaml"), 7) == arguments


async def test_a_guest_pastes_a_list_builds_on_it_and_meets_the_limits():
    shelf = SmallShelf(old=b"8 skull")
    async with door(shelf) as keys:
        assert "Open a file" not in keys.text
        await keys.paste("4x Spine\r4 Lidská lebka")
        await keys.paste("#" * 3000)
        assert "2 kB" in keys.text
        await keys.press("ctrl+s", "+")
        assert b"spine: 5" in shelf.decks["Pasted deck"]
        await keys.press("m")
        assert "own editor" not in keys.text
        await keys.press("escape", "escape", "n", "enter")
        assert "You can keep 2 decks" in keys.text
        await keys.press("escape", "down", "down", "delete")
        await keys.choose("for good")
        assert list(shelf.decks) == ["Pasted deck"] and "1 of 2" in keys.text


async def test_a_guests_deck_reaches_no_file(file, monkeypatch):
    monkeypatch.chdir(file.parent)
    async with door(SmallShelf(mine=b"include: my.yaml\ncards: {spine: 8}")) as keys:
        await keys.choose("mine")
        assert [problem.code for problem in keys.app.screen.deck.loaded.problems] == ["no-includes"]
        await keys.press("escape")
        await keys.paste(str(file))
        assert "Paste or type" in keys.text and "Mine" not in keys.text
