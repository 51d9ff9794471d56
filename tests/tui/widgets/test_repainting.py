"""A terminal that is sent only what changed ends up showing what a whole new frame would."""

from random import Random

import pytest
from textual.app import App
from textual.content import Content

from kostlivec.tui.terminal.internals import Row
from kostlivec.tui.widgets.canvas import Canvas
from kostlivec.tui.widgets.content import text
from kostlivec.tui.widgets.screen import BaseScreen
from support.screens import local_app, running

Display = pytest.importorskip("support.terminal").Display

WORDS = ["", "ab", "ba", "  ", "žluť", "abcdefghijklmnop" * 2]
STYLES = ["", "$good", "bold", "on $panel"]


def cells(display, y):
    row = [display.screen.buffer[y][x] for x in range(80)]
    return [cell.bg if cell.data == " " else cell for cell in row]


@pytest.mark.parametrize("seed", range(3))
async def test_rows_of_pieces_that_change_show_the_same_as_whole_lines(seed, monkeypatch):
    rng, display, pieces = Random(seed), Display(), [[text("")] * 8 for _ in range(4)]

    def send(app, screen, update):
        if update:
            display.feed(update.render_segments(app.console).encode())

    monkeypatch.setattr(App, "_display", send)

    class Both(BaseScreen):
        def compose(self):
            yield Canvas(lambda *_: [Row(Row(*row[:3]), *row[3:]) for row in pieces])
            yield Canvas(lambda *_: [Content.assemble(*row) for row in pieces])

    async with running(local_app(lambda app: [Both()])) as keys:
        for _ in range(25):
            for row in pieces:
                row[rng.randrange(8)] = text(rng.choice(WORDS), rng.choice(STYLES))
            keys.app.screen.redraw()
            expected = [Content.assemble(*row).plain[:80].rstrip() for row in pieces]
            await keys.until(lambda expected=expected: display.text.split("\n")[:4] == expected)
            await keys.until(lambda: all(cells(display, y) == cells(display, 12 + y) for y in range(4)))
