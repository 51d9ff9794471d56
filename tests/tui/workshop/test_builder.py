import pytest

from kostlivec.rules.duel.deckfile.stock import stock_cards, stock_decks, unfairness
from kostlivec.tui.duel.deck_files import find_deck
from kostlivec.tui.duel.deck_lists import DeckListsScreen
from kostlivec.tui.workshop import trial
from support.screens import SIZES, local_app, running
from support.workshop import builder


def found(keys):
    return [offer.card for offer in keys.app.screen.browser.grid.offers]


@pytest.mark.parametrize("size", SIZES)
async def test_from_nothing_to_a_fair_deck_in_a_game_takes_nine_keys_with_two_cards_picked(size):
    async with running(local_app(), size) as keys:
        keys.send("w", "enter", "enter", "enter", "right", "+", "f", "g", "enter")
        await keys.until(lambda: hasattr(keys.app.screen, "sight"))
        deck = keys.app.screen.sight.setup.decks[0]
    assert deck == find_deck("My deck").deck and not unfairness(deck) and {"spine", "ribcage"} <= deck.cards.keys()


async def test_plus_and_minus_change_only_the_count_and_undo_gives_the_bytes_back(file):
    before = file.read_bytes()
    async with builder(file) as keys:
        await keys.press("+", "+", "-", "/", *"lidska leb", "enter", "-")
        assert file.read_bytes() == before.replace(b"12", b"13").replace(b"4", b"3")
        await keys.press(*"uuuuu")
    assert file.read_bytes() == before


async def test_one_minus_too_many_in_the_list_does_not_hit_the_next_card(file):
    async with builder(file) as keys:
        await keys.press("tab", *"-" * 14)
        assert "0× Spine" in keys.text and find_deck(str(file)).size == 4


async def test_an_edit_made_elsewhere_is_built_on_and_never_undone(file):
    async with builder(file) as keys:
        await keys.press("+")
        file.write_text("cards:\n  spine: 20  # elsewhere\n")
        await keys.press("u")
        assert "edited since" in keys.text
        await keys.press("+")
    assert file.read_text() == "cards:\n  spine: 21  # elsewhere\n"


async def test_it_follows_the_file_and_its_sets_and_leaves_a_broken_one_alone(file):
    cards = file.with_name("set.yaml")
    cards.write_text("cards:\n  mine: {name: Before, kind: heavy, joints: 1, tags: [head]}\n")
    async with builder(file) as keys:
        file.write_text("include: [set.yaml]\ncards:\n  mine: 8\n")
        await keys.until("8× Before")
        cards.write_text(cards.read_text().replace("Before", "After"))
        await keys.until("8× After")
        file.write_text(broken := "cards:\n  skull: 4\n  spien: 12\n")
        await keys.until("`spine`?")
        await keys.press("tab", "+")
        assert "has errors, so" in keys.text and file.read_text() == broken
        file.unlink()
        await keys.until("There is no file")


async def test_filters_narrow_the_catalogue_together_and_esc_clears_them(file):
    async with builder(file) as keys:
        await keys.press("1")
        await keys.choose("Spells")
        await keys.press("4")
        await keys.choose("healing")
        assert stock_cards()["milk"] in found(keys)
        assert all(card.kind == "spell" and "heal" in {e.do for e in card.effects} for card in found(keys))
        await keys.press("escape", "2")
        await keys.choose("head")
        assert set(found(keys)) == {card for card in stock_cards().values() if "head" in card.tags}
        await keys.press("/", *"zzz", "enter", "+")
        assert "No card fits" in keys.text
        await keys.press("escape")
        assert len(found(keys)) == len(stock_cards())


async def test_a_card_set_is_listed_as_one_and_its_cards_join_the_catalogue(home):
    (home / "decks").mkdir(parents=True)
    (home / "decks" / "swamp.yaml").write_text("cards:\n  toad: {kind: fragile, joints: 1, name: '[b]Toad'}\n")
    async with running(local_app()) as keys:
        await keys.press("w")
        assert "card set" in keys.text
        await keys.press("n", "enter", "3")
        await keys.choose("swamp")
        await keys.press("+")
        assert "1× [b]Toad" in keys.text
    assert find_deck("My deck").included == ("swamp.yaml",)


async def test_changing_a_stock_deck_makes_a_copy_first():
    async with builder("starter") as keys:
        await keys.press("+", *"Red/Blue", "enter")
        await keys.until("41 cards")
    assert (find_deck("Red/Blue").size, find_deck("starter").size) == (41, 40)


async def test_a_new_card_starts_like_another_and_opens_in_the_editor(file):
    async with builder(file) as keys:
        await keys.press("/", *"spine", "enter", "n", *"Obří páteř", "enter")
        await keys.until("like: spine")
        assert "- when: played" in keys.text and "  do: more-light" in keys.text and "target" not in keys.text
        await keys.press("escape", "x")
        assert [card.id for card in keys.app.screen._sandbox.hand] == ["obri-pater"]
    card = find_deck(str(file)).deck.cards["obri-pater"]
    assert (card.name.en, card.picture) == ("Obří páteř", stock_cards()["spine"].picture)


async def test_the_trial_compares_with_the_saved_version_and_names_a_dead_card(file, monkeypatch):
    monkeypatch.setattr(trial, "WEIGHED_DEALS", 30)
    monkeypatch.setattr(trial, "RECORDED_DEALS", 24)
    async with builder(file) as keys:
        file.write_text("cards:\n  axe: {count: 8, like: skull, attack: 30}\n  dud: {kind: item}\n")
        await keys.until("8× axe")
        await keys.press("t")
        await keys.until("30/30")
        assert "better" in keys.text and "Dead: dud" in keys.text


async def test_sample_hands_are_counted(file):
    async with builder(file) as keys:
        await keys.press("s", "enter")
        assert keys.text.count("Spine") + keys.text.count("Human skull") == 8 and "of 2" in keys.text


@pytest.mark.parametrize(("size", "language"), [*zip(SIZES, ("cs", "en", "cs", "en"), strict=True), ((60, 20), "cs")])
async def test_no_screen_cuts_its_text_or_loses_its_cursor(size, language, monkeypatch):
    monkeypatch.setattr(trial, "WEIGHED_DEALS", 1)
    monkeypatch.setattr(trial, "RECORDED_DEALS", 1)
    async with running(local_app(language=language), size) as keys:
        for key in ("w", "end", "n", "enter", "+", "f", "end", "tab", "m", "escape", "tab", "2", "enter"):
            await keys.press(key)
            assert (keys.highlighted or key == "n") and not keys.cut, keys.text
        for key in ("s", "escape", "e", "escape", "t"):
            await keys.press(key)
            assert not keys.cut, keys.text
        await keys.until("1/1")
        assert not keys.cut


@pytest.mark.parametrize("size", SIZES)
async def test_deck_lists_mark_own_and_discarded_cards(size, file):
    file.write_text("cards: {skull: {count: 4, attack: 9}, toad: {count: 4, kind: item}}")
    decks = [stock_decks()["starter"], find_deck(str(file)).deck]
    async with running(local_app(lambda app: [DeckListsScreen(["Red", "Blue"], decks, [["spine"], []])]), size) as keys:
        assert "1 discarded" in keys.text and not keys.cut
        await keys.press("right")
        assert "CHANGED" in keys.highlighted[0] and "NEW" in keys.text and "attack 9" in keys.text and not keys.cut


async def test_a_file_that_cannot_be_read_does_not_list_its_cards_as_gone(file):
    async with builder(file) as keys:
        await keys.press("tab")
        assert "12× Spine" in keys.text and "Enter add" in keys.text
        file.write_text("cards:\n  skull: 4\n     spine: 12\n")
        await keys.until("has errors")
        assert "0×" not in keys.text and "Enter edit" in keys.text


async def test_the_reason_why_a_deck_is_not_fair_is_shown_whole(file):
    file.write_text("cards: {bull-skull: 40}")
    async with builder(file) as keys:
        await keys.until("most.")


async def test_a_new_card_asks_again_for_a_name_that_is_left_empty(file):
    async with builder(file) as keys:
        await keys.press("n", "enter")
        assert "A name has 1 to" in keys.text
