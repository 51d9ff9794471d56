"""Each trigger, target, action and condition, and the order of spells."""

import pytest

from kostlivec.rules.duel import events
from kostlivec.rules.duel.game import GAME
from kostlivec.rules.duel.moves import PASS, PAY_LIVES, Cast, Link, PayPart, Play, Strike
from support.duel import asked, bone, duel, figures, lives, play, refused, shapes, spell


@pytest.mark.parametrize(
    ("effect", "expected"),
    [
        ("do: heal, amount: 2", (12, 15)),
        ("do: heal, target: opponent, amount: 2", (10, 17)),
        ("do: hurt, amount: 2", (10, 13)),
        ("do: hurt, target: you, amount: 2", (8, 15)),
        ("do: heal, if: behind", (11, 15)),
        ("do: heal, if: ahead", (10, 15)),
        ("do: heal, needs: [leg]", (11, 15)),
        ("do: heal, needs: [head]", (10, 15)),
        ("do: heal, unless: [leg]", (10, 15)),
        ("do: heal, amount: 3, per: [leg]", (16, 15)),
    ],
)
def test_lives_and_conditions(effect, expected):
    match = duel(["leg", "leg"], hand=["x"], cards=spell(f"{{{effect}}}"), lives=(10, 15))
    state = play(match, Cast("x"))
    assert (lives(match), state.sides[0].discard) == (expected, ("x",))
    assert (state.turn.heavy_left, state.turn.light_left) == (1, 1)


@pytest.mark.parametrize("stat", ["weight", "attack", "front", "back", "legs", "carries", "jumps", "pierce"])
def test_a_spells_boost_lasts_until_the_turn_ends(stat):
    match = duel(["leg"], hand=["x"], cards=spell(f"{{do: boost, stat: {stat}, amount: 2}}"))
    before = figures(match)
    play(match, Cast("x", 1))
    assert getattr(figures(match), stat) == getattr(before, stat) + 2
    play(match, PASS)
    assert figures(match) == before


def test_a_parts_boost_counts_only_its_own_skeleton():
    cards = bone("{do: boost, stat: defence, amount: 2, per: [leg]}")
    match = duel([("x", "leg"), "leg"], cards=cards)
    assert (figures(match).front, figures(match).back) == (2, 2)


def test_piercing_lowers_defence_but_adds_no_damage():
    cards = bone("{do: boost, stat: pierce, amount: 9}")
    match = duel([("x", "head")], [("head", "hat")], cards=cards)
    assert play(match, Strike("face")).turn.debt.owed == 2


def test_when_played_and_each_turn():
    match = duel(hand=["x"], cards=bone("{when: played, do: hurt}, {when: turn, do: heal, amount: 3}"))
    play(match, Play("x"), PASS)
    assert lives(match) == (15, 14)
    play(match, PASS)
    assert lives(match) == (18, 14)


def test_when_lost():
    match = duel(["head"], ["x", "rod"], cards=bone("{when: lost, do: hurt, amount: 4}"))
    play(match, Strike("face"), PayPart(2))
    assert lives(match) == (11, 15)


def test_a_hit_works_once_the_damage_is_paid():
    match = duel([("x", "head")], cards=bone("{when: hit, do: heal}"))
    play(match, Strike("face"))
    assert lives(match) == (15, 15)
    play(match, PAY_LIVES)
    assert lives(match) == (16, 13)


def test_a_parts_effect_takes_the_newest_match():
    cards = bone("{when: played, do: destroy, match: [heavy]}")
    match = duel([], ["trunk", "leg", "rod"], hand=["x"], cards=cards)
    play(match, Play("x"))
    assert shapes(match, 1) == [["trunk"], ["rod"]]


def test_destroy_discards_a_bone_with_its_gear():
    match = duel([], [("rod", ("head", "hat"))], hand=["x"], cards=spell("{do: destroy, match: [head]}"))
    assert refused(match, Cast("x", 1)) == "no-target"
    assert play(match, Cast("x", 2)).sides[1].discard == ("hat", "head")


def test_bury_puts_a_part_under_its_deck_and_is_no_loss():
    cards = bone("{when: lost, do: hurt}") + spell("{do: bury}", name="y")
    match = duel([], ["x"], hand=["y"], cards=cards)
    state = play(match, Cast("y", 1))
    assert (state.piles[1][-1], state.sides[1].discard, lives(match)) == ("x", (), (15, 15))


def test_join_links_skeletons():
    match = duel(["rod", "head"], hand=["x"], cards=spell("{do: join}"))
    play(match, Cast("x", 1), Link(2))
    assert shapes(match) == [["head", "rod"]]


def test_more_plays():
    match = duel(hand=["x", "leg", "leg", "rod", "rod"], cards=spell("{do: more-heavy}, {do: more-light}"))
    play(match, Cast("x"), Play("leg"), Play("leg"), Play("rod"), Play("rod"))
    assert len(shapes(match)) == 4


def test_a_spell_waits_for_its_moment():
    match = duel(["head"], hand=["x"], their_hand=["x", "tonic"], cards=spell("{do: block}", "attacked"))
    assert refused(match, Cast("x")) == "wrong-moment"
    play(match, Strike("face"))
    assert refused(match, Cast("tonic")) == "wrong-moment"
    play(match, Cast("x"), PAY_LIVES)
    assert lives(match) == (15, 14)


def test_no_spell_once_a_part_is_paid():
    match = duel(["head"], ["rod", "rod"], their_hand=["x"], cards=spell("{do: block}", "attacked"))
    play(match, Strike("face"), PayPart(2))
    assert refused(match, Cast("x")) == "wrong-moment"


def test_after_a_spell_the_attack_is_worked_out_again():
    cards = spell("{do: boost, stat: defence}", "attacked")
    match = duel(["head"], ["rod"], their_hand=["x"], cards=cards)
    assert play(match, Strike("face"), Cast("x", 2)).turn.debt.owed == 1


def test_an_attack_that_no_skeleton_can_make_any_more_fails_and_no_other_is_chosen():
    cards = spell("{do: destroy, match: [leg]}", "attacked")
    match = duel([("trunk", "head", "leg")], their_hand=["x"], cards=cards)
    play(match, Strike("jump"), Cast("x", 3))
    assert (lives(match), asked(match)) == ((15, 15), (1, "build"))


def test_reacting_to_a_part():
    cards = spell("{do: bury, target: played-part}", "part-played")
    match = duel(hand=["rod"], their_hand=["x"], cards=cards)
    play(match, Play("rod"), Cast("x"))
    assert (shapes(match), asked(match), match.state.turn.light_left) == ([], (0, "build"), 0)


@pytest.mark.parametrize(("answers", "left"), [(1, 15), (2, 17)])
def test_the_last_spell_cast_resolves_first(answers, left):
    match = duel(hand=["tonic", "x"], their_hand=["x"], cards=spell("{do: counter}", "spell-cast"))
    play(match, Cast("tonic"), *[Cast("x")] * answers)
    if match.state.phase == "answer":
        play(match, PASS)
    assert lives(match) == (left, 15)
    assert sum(isinstance(event, events.Countered) for event in match.log()) == 1


def test_a_player_is_asked_by_deck_list_and_discard_pile_never_by_hand():
    cards = spell("{do: counter}", "spell-cast")
    empty_handed = duel(hand=["tonic"], cards=cards)
    play(empty_handed, Cast("tonic"))
    assert (asked(empty_handed), GAME.legal_moves(empty_handed.state)) == ((1, "answer"), [PASS])
    used_up = duel(hand=["tonic", "tonic"], their_hand=["x"], cards=cards)
    play(used_up, Cast("tonic"), Cast("x"), PASS, Cast("tonic"))
    assert asked(used_up) == (0, "build")
