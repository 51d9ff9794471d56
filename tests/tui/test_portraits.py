import pytest
from rich.cells import cell_len

from kostlivec.rules.duel.deckfile.stock import stock_cards
from kostlivec.rules.duel.skeleton import Part, assemble
from kostlivec.tui.duel.portrait.card import card_picture
from kostlivec.tui.duel.portrait.group import portrait
from kostlivec.tui.duel.portrait.names import creature_name
from kostlivec.tui.duel.portrait.pose import pose
from kostlivec.tui.duel.portrait.sprite import drawn
from kostlivec.tui.duel.widgets.portraits import portrait_lines
from kostlivec.tui.locale import Translator
from kostlivec.tui.widgets.lines import plain
from support.creatures import bot_duel
from support.duel import duel, plain_deck


def skeletons(*plans, **options):
    return duel(plans, **options).state.sides[0].skeletons


def test_heads_are_up_and_legs_down():
    places = pose(skeletons(("trunk", "head", "leg"))[0].bones).places
    assert places[2].bottom < places[1].top and places[1].bottom < places[3].top


@pytest.mark.parametrize(("side", "sign"), [("front", 1), ("back", -1)])
def test_a_shield_is_on_the_side_where_it_was_placed(side, sign):
    cards = "buckler: {kind: item, side_defence: 1, picture: '@'}"
    posed = pose(skeletons(("trunk", ("paw", f"buckler@{side}")), cards=cards)[0].bones)
    (x,) = [x for (x, _), (text, _) in posed.sprite.cells.items() if text == "@"]
    assert sign * (2 * x - posed.places[1].left - posed.places[1].right) > 0


def test_the_two_sides_face_each_other():
    nosy = skeletons("nose", cards="nose: {kind: fragile, joints: 1, tags: [head], picture: '(o>'}")
    left, right = (plain(portrait_lines(nosy, 9, 1, faces_left=turned)[0]).strip() for turned in (False, True))
    assert (left, right) == ("(o>", "<o)")


def test_a_card_without_a_picture_gets_one_for_its_sort():
    pictures = [card_picture(plain_deck().cards[card]) for card in ("trunk", "head", "leg", "paw", "sword", "tonic")]
    assert all(pictures) and len(set(pictures)) == len(pictures)


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize(("width", "height"), [(38, 20), (18, 10), (5, 2)])
def test_any_skeleton_fits_any_box(seed, width, height):
    for state in bot_duel(seed, "random").states[20:200:45]:
        lines = portrait_lines(state.sides[0].skeletons, width, height)
        assert len(lines) == height
        assert not state.sides[0].skeletons or {cell_len(plain(line)) for line in lines} == {width}


def test_a_giant_keeps_its_face_and_counts_what_is_left_out():
    plan = "head"
    for _ in range(120):
        plan = ("trunk", plan, "leg")
    drawing = portrait(skeletons(plan), 38, 20)
    assert "(oo)" in str(drawing.sprite) and drawing.left_out > 200


def test_a_picture_holds_no_control_code():
    assert str(drawn("\x1b[2J\x07")) == "?[2J?"


def test_a_name_is_made_of_the_parts_in_either_language():
    cards = [stock_cards()[card] for card in ("skull", "femur", "dino-hip")]
    skeleton = assemble(tuple(Part(n, card) for n, card in enumerate(cards)))
    assert creature_name(Translator("en"), skeleton) == " ".join(card.nickname.en for card in cards)
    assert creature_name(Translator("cs"), skeleton) == " ".join(card.nickname.cs for card in cards)
    assert cell_len(creature_name(Translator("en"), skeleton, 8)) <= 8
