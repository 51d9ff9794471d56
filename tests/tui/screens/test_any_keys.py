"""No run of keys and clicks breaks a screen, leaves it without a way on, or spills out of it."""

from random import Random

import pytest
from rich.cells import cell_len

from kostlivec.rules.duel.cards import Deck, Entry, Text
from kostlivec.rules.duel.deckfile.stock import stock_cards
from support.saves import new_match
from support.screens import app_at, running, table_of

KEYS = [*["enter"] * 8, "space", "up", "down", "left", "right", "tab", "backspace", *"1234567890acnuxlpd?"]
EVERY_CARD = Deck(Text("all"), tuple(Entry(card, 1) for card in stock_cards().values()))
GAMES = {
    "duel": lambda: new_match("duel", ("Red", "Blue"), decks=(EVERY_CARD,) * 2),
    "duel with a bot": lambda: new_match(
        "duel", ("W" * 40, "bot:easy"), decks=(EVERY_CARD,) * 2, house=("split-damage",)
    ),
    "dice": lambda: new_match("dice", ("Red", "bot:easy", "骸" * 40), house=("next-target",)),
    "real dice": lambda: new_match("dice", real_dice=True, house=("hot-dice",)),
}


@pytest.mark.parametrize(("language", "size"), [("en", (80, 24)), ("cs", (80, 24)), ("en", (132, 40))])
@pytest.mark.parametrize("game", GAMES)
async def test_any_keys(game, language, size):
    rng, table = Random(f"{game} {language} {size}"), table_of(GAMES[game](), hints=False, practice=True)
    async with running(app_at(table, language=language), size) as keys:
        play = keys.app.screen
        for _ in range(300):
            page = keys.app.screen
            if table.outcome:
                break
            if rng.random() < 0.15:
                await keys.click_at(rng.randrange(size[0]), rng.randrange(1, size[1] - 1))
            else:
                await keys.press(rng.choice(KEYS if page is play else ["down", "right", "escape"]))
            assert max(map(cell_len, keys.text.splitlines())) <= size[0]
            if keys.app.screen is play and play.sight.prompt:
                assert keys.highlighted, keys.text
