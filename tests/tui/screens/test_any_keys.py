"""No run of keys and clicks breaks a screen, leaves it without a way on, or gives it more text than it has room for."""

from random import Random

import pytest

from kostlivec.rules.duel.cards import Deck, Entry, Text
from kostlivec.rules.duel.deckfile.stock import stock_cards
from kostlivec.tui.widgets.content import text
from kostlivec.tui.widgets.footer import Footer
from support.saves import new_match
from support.screens import app_at, running, table_of

KEYS = [*["enter"] * 12, "space", "up", "down", "left", "right", "tab", "backspace", *"1234567890acnuxlpdtse?"]
EVERY_CARD = Deck(Text("all"), tuple(Entry(card, 1) for card in stock_cards().values()))
GAMES = {
    "duel": lambda: new_match("duel", ("Red", "Blue"), decks=(EVERY_CARD,) * 2),
    "duel with a bot": lambda: new_match(
        "duel", ("W" * 40, "bot:easy"), decks=(EVERY_CARD,) * 2, house=("split-damage",)
    ),
    "dice": lambda: new_match("dice", ("Red", "bot:easy", "骸" * 40), house=("next-target",)),
    "real dice": lambda: new_match("dice", real_dice=True, house=("hot-dice",)),
}
WINDOWS = [("cs", (48, 24)), ("en", (60, 20)), ("cs", (80, 24)), ("en", (120, 40))]


async def wander(game, language, size):
    rng, table = Random(f"{game} {language} {size}"), table_of(GAMES[game](), hints=False, practice=True)
    async with running(app_at(table, language=language), size) as keys:
        play = keys.app.screen
        for _ in range(120):
            if rng.random() < 0.15:
                await keys.click_at(rng.randrange(size[0]), rng.randrange(1, size[1] - 1))
            else:
                await keys.press(rng.choice(KEYS if keys.app.screen is play else ["down", "right", "escape"]))
            await keys.until(lambda: table.outcome or table.asked in table.people)
            assert not keys.cut, keys.text
            if table.outcome:
                break
            if keys.app.screen is play:
                assert keys.highlighted, keys.text


@pytest.mark.parametrize(("language", "size"), WINDOWS, ids=str)
@pytest.mark.parametrize("game", GAMES)
async def test_any_keys(game, language, size):
    await wander(game, language, size)


async def test_a_line_one_cell_too_long_is_found(monkeypatch):
    monkeypatch.setattr(Footer, "draw", lambda footer, width, height: [text("x" * (width + 1))])
    with pytest.raises(AssertionError, match="x" * 78):
        await wander("dice", "en", (80, 24))
