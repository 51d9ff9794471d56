import pytest
from msgspec.structs import replace

from kostlivec.rules.duel.game import GAME
from kostlivec.rules.duel.moves import PASS, Cast, Link, Play, PutUnder, Shuffle, Strike, Swap
from kostlivec.rules.duel.view import DuelSetup
from kostlivec.rules.game import Lot
from kostlivec.rules.match import Match
from support.duel import asked, duel, plain_deck, play, refused, shapes


def test_a_game_starts_with_a_lot_and_two_hands_of_eight():
    deck = plain_deck()
    match = Match(GAME, DuelSetup(players=("Red", "Blue"), lives=15, decks=(deck, deck)), [Lot(1)])
    assert refused(match, Shuffle(0, deck.card_ids[1:])) == "bad-shuffle"
    state = play(match, Shuffle(0, deck.card_ids), Shuffle(1, deck.card_ids[::-1]))
    assert state.hands == (tuple(sorted(deck.card_ids[:8])), tuple(sorted(deck.card_ids[-8:])))
    assert asked(match) == (1, "build")


@pytest.mark.parametrize("order", [("trunk", "rod"), ("rod", "trunk")])
def test_one_heavy_bone_and_one_light_part_in_either_order(order):
    match = duel([("head",), "paw"], hand=["trunk", "leg", "rod", "head", "hat", "sword"])
    play(match, *map(Play, order))
    assert refused(match, Play("leg")) == "heavy-used"
    assert {refused(match, move) for move in (Play("head"), Play("hat", 1, "front"), Play("sword", 2))} == {
        "light-used"
    }


def test_a_link_takes_a_joint_of_each_bone():
    match = duel([("rod", "head")], hand=["trunk", "paw"])
    assert refused(match, Play("paw", 2)) == "no-free-joint"
    state = play(match, Play("trunk", 1))
    assert [bone.free_joints for bone in state.sides[0].skeletons[0].bones] == [0, 0, 3]


def test_a_bone_with_no_link_starts_a_skeleton_and_is_not_asked_to_link():
    match = duel(["trunk"], hand=["rod"])
    play(match, Play("rod"))
    assert (shapes(match), asked(match)) == ([["trunk"], ["rod"]], (0, "build"))


def test_a_bone_just_played_may_join_skeletons_but_make_no_loop():
    match = duel([("rod", "rod"), "head", "leg"], hand=["trunk"])
    play(match, Play("trunk", 1))
    assert refused(match, Link(2)) == "cannot-link"
    play(match, Link(3), Link(4))
    assert (shapes(match), asked(match)) == ([["head", "leg", "rod", "rod", "trunk"]], (0, "build"))


def test_linking_may_be_declined_and_cannot_be_done_later():
    match = duel(["rod", "head"], hand=["trunk"])
    play(match, Play("trunk", 1), PASS)
    assert (len(shapes(match)), refused(match, Link(2))) == (2, "not-now")


def test_an_accessory_goes_on_a_bone_that_it_names_and_a_bone_wears_any_number():
    match = duel([("trunk", ("head", "hat"))], hand=["hat"])
    assert refused(match, Play("hat", 1, "front")) == "does-not-fit"
    assert refused(match, Play("hat", None, "front")) == "needs-bone"
    assert refused(match, Play("hat", 2)) == "wrong-facing"
    figures = play(match, Play("hat", 2, "back")).sides[0].skeletons[0].figures
    assert (figures.front, figures.back) == (2, 2)


def test_a_hand_holds_one_item():
    match = duel([("trunk", ("paw", "sword"), "paw")], hand=["sword"])
    assert [refused(match, Play("sword", on)) for on in (None, 1, 2)] == ["needs-hand", "does-not-fit", "hand-full"]
    assert play(match, Play("sword", 4)).sides[0].skeletons[0].figures.attack == 8


def test_a_swap_keeps_links_uses_the_new_kinds_allowance_and_puts_the_old_card_under():
    match = duel([("rod", "head", "paw")], hand=["trunk", "leg", "head"])
    state = play(match, Swap("trunk", 1))
    assert (shapes(match), state.piles[0][-1]) == ([["head", "paw", "trunk"]], "rod")
    assert refused(match, Play("leg", 1)) == "heavy-used"
    assert play(match, Swap("head", 2)).piles[0][-1] == "head"


def test_a_swap_must_leave_everything_in_place_and_legal():
    match = duel([("trunk", ("head", "hat"), ("paw", "sword", "puff"))], hand=["stump", "rod", "hat", "sword"])
    assert refused(match, Swap("stump", 1)) == "too-few-joints"
    assert refused(match, Swap("rod", 2)) == refused(match, Swap("rod", 4)) == "does-not-fit"
    assert refused(match, Swap("rod", 3)) == refused(match, Swap("hat", 2, "front")) == "swap-kind"
    assert refused(match, Swap("sword", 6)) == "hand-full"
    figures = play(match, Swap("hat", 3, "back")).sides[0].skeletons[0].figures
    assert (figures.front, figures.back) == (0, 2)


def test_a_bone_swapped_in_may_link():
    match = duel(["stump", "head"], hand=["trunk"])
    play(match, Swap("trunk", 1), Link(2))
    assert shapes(match) == [["head", "trunk"]]


def test_the_hand_is_refilled_at_the_end_of_the_turn_only():
    match = duel(hand=["trunk", "rod"], their_hand=["rod"])
    assert len(play(match, Play("trunk")).hands[0]) == 1
    assert tuple(map(len, play(match, PASS).hands)) == (8, 1)


def test_after_no_card_up_to_two_go_under_the_deck_even_after_an_attack():
    match = duel(["head"], [("trunk", "plate", "plate")], hand=["rod", "leg", "stump"])
    play(match, Strike("face"))
    assert asked(match) == (0, "exchange")
    state = play(match, PutUnder("leg"), PutUnder("stump"))
    assert (state.piles[0][-2:], len(state.hands[0]), asked(match)) == (("leg", "stump"), 8, (1, "build"))


def test_casting_on_ones_own_turn_is_playing_a_card():
    match = duel(hand=["tonic", "rod"])
    play(match, Cast("tonic"), PASS)
    assert asked(match) == (1, "build")


def test_with_an_empty_deck_play_goes_on_with_the_hand():
    match = duel(hand=["rod", "leg"])
    match.states[-1] = replace(match.state, piles=((), ()))
    assert (play(match, PASS).hands[0], asked(match)) == (("leg", "rod"), (1, "build"))


def test_fair_opening_allows_one_card_and_no_attack_on_the_first_turn_only():
    match = duel(hand=["head", "trunk", "tonic"], their_hand=["head", "trunk"], house=("fair-opening",))
    play(match, Play("head"))
    assert refused(match, Play("trunk")) == refused(match, Cast("tonic")) == "opening-one-card"
    assert refused(match, Strike("face")) == "opening-no-attack"
    play(match, PASS, Play("head"), Play("trunk"), Strike("face"))
    assert asked(match) == (0, "pay")
