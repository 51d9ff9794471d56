import pytest
from msgspec.structs import replace

from kostlivec.rules.duel.combat import all_attacks
from kostlivec.rules.duel.moves import PASS, PAY_LIVES, Cast, PayPart, Play, Strike, Swap
from kostlivec.rules.game import Concede, Outcome
from support.duel import asked, duel, lives, play, refused, shapes

WALKER = ("trunk", "head", "leg")  # Weight 4, attack 2, and it can just jump.


def attacks(red, blue, house=()):
    """Jump, face and rear: the damage, or why not."""
    own, other = duel(red, blue).state.sides
    return [a.refusal.code if a.refusal else a.damage for a in all_attacks(own.skeletons, other.skeletons, house)]


@pytest.mark.parametrize(
    ("red", "blue", "expected"),
    [
        pytest.param([("trunk", "leg")], [], ["no-head"] * 3, id="no head, no attack"),
        pytest.param(["head"], [], ["no-leg", 2, "no-leg"], id="an empty table can be attacked"),
        pytest.param([WALKER], ["head"], [3, 2, 2], id="no heavier than its jumps may jump"),
        pytest.param([(*WALKER, "head")], [], ["too-heavy-to-jump", 4, 4], id="heavier may not"),
        pytest.param([(*WALKER, "leg", "head")], [], [6, 4, 4], id="legs add up"),
        pytest.param([(*WALKER, "stump")], [], ["overloaded", 2, "overloaded"], id="overloaded has no legs"),
        pytest.param([WALKER], [("trunk", "leg", "stump")], [0, 2, 2], id="nor has an overloaded defender"),
        pytest.param([WALKER], ["leg"], [3, 2, "too-few-legs"], id="as many legs are too few"),
        pytest.param([WALKER], [("head", "hat")], [3, 0, 2], id="front defence"),
        pytest.param([WALKER], [("head", "hat@back")], [3, 2, 0], id="back defence"),
        pytest.param([WALKER], [("trunk", "plate")], [2, 1, 1], id="all-round defence"),
        pytest.param([WALKER], [("trunk", "plate", ("head", "hat"), "stump")], [0, 0, 1], id="never below 0"),
        pytest.param(["head", "head"], [("trunk", "plate")], ["no-leg", 2, "no-leg"], id="each on its own"),
        pytest.param([WALKER], ["stump", ("trunk", "plate"), "leg"], [0, 1, "too-few-legs"], id="the highest"),
        pytest.param([WALKER, "paw"], [("trunk", "puff")], [4, 2, 2], id="no total is below 0"),
    ],
)
def test_the_three_attacks(red, blue, expected):
    assert attacks(red, blue) == expected


def test_pooled_adds_each_side_up_first():
    armour = [("trunk", "plate"), ("trunk", "plate")]
    assert attacks(["head", "head", "paw"], armour)[1] == 2
    assert attacks(["head", "head", "paw"], armour, ("pooled",))[1] == 3


def test_one_attack_a_turn_and_no_building_after_it():
    match = duel(["head"], hand=["rod"])
    play(match, Strike("face"), PAY_LIVES)
    assert lives(match) == (15, 13)
    assert refused(match, Strike("face")) == refused(match, Play("rod")) == "not-now"


def test_with_no_damage_the_defender_is_asked_nothing():
    match = duel(["head"], [("head", "hat")], hand=["rod"])
    play(match, Play("rod"), Strike("face"))
    assert (asked(match), lives(match)) == ((1, "build"), (15, 15))


def test_payment_in_parts_needs_that_many():
    match = duel(["head"], ["trunk"])
    play(match, Strike("face"))
    assert refused(match, PayPart(2)) == "too-few-parts"


def test_payment_is_wholly_in_parts_gear_first_and_what_was_held_falls_apart():
    match = duel([("rod", "head", "paw")], [("trunk", "plate", "leg", ("rod", "paw"))])
    play(match, Strike("face"))
    assert refused(match, PayPart(4)) == "gear-first"
    play(match, PayPart(5))
    assert refused(match, PAY_LIVES) == "paying-in-parts"
    state = play(match, PayPart(4))
    assert (shapes(match, 1), state.sides[1].discard) == ([["leg"], ["paw", "rod"]], ("plate", "trunk"))
    assert (lives(match), asked(match)) == ((15, 15), (1, "build"))


def test_split_damage_takes_the_rest_in_lives():
    match = duel([("rod", "head", "head")], ["trunk"], house=("split-damage",))
    play(match, Strike("face"), PayPart(4), PAY_LIVES)
    assert (lives(match), shapes(match, 1)) == ((15, 12), [])


def test_a_player_on_no_lives_loses():
    match = duel(["head"], lives=(15, 2))
    assert play(match, Strike("face"), PAY_LIVES).outcome == Outcome(0, "lives")


def test_both_on_no_lives_at_once_is_a_draw():
    bomb = "bomb: {kind: spell, cast: [own-turn], effects: [{do: hurt, amount: 3}, {do: hurt, target: you, amount: 3}]}"
    assert play(duel(hand=["bomb"], cards=bomb, lives=(3, 2)), Cast("bomb")).outcome == Outcome(None, "lives")


def test_a_player_may_concede_out_of_turn():
    assert play(duel(), Concede(1)).outcome == Outcome(0, "conceded")


@pytest.mark.parametrize(("start", "winner"), [((9, 8), 0), ((8, 9), 1), ((8, 8), None)])
def test_ten_quiet_rounds_end_the_game_and_a_swap_is_quiet(start, winner):
    match = duel(["rod"], hand=["trunk"], lives=start)
    play(match, Swap("trunk", 1))
    while not match.outcome:
        play(match, PASS)
    assert (match.outcome, match.state.round) == (Outcome(winner, "stalemate"), 10)


def test_an_added_part_starts_the_quiet_rounds_anew():
    match = duel(hand=["rod"])
    play(match, Play("rod"))
    while not match.outcome:
        play(match, PASS)
    assert match.state.round == 11


def test_round_200_is_the_last():
    match = duel(lives=(5, 6))
    match.states[-1] = replace(match.state, round=200, last_active_round=200)
    assert not play(match, PASS).outcome
    assert play(match, PASS).outcome == Outcome(1, "round-limit")
