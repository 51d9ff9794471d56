"""Apps for tests of screens. `app.page.text` is what is painted."""

from contextlib import asynccontextmanager

from kostlivec.tui.screens.app import Terminal
from kostlivec.tui.screens.local import LocalApp
from kostlivec.tui.screens.menu import MenuScreen
from kostlivec.tui.settings import Settings
from kostlivec.tui.workers import Workers


def local_app(above_menu=lambda app: (), language="en", **settings):
    """The menu with `above_menu(app)` on top. Bots think in this process, and at once."""
    return LocalApp(
        lambda app: [MenuScreen(), *above_menu(app)],
        Settings(**{"animation": False, "tutorial_offered": True} | settings),
        Terminal(language),
        Workers(0),
    )


class Keyboard:
    """Textual's Pilot, with what the screen says."""

    def __init__(self, app, pilot):
        self.app, self.pilot = app, pilot

    @property
    def text(self):
        return self.app.page.text

    async def press(self, *keys):
        await self.pilot.press(*keys)
        await self.pilot.pause()

    async def type(self, text):
        await self.press(*("space" if character == " " else character for character in text))

    async def until(self, condition, tries=3000):
        """Waits for a text on the screen, or for a function to give true."""
        for _ in range(tries):
            if condition in self.text if isinstance(condition, str) else condition():
                return
            await self.pilot.pause(0.005)
        raise AssertionError(f"Waited in vain for {condition!r}:\n{self.text}")

    async def click(self, text):
        """Clicks where a text first stands."""
        y, line = next((y, line) for y, line in enumerate(self.text.splitlines()) if text in line)
        await self.pilot.click(offset=(line.index(text), y))
        await self.pilot.pause()


@asynccontextmanager
async def running(app, size=(80, 24)):
    async with app.run_test(size=size) as pilot:
        await pilot.pause()
        yield Keyboard(app, pilot)
