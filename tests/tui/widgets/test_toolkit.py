"""What the app and its widgets promise to every screen."""

from typing import ClassVar

import pytest
from textual.binding import Binding
from textual.content import Content
from textual.widgets import Input, Select, Static, Switch

from kostlivec.tui.widgets.canvas import Canvas
from kostlivec.tui.widgets.content import CURSOR, clickable, text, wrap, wrap_within
from kostlivec.tui.widgets.dialog import ChoiceDialog, TextDialog
from kostlivec.tui.widgets.footer import Footer, TitleBar
from kostlivec.tui.widgets.menu import About, Item, Menu
from kostlivec.tui.widgets.screen import BaseScreen
from kostlivec.tui.widgets.typed import dragged_path
from support.screens import local_app, running

MARKUP = "[red]Kůň[/] [@click=app.quit]x"


class Sample(BaseScreen):
    BINDINGS: ClassVar = [Binding("n", "name", "undo"), Binding("plus", "note('plus')")]

    def __init__(self, lines=(), extras=()):
        super().__init__()
        self.lines, self.extras, self.taken = list(lines), extras, []
        self.canvas = Canvas(lambda width, height: self.lines)

    def compose(self):
        menu = Menu(lambda: [Item("First", lambda: self.taken.append(1)), Item(MARKUP, self.ask, about="More")])
        yield from (TitleBar(), menu, About(menu), self.canvas, *self.extras, Footer())

    def ask(self):
        self.open(ChoiceDialog(MARKUP, MARKUP, [Item("No", lambda: None), Item("Yes", self.action_name)]))

    def action_name(self):
        self.open(TextDialog("Name", "old", lambda name: self.taken.append(name) if name else "Empty!", most=12))

    def action_note(self, what):
        self.taken.append(what)


def sample(*arguments, **options):
    return local_app(lambda app: [Sample(*arguments)], **options)


async def test_each_key_of_a_burst_meets_what_the_last_one_left():
    async with running(sample()) as keys:
        screen = keys.app.screen
        keys.send("down", "enter", "down", "enter", *"Ab", "left", "ě", "enter", "1", "n", "x", "enter", "N", "enter")
        await keys.settle()
        assert screen.taken == ["Aěb", 1, "x", "old"] and keys.app.screen is screen


async def test_the_czech_number_row_gives_digits_unless_its_key_is_bound():
    async with running(sample()) as keys:
        screen = keys.app.screen
        await keys.press("+", "ě")
        assert screen.taken == ["plus"] and isinstance(keys.app.screen, ChoiceDialog)


async def test_text_is_never_markup_or_a_control_code():
    async with running(sample([Content("a\x1b[2Jb")])) as keys:
        assert MARKUP in keys.text and "a?[2Jb" in keys.text
        await keys.press("2")
        keys.app.say("[/nothing]")
        await keys.until("[/nothing]")
        assert keys.text.count(MARKUP) >= 2
        await keys.press("down")
        assert "[/nothing]" not in keys.text


@pytest.mark.parametrize("theme", ["dark", "light"])
@pytest.mark.parametrize("colours", [0, 16])
async def test_a_poor_terminal_gets_ascii_its_colours_and_a_cursor(theme, colours):
    app = local_app(lambda app: [Sample([], [Switch(), Select([("a", 1)])])], ascii=True, theme=theme)
    app.terminal.colours = colours
    async with running(app) as keys:
        keys.app.settings_changed()
        for key in ("down", "enter"):
            await keys.press(key)
            segments = [segment for strip in keys.strips for segment in strip]
            used = {colour for _, style, _ in segments if style for colour in (style.color, style.bgcolor) if colour}
            assert keys.text.isascii() and all(colour.number < colours for colour in used)
            lit, plain = (next(s.style for s in segments if word in s.text) for word in (">", "back"))
            assert (lit.reverse, lit.bgcolor) != (plain.reverse, plain.bgcolor)


async def test_each_app_has_its_own_language_in_the_footer():
    async with running(sample()) as english, running(sample(language="cs")) as czech:
        assert "n undo" in english.text and "Esc back  ? help" in english.text
        assert "n vrátit" in czech.text and "back" not in czech.text


async def test_a_text_field_edits_takes_a_long_paste_and_does_not_blink():
    async with running(sample()) as keys:
        screen = keys.app.screen
        await keys.press("n", "?")
        assert "Help" in keys.text
        await keys.press("escape", "ctrl+u", "enter")
        assert "Empty!" in keys.text and not keys.app.screen.query_one(Input).cursor_blink
        await keys.paste("\none\x1b two three four\nfive")
        await keys.press("ctrl+w", "home", "delete", "end", "?", "enter")
        assert screen.taken == ["ne two ?"]


async def test_clicks_reach_menus_canvases_and_the_footer():
    async with running(sample([Content.assemble("骸骸 ", clickable(text("here", CURSOR), "note('hit')"))])) as keys:
        screen = keys.app.screen
        assert "here" in keys.highlighted
        await keys.click("骸")
        await keys.click("here")
        await keys.click("First")
        await keys.click("n undo")
        assert screen.taken == ["hit", 1] and isinstance(keys.app.screen, TextDialog)


async def test_a_canvas_repaints_only_the_lines_that_changed(monkeypatch):
    async with running(sample([text("one"), text("two"), text("three")])) as keys:
        screen, asked = keys.app.screen, []
        assert "two" in keys.text
        monkeypatch.setattr(screen.canvas, "refresh", lambda *regions, **options: asked.append((regions, options)))
        screen.lines[1] = text("two", "$bad")
        screen.canvas.redraw()
        await keys.settle()
        assert [([region.y for region in regions], options) for regions, options in asked] == [([1], {})]


async def test_a_window_that_is_too_small_says_so_and_takes_no_keys():
    async with running(sample()) as keys:
        await keys.resize(40, 10)
        await keys.press("enter")
        assert "too small: 40x10" in keys.text and "First" not in keys.text and not keys.app.screen.taken
        await keys.resize(48, 20)
        assert "First" in keys.text and "too small" not in keys.text


async def test_a_screen_may_object_to_the_first_ctrl_c_only(monkeypatch):
    monkeypatch.setattr(Sample, "may_quit", lambda screen: False)
    async with running(sample()) as keys:
        await keys.press("ctrl+c", "down", "ctrl+c")
        assert keys.app.return_code is None
        await keys.press("ctrl+c")
        assert keys.app.return_code == 0


@pytest.mark.parametrize(
    ("lines", "height", "cut"),
    [([text("x" * 80)], 2, []), ([text("x" * 81)], 2, ["x" * 81]), ([text("y")] * 18, 2, ["y"] * 2), ([], 1, ["a\nb"])],
)
async def test_the_check_for_cut_text_can_fail(lines, height, cut):
    def screens(app):
        label = Static("a\nb")
        label.styles.height = height
        return [Sample(lines, [label])]

    async with running(local_app(screens)) as keys:
        assert keys.cut == cut


@pytest.mark.parametrize(
    "typed", ["/a b/c.yaml", "'/a b/c.yaml' ", r"/a\ b/c.yaml ", '"/a b/c.yaml"', "file:///a%20b/c.yaml"]
)
def test_a_dragged_in_path_is_found(typed):
    assert dragged_path(typed) == "/a b/c.yaml"


@pytest.mark.parametrize("typed", ["Red's deck", "'tis", r"C:\decks\mine.yaml"])
def test_any_other_path_is_left_alone(typed):
    assert dragged_path(typed) == typed


def test_wrapping_keeps_every_word_and_marks_a_cut():
    assert [line.plain for line in wrap("one two three four", 9, indent=2)] == ["one two", "  three", "  four"]
    assert [line.plain for line in wrap_within("one two three four", 9, 1)] == ["one two …"]
