import pytest
from msgspec.structs import replace
from rich.cells import cell_len

from kostlivec.rules.duel.cards import Card, Text
from kostlivec.rules.duel.deckfile.stock import stock_cards
from kostlivec.tui.duel.portrait.card import card_picture, small_picture
from kostlivec.tui.duel.portrait.pictures import BOXES, drawn_pictures
from kostlivec.tui.duel.portrait.sprite import drawn
from support.duel import plain_deck


def own(name, kind="fragile", **fields):
    return Card("own", kind, Text(name), **fields)


def test_every_stock_card_is_drawn_in_each_size_and_has_a_nickname():
    smaller = drawn_pictures("small-pictures")
    assert smaller.keys() == stock_cards().keys()
    for card in stock_cards().values():
        assert card.picture and card.picture.isascii(), card.id
        assert len(smaller[card.id]) == (1 if card.kind == "spell" else 3), card.id
        assert card.kind == "spell" or (card.nickname.en and card.nickname.cs), card.id
    for picture in (card_picture, small_picture):
        assert len({picture(card) for card in stock_cards().values()}) == len(stock_cards())


@pytest.mark.parametrize("files", ["small-pictures", "spare-pictures"])
def test_small_pictures_keep_to_their_sizes(files):
    for key, sprites in drawn_pictures(files).items():
        for sprite, (columns, lines) in zip(sprites, BOXES.values(), strict=False):
            assert 0 < sprite.width <= columns and sprite.height <= lines and str(sprite).isascii(), key


def test_a_card_without_a_picture_gets_one_for_its_sort():
    pictures = [small_picture(plain_deck().cards[card]) for card in ("trunk", "head", "leg", "paw", "sword", "tonic")]
    assert len(set(pictures)) == len(pictures)


@pytest.mark.parametrize(("name", "like"), [("Alley cat skull", "cat-skull"), ("Kočičí hlava", "cat-skull")])
def test_a_name_chooses_among_the_stock_pictures(name, like):
    assert small_picture(own(name, tags=("head",))) == small_picture(stock_cards()[like])


def test_a_name_chooses_among_the_spare_pictures():
    assert small_picture(own("Rusty sword", "item")) == small_picture(own("Rezavý meč", "item"))
    assert small_picture(own("Rusty sword", "item")) != small_picture(own("Thing", "item"))


def test_a_players_own_drawing_comes_first():
    skull = stock_cards()["skull"]
    assert "".join(small_picture(replace(skull, picture="(@@)"))).strip() == "(@@)"
    assert "".join(small_picture(replace(skull, small_picture="[@]"))).strip() == "[@]"
    squeezed = small_picture(replace(skull, picture=".----------.\n|  @    @  |\n|          |\n'----------'"))
    assert squeezed[1].count("@") == 2 and squeezed[0] == ".-------."


@pytest.mark.parametrize("picture", ["", "x", "亀" * 8, "亀亀\n亀", "\n".join(["#" * 16] * 8), "a\nb\nc\nd", "e\u0301"])
def test_any_small_picture_is_three_lines_of_nine_cells(picture):
    assert [cell_len(line) for line in small_picture(own("Thing", picture=picture))] == [9] * 3


def test_a_picture_holds_no_control_code():
    assert str(drawn("\x1b[2J\x07")) == "?[2J?"
