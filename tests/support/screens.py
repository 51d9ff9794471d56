"""Apps for tests of screens. `app.page.text` is what is painted."""

import asyncio
from contextlib import asynccontextmanager
from random import Random

from kostlivec.tui.play.table import Table
from kostlivec.tui.play.terms import terms_of
from kostlivec.tui.play.workers import Workers
from kostlivec.tui.screens.local import LocalApp
from kostlivec.tui.screens.menu import MenuScreen
from kostlivec.tui.screens.play import PlayScreen
from kostlivec.tui.store.settings import Settings
from kostlivec.tui.widgets.app import Terminal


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
    """Textual's Pilot, with what the screen says."""

    def __init__(self, app, pilot):
        self.app, self.pilot = app, pilot

    @property
    def text(self):
        return self.app.page.text

    @property
    def highlighted(self):
        return [span.text.strip() for span in self._spans() if span.ink == "cursor" and span.text.strip()]

    def _spans(self):
        return (span for line in self.app.page._panel.lines for span in line)

    async def press(self, *keys):
        for key in keys:
            self.app.simulate_key(key)
            await self.settle()

    async def settle(self):
        """Until every message has been handled. `Pilot.pause` also waits for an idle processor, which is slow."""
        for _ in range(3):
            await self.pilot.pause(0)

    async def type(self, text):
        await self.press(*("space" if character == " " else character for character in text))

    async def until(self, condition, tries=6000):
        """Waits for a text on the screen, or for a function to give true."""
        for _ in range(tries):
            if condition in self.text if isinstance(condition, str) else condition():
                return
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
        await self.pilot.click(offset=(line.index(text), y))
        await self.settle()

    async def play_to_the_end(self, ending="Game over"):
        """By Enter alone, and Space at the curtain."""
        for _ in range(3000):
            if ending in self.text:
                return
            await self.press("space" if "░" in self.text else "enter")
        raise AssertionError(self.text)


@asynccontextmanager
async def running(app, size=(80, 24)):
    async with app.run_test(size=size) as pilot:
        keyboard = Keyboard(app, pilot)
        await keyboard.settle()
        yield keyboard
