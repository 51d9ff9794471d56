"""A guest's own decks: sent, pasted and built."""

import pytest

from support.duel import PLAIN_FILE
from support.ssh import ESCAPE, arrive, command, join, serving, the_room


async def test_a_deck_is_sent_under_a_free_name_and_the_opponent_sees_it_first():
    async with serving() as server:
        sent = await command(server, "deck", input=PLAIN_FILE.read_text())
        assert (sent.exit_status, sent.stdout.splitlines()[-2][:21]) == (0, "Plain bones: 31 cards")
        red, blue = await arrive(server, "Red"), await arrive(server, "Blue")
        await red.choose("Open a table: duel", "Plain bones")
        await join(blue)
        await red.until("Blue")
        assert "Start the game" not in red.text
        await blue.choose("See the decks", "NEW")
        await blue.press(ESCAPE, "Play against that deck")
        await blue.choose("Play against that deck", "Red says when it starts")
        await red.choose("Start the game", "round 1")


@pytest.mark.parametrize(
    ("content", "status", "message"),
    [
        ("4x Human skull\r\nPáteř: 4\r\n", 0, "8 cards"),
        (f"include: [{PLAIN_FILE}]\ncards: {{skull: 8}}", 1, "`include` cannot be used here"),
        ("cards:\n  skul: 8", 1, "deck:2: error"),
        ("#" * 3_000_000, 1, "limit of 1 MB"),
        ("cards: {skull: 8}\n" + "#" * 70_000, 1, "64 kB"),
    ],
    ids=["a list", "include", "misspelt", "too large", "too large to keep"],
)
async def test_a_sent_deck_passes_the_same_checks(content, status, message):
    async with serving() as server:
        result = await command(server, "deck", password=(await arrive(server)).code, input=content)
        assert result.exit_status == status and message in result.stdout


@pytest.mark.parametrize("frame", ["\x1b[200~{}\x1b[201~", "{}"], ids=["marked", "unmarked"])
async def test_a_deck_is_pasted_into_the_workshop_and_played(frame, home):
    async with serving() as server:
        red = await arrive(server)
        await red.press("w", "Deck workshop")
        assert "file" not in red.text
        await red.press(frame.format(PLAIN_FILE.read_text().replace("\n", "\r")), "Plain bones")
        await red.press("\x13", lambda: type(red.app.screen).__name__ == "BuilderScreen")
        await red.press("g", "Waiting for the others")
        assert the_room(server).places[0].deck.name.en == "Plain bones" and not (home / "decks").exists()


async def test_a_fair_table_refuses_an_unfair_deck():
    async with serving() as server:
        red, blue = await arrive(server, "Red"), await arrive(server, "Blue")
        await command(server, "deck", password=blue.code, input=PLAIN_FILE.read_text())
        await red.choose("Open a table: duel", "Fair decks only")
        await red.choose("Fair decks only", lambda: the_room(server).plan.terms.fair_decks)
        await blue.choose("Join: Red", "Your deck")
        await blue.choose("Plain bones", "This table takes only fair decks")
