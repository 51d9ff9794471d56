"""The duel's screens as text, in each window."""

import pytest

from kostlivec.rules.duel.deckfile.stock import stock_cards
from kostlivec.rules.duel.moves import Play, Strike
from kostlivec.tui.duel.widgets.card import large_card, small_card
from kostlivec.tui.duel.wording.gist import card_gist
from kostlivec.tui.locale import Translator
from support.duel import duel, play
from support.screens import SIZES, app_at, running, table_of

HAND = ["trunk", "rod", "head", "leg", "paw", "hat", "sword", "tonic"]
LIMBS = ("trunk", ("head", "hat"), ("paw", "sword"), "leg")
WALKS = {
    "building": (0, (), ["", "enter", "escape a", "tab", "escape i", "escape p"]),
    "paying": (1, (Play("head", 1), Strike("face")), ["", "2 enter"]),
}
WINDOWS = [*((size, "en") for size in SIZES), ((80, 24), "cs"), ((48, 24), "cs"), ((170, 48), "cs")]


@pytest.mark.parametrize(("size", "language"), WINDOWS, ids=[f"{w}x{h}-{language}" for (w, h), language in WINDOWS])
@pytest.mark.parametrize("walk", WALKS)
async def test_looks(walk, size, language, snapshot):
    seat, moves, steps = WALKS[walk]
    match, seen = duel([("trunk", "head", "leg")], [LIMBS, "rod"], HAND, HAND), []
    play(match, *moves)
    async with running(app_at(table_of(match), [seat], language=language), size) as keys:
        for pressed in steps:
            await keys.press(*pressed.split())
            assert not keys.cut
            seen.append(f"{keys.text}\nhighlighted: {' '.join(keys.highlighted)}")
    if size[0] < 160:
        assert "\n\n".join(seen) == snapshot


@pytest.mark.parametrize("language", ["en", "cs"])
def test_each_stock_card_shows_its_name_a_figure_and_when_large_its_whole_text(language):
    tr, cards = Translator(language), stock_cards()

    def is_cut(lines):
        return any("…" in line.plain for line in lines)

    assert [card.id for card in cards.values() if not card_gist(tr, card, 9)] == []
    assert [card.id for card in cards.values() if is_cut(small_card(tr, card))] == []
    assert [card.id for card in cards.values() if is_cut(large_card(tr, card, 14, 15, cards))] == []
