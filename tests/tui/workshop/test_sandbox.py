import pytest
from msgspec.structs import replace

from kostlivec.rules.duel.cards import Deck, Text
from kostlivec.rules.duel.deckcraft.sandbox import Sandbox
from kostlivec.rules.duel.deckfile.stock import stock_cards
from kostlivec.rules.duel.game import GAME
from kostlivec.rules.duel.skeleton import all_parts
from support.screens import SIZES
from support.workshop import builder


def ids(skeletons):
    return sorted(part.card.id for part in all_parts(skeletons))


@pytest.mark.parametrize("size", SIZES)
async def test_a_card_is_tried_against_a_chosen_table_and_nothing_is_saved(file, size):
    before = file.read_bytes()
    async with builder(file, size) as keys:
        await keys.press("/", *"club", "enter", "x", "w", "c", "/", *"turtle sh", "enter", "+")
        await keys.press("/", *"tombs", "enter", "+")
        assert not keys.cut
        await keys.press("g")
        view = keys.app.screen.sight.view
        assert view.hand == ("club",) and ids(view.sides[1].skeletons) == ["tombstone", "turtle-shell"]
        await keys.press("enter")
        assert "club" in ids(keys.app.screen.sight.view.sides[0].skeletons)
        assert not keys.app.screen.table.saved
    assert file.read_bytes() == before


async def test_a_card_that_has_no_place_says_why(file):
    async with builder(file) as keys:
        await keys.press("x", "w", "c", "/", *"club", "enter", "+")
        assert "hand" in keys.text.splitlines()[-2] and not keys.app.screen.count_of(stock_cards()["club"])
        await keys.press("/", *"glass", "enter", "+")
        assert "A spell goes in the hand" in keys.text


async def test_it_is_as_it_was_left_but_with_the_cards_as_they_now_are(file):
    async with builder(file) as keys:
        await keys.press("x", "w", "-", "escape")
        file.write_text("cards:\n  spine: {count: 2, weight: 9}\n")
        await keys.until("CHANGED")
        await keys.press("x", "g")
        view = keys.app.screen.sight.view
        assert view.hand_cards[0].weight == 9 and ids(view.sides[1].skeletons) == ["arm", "femur", "skull"]
        await keys.press("escape")
        assert "Sandbox" in keys.text


def test_parts_that_a_changed_bone_has_no_joint_for_are_left_out():
    sandbox = Sandbox.usual({**stock_cards(), "spine": replace(stock_cards()["spine"], joints=1)})
    assert ids(sandbox.tables[0]) == ["skull", "spine"]


def test_any_part_that_is_placed_gives_a_game():
    for card in (card for card in stock_cards().values() if card.kind != "spell"):
        sandbox = Sandbox.usual(stock_cards())
        sandbox.place(1, card, None)
        state = GAME.start(sandbox.setup(("Red", "bot:normal"), Deck(Text(), ())))
        assert ids(state.sides[1].skeletons) == ids(sandbox.tables[1])
