"""Apps for tests of screens."""

import asyncio
from contextlib import asynccontextmanager
from itertools import groupby
from random import Random

from rich.cells import cell_len
from textual import events
from textual._context import visible_screen_stack
from textual.keys import _character_to_key

from kostlivec.tui.play.table import Table
from kostlivec.tui.play.terms import terms_of
from kostlivec.tui.play.workers import Workers
from kostlivec.tui.screens.curtain import Curtain
from kostlivec.tui.screens.local import LocalApp
from kostlivec.tui.screens.menu import MenuScreen
from kostlivec.tui.screens.play import PlayScreen
from kostlivec.tui.store.settings import Settings
from kostlivec.tui.widgets.app import Terminal
from support.cut import cut_texts

SIZES = [(48, 24), (60, 20), (80, 24), (120, 40)]


def local_app(above_menu=lambda app: (), language="en", **settings):
    """The menu with `above_menu(app)` on top. Bots think in this process, and at once."""
    return LocalApp(
        lambda app: [MenuScreen(), *above_menu(app)],
        Settings(**{"animation": False, "tutorial_offered": True} | settings),
        Terminal(language),
        Workers(0),
    )


def table_of(match, seed=1, **rules):
    return Table(match, Workers(0), terms=terms_of(match.setup, {"hints": True} | rules), rng=Random(seed))


def app_at(table, seats=None, **options):
    """An app that plays these seats, or all the people's."""
    return local_app(lambda app: [PlayScreen(table, table.people if seats is None else seats)], **options)


class Keyboard:
    """Types and clicks as a terminal does, and reads what the window shows."""

    def __init__(self, app, pilot):
        self.app, self.pilot = app, pilot

    @property
    def strips(self):
        with self.app._context():
            token = visible_screen_stack.set(self.app._background_screens)
            try:
                return self.app.screen._compositor.render_strips()
            finally:
                visible_screen_stack.reset(token)

    @property
    def text(self):
        return "\n".join(strip.text.rstrip() for strip in self.strips)

    @property
    def highlighted(self):
        """Each run of text on the cursor's colour."""
        accent = self.app.theme_variables["accent"].lower()

        def is_lit(segment):
            return bool(segment.style and segment.style.bgcolor and segment.style.bgcolor.get_truecolor().hex == accent)

        runs = (run for strip in self.strips for lit, run in groupby(strip, is_lit) if lit)
        return [text for run in runs if (text := "".join(segment.text for segment in run).strip())]

    @property
    def cut(self):
        """What the top screen would show, and has no room for."""
        self.strips  # noqa: B018 (widgets draw when they are first looked at)
        with self.app._context():
            return cut_texts(self.app.screen)

    async def press(self, *keys):
        """Textual's names, or characters."""
        for key in keys:
            self.send(key)
            await self.settle()

    def send(self, *keys):
        """A burst: nothing waits between the keys."""
        for key in keys:
            name = _character_to_key(key) if len(key) == 1 else key
            self.app.post_message(events.Key(name, key if len(key) == 1 else " " if key == "space" else None))

    async def paste(self, text):
        self.app.post_message(events.Paste(text))
        await self.settle()

    async def resize(self, width, height):
        await self.pilot.resize_terminal(width, height)
        await self.until(lambda: self.app.screen.size == (width, height))
        await self.settle()

    async def settle(self):
        """Until every message has been handled. `Pilot.pause` also waits for an idle processor, which is slow."""
        for attempt in range(20_000):
            await asyncio.sleep(0 if attempt < 200 else 0.001)
            if not self.app.is_running or self.app._exit:
                return await self.pilot.pause(0)
            if self.app.is_settled:
                return None
        raise AssertionError(f"The app never came to rest:\n{self.text}")

    async def type(self, text):
        await self.press(*("space" if character == " " else character for character in text))

    async def until(self, condition, tries=6000):
        """Waits for a text on the screen, or for a function to give true."""
        for _ in range(tries):
            if condition in self.text if isinstance(condition, str) else condition():
                return await self.settle()
            await asyncio.sleep(0.005)
        raise AssertionError(f"Waited in vain for {condition!r}:\n{self.text}")

    async def choose(self, label):
        """Moves the cursor of a list to a label, and presses Enter."""
        for _ in range(80):
            if label in "".join(self.highlighted):
                return await self.press("enter")
            await self.press("down")
        raise AssertionError(f"No {label!r}:\n{self.text}")

    async def click(self, text):
        """Clicks where a text first stands."""
        y, line = next((y, line) for y, line in enumerate(self.text.splitlines()) if text in line)
        await self.click_at(cell_len(line[: line.index(text)]), y)

    async def click_at(self, x, y):
        self.app.post_message(events.MouseDown(None, x, y, 0, 0, 1, False, False, False))
        await self.settle()

    async def play_to_the_end(self, ending="Game over"):
        """By Enter alone, and Space at the curtain."""
        for _ in range(3000):
            if ending in self.text:
                return
            await self.press("space" if isinstance(self.app.focused, Curtain) else "enter")
        raise AssertionError(self.text)


@asynccontextmanager
async def running(app, size=(80, 24)):
    async with app.run_test(size=size, notifications=True) as pilot:
        keyboard = Keyboard(app, pilot)
        await keyboard.settle()
        yield keyboard
