"""The screens that belong to no game, after keys. `docs/code.md` says how to accept a change of a snapshot."""

import pytest

from kostlivec.tui.screens import menu, saves_wording
from kostlivec.tui.screens.pastimes import Pastime
from kostlivec.tui.store.store import open_store
from support.saves import played, save, won_by
from support.screens import SIZES, local_app, running

SCREENS = {
    "menu": "",
    "duel set-up": "1 down down",
    "dice set-up": "2",
    "a name": "2 down down enter",
    "settings": "o end",
    "tutorials": "t",
    "saved games": "s",
    "delete": "s x",
    "history": "s h",
}
CHANGING = {"decks": "1 down down enter", "help": "?"}
"""Their text is the games' own."""


@pytest.fixture(autouse=True)
def saved_games(monkeypatch):
    monkeypatch.setattr(saves_wording, "when_text", lambda game: "2026-01-01 12:00")
    with open_store() as store:
        save(store, won_by(0, "duel"))
        save(store, played("dice", 2))


@pytest.mark.parametrize(("language", "size"), [("en", (80, 24)), ("cs", (48, 24))], ids=["en", "cs"])
@pytest.mark.parametrize("name", SCREENS)
async def test_screen(name, language, size, snapshot):
    async with running(local_app(language=language), size) as keys:
        await keys.press(*SCREENS[name].split())
        assert f"{keys.text}\nhighlighted: {' '.join(keys.highlighted)}" == snapshot


@pytest.mark.parametrize("language", ["en", "cs"])
@pytest.mark.parametrize("size", SIZES, ids=str)
async def test_nothing_is_cut_in_any_window(language, size):
    async with running(local_app(language=language), size) as keys:
        for name, pressed in (SCREENS | CHANGING).items():
            await keys.press(*pressed.split())
            assert not keys.cut, name
            while len(keys.app.screen_stack) > 1:
                await keys.press("escape")


@pytest.mark.parametrize("size", SIZES, ids=str)
async def test_the_longest_menu_needs_no_scrolling(size, monkeypatch):
    monkeypatch.setattr(menu, "PASTIMES", [Pastime("Puzzles", "", print)] * 2)
    app = local_app(lambda app: [menu.MenuScreen(print)])
    async with running(app, size) as keys:
        assert "Continue" in keys.text and "6 Puzzles" in keys.text and "Quit" in keys.text and not keys.cut
