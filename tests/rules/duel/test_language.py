"""The pieces of the effect language that the example set does not show, and the limits."""

import pytest

from kostlivec.rules.duel import events
from kostlivec.rules.duel.game import GAME
from kostlivec.rules.duel.moves import PASS, PAY_LIVES, Cast, Choose, Link, PayPart, Play, Roll, Strike, Swap, Use
from kostlivec.rules.duel.skeleton import all_parts
from kostlivec.rules.duel.view import FULL_HAND, MOST_CARDS, MOST_EFFECTS, MOST_PARTS
from kostlivec.tui.duel.wording.events import event_text, reason_text
from kostlivec.tui.locale import Translator
from support.deckfiles import load
from support.duel import asked, bone, duel, figures, lives, play, refused, shapes, spell

# trunk ─┬─ head (hat at the back)
#        └─ rod ── x (puff) ─┬─ rod ── leg
#                            └─ paw (sword)
CREATURE = ("trunk", ("head", "hat@back"), ("rod", ("x", "puff", ("rod", "leg"), ("paw", "sword"))))


@pytest.mark.parametrize(
    ("selector", "count"),
    [
        ("is: [head, leg]", 2),
        ("not: bone", 3),
        ("is: fragile, other: true", 4),
        ("where: self", 1),
        ("where: linked", 3),
        ("where: worn", 1),
        ("where: chain, is: fragile", 4),
        ("where: branch", 6),
        ("where: other-skeletons", 2),
        ("where: yours, is: head", 3),
        ("where: enemy", 1),
        ("shape: end", 3),
        ("shape: middle", 3),
        ("shape: fork", 1),
        ("shape: lone, where: yours", 2),
        ("shape: full", 6),
        ("shape: open", 1),
        ("shape: bare", 4),
        ("side: back", 1),
        ("side: front", 0),
        ("is: bone, within: 2", 6),
        ("count: distance, is: head", 3),
        ("count: distance, is: stump", 0),
        ("count: length", 6),
        ("count: free-joints", 2),
        ("count: skeletons, is: head", 3),
        ("count: hand", 2),
        ("is: bone, every: 3", 2),
        ("is: bone, at_most: 4", 4),
    ],
)
def test_what_a_selector_counts(selector, count):
    cards = bone(f"{{do: boost, stat: pierce, per: {{{selector}}}}}", joints=3)
    match = duel([CREATURE, "head", "head"], ["stump"], hand=["leg", "leg"], cards=cards)
    assert figures(match).pierce == count


@pytest.mark.parametrize(
    ("skeleton", "pierce"),
    [(("x", "rod"), 0), (("x", "rod", "leg"), 1), (("x", ("rod", "leg"), "leg"), 0), (("rod", ("x", "leg")), 1)],
)
def test_equal_branches(skeleton, pierce):
    cards = bone("{do: boost, stat: pierce, needs: {where: self, shape: even}}")
    assert figures(duel([skeleton], cards=cards)).pierce == pierce


@pytest.mark.parametrize(
    ("condition", "holds"),
    [
        ("needs: {is: rod, at_least: 2}", True),
        ("needs: {is: rod, at_least: 3}", False),
        ("needs: {is: rod, at_most: 1}", False),
        ("needs: {is: stump, at_most: 0}", True),
        ("needs: [{is: rod}, {is: stump}]", False),
        ("unless: [{is: stump}, {is: rod}]", False),
        ("unless: {is: head, within: 2}", True),
    ],
)
def test_conditions(condition, holds):
    assert figures(duel([CREATURE], cards=bone(f"{{do: boost, stat: pierce, {condition}}}", 3))).pierce == holds


@pytest.mark.parametrize(
    ("trigger", "moves"),
    [
        ("linked, about: leg", [Play("leg", 2)]),
        ("neighbour-swapped", [Swap("trunk", 1)]),
        ("swapped-out, about: rod", [Swap("rod", 2)]),
        ("attacks, attack: face", [Strike("face")]),
        ("turn-end", [PASS, PASS]),
        ("use", [Use(2)]),
    ],
)
def test_a_trigger_goes_off_once_and_only_at_its_moment(trigger, moves):
    cards = bone(f"{{when: {trigger}, do: heal}}")
    match = duel([("trunk", "x", "head")], hand=["leg", "trunk", "rod", "paw"], cards=cards)
    assert play(match, *moves).sides[0].lives == 16
    match.rewind(2)
    assert play(match, Play("paw", 2)).sides[0].lives == 15


def test_a_swap_counts_as_playing_but_playing_is_no_swap():
    cards = bone("{when: swapped-in, do: heal, amount: 2}, {when: played, do: hurt}")
    assert [
        play(duel(["rod"], hand=["x"], cards=cards), move).sides[0].lives for move in (Play("x"), Swap("x", 1))
    ] == [
        15,
        17,
    ]


def test_a_cut_leaves_both_pieces_on_the_table():
    cards = spell("{do: cut}", name="saw") + bone("{when: fell-apart, do: heal}")
    match = duel([], [("trunk", "head", ("x", "leg"))], hand=["saw"], cards=cards)
    assert refused(match, Cast("saw", 1)) == "no-target"
    play(match, Cast("saw", 3))
    assert (shapes(match, 1), lives(match)) == ([["head", "trunk"], ["leg", "x"]], (15, 16))


def test_a_moved_branch_is_linked_anew():
    match = duel([("trunk", ("rod", "head"), "rod")], hand=["x"], cards=spell("{do: move}"))
    state = play(match, Cast("x", 2), Link(4))
    assert [(part.id, parent and parent.id) for part, parent in state.sides[0].skeletons[0].walk()] == [
        (1, None),
        (4, 1),
        (2, 4),
        (3, 2),
    ]


def test_a_stolen_part_goes_back_to_its_own_cards():
    cards = spell("{do: steal}") + spell("{do: destroy, target: own-part}", name="y")
    match = duel(["paw"], [("paw", "sword")], hand=["x", "y"], cards=cards)
    play(match, Cast("x", 3))
    assert (shapes(match), shapes(match, 1)) == ([["paw", "sword"]], [["paw"]])
    assert [side.discard for side in play(match, Cast("y", 3)).sides] == [("x", "y"), ("sword",)]


@pytest.mark.parametrize(("pick", "gone"), [("newest", ["leg"]), ("oldest", ["head"]), ("all", ["head", "leg"])])
def test_picks(pick, gone):
    match = duel([], ["head", "leg"], hand=["x"], cards=spell(f"{{do: return, pick: {pick}}}"))
    assert list(play(match, Cast("x")).hands[1]) == gone


def test_only_an_optional_choice_may_be_declined():
    must, may = (
        duel([], ["head", "leg"], hand=["x"], cards=bone(f"{{when: played, do: destroy, pick: {pick}}}"))
        for pick in ("choose", "may-choose")
    )
    play(must, Play("x"))
    assert refused(must, PASS) == "must-choose"
    assert len(play(may, Play("x"), PASS).sides[1].skeletons) == 2


def test_an_aura_follows_the_table():
    cards = bone("{do: boost, target: own-skeleton, stat: attack, match: head}")
    match = duel(["head", "leg"], hand=["x", "rod"], cards=cards + "y: {kind: heavy, joints: 1}")
    play(match, Play("x"))
    assert (figures(match).attack, figures(match, 0, 1).attack) == (3, 0)


def test_protection_from_the_enemy_stops_parts_too():
    cards = bone("{do: protect, target: self, against: enemy}") + bone("{when: played, do: destroy}", name="y")
    assert play(duel([], ["leg", "x"], hand=["y"], cards=cards), Play("y")).sides[1].discard == ("leg",)


def test_an_ability_has_its_cost_and_is_used_once_a_turn():
    def used(cost, *first):
        cards = bone(f"{{when: use, cost: {cost}, do: hurt}}, {{when: played, do: add-counter}}")
        match = duel(hand=["x", "y", "rod"], cards=cards + spell("{do: more-light}", name="y"))
        play(match, Play("x"), *first, Use(1))
        return match

    assert (lives(used("life")), refused(used("life"), Use(1))) == ((14, 14), "ability-used")
    assert used("counter").state.sides[0].skeletons[0].parts[0].counters == 0
    assert refused(used("play", Cast("y")), Play("rod")) == "light-used"
    assert used("attack").state.turn.player == 1


@pytest.mark.parametrize(
    ("effect", "moves"), [("{do: draw}", []), ("{do: roll}, {do: heal, per: {count: die}}", [Roll(3)])]
)
def test_a_draw_or_a_die_cannot_be_undone(effect, moves):
    match = duel(hand=["x", "tonic"], cards=spell(effect))
    play(match, Cast("tonic"))
    assert match.undo_length([0]) is not None
    play(match, Cast("x"), *moves)
    assert match.undo_length([0]) is None


def test_a_search_is_asked_even_when_it_can_find_nothing():
    match = duel(hand=["x", "puff"], cards=spell("{do: fetch, match: puff}"))
    play(match, Cast("x"))
    assert (asked(match), GAME.legal_moves(match.state)) == ((0, "choose"), [PASS])


def test_a_spell_cannot_recover_itself():
    match = duel(hand=["x", "tonic"], cards=spell("{do: recover}"))
    assert play(match, Cast("tonic"), Cast("x")).hands[0] == ("tonic",)


def test_effects_fill_a_hand_only_so_far():
    assert len(play(duel(hand=["x"], cards=spell("{do: draw, amount: 99}")), Cast("x")).hands[0]) == FULL_HAND


def test_a_choice_on_the_other_players_turn_returns_to_the_payment():
    match = duel([("rod", "head", "paw")], ["x", "leg", "leg"], cards=bone("{when: lost, do: bury, pick: choose}"))
    play(match, Strike("face"), PayPart(4), Choose(2))
    assert (asked(match), match.state.turn.debt.owed, refused(match, PAY_LIVES)) == ((1, "pay"), 2, "paying-in-parts")


def said(match, move):
    return reason_text(Translator("en"), GAME.refusal(match.state, move))


def test_a_turn_has_only_so_many_cards():
    match = duel(["x"], hand=["x"], cards=bone("{do: free-play}, {when: swapped-out, do: return, target: self}"))
    play(match, *[Swap("x", 1)] * MOST_CARDS)
    assert said(match, Swap("x", 1)) == "That is all for this turn: the limit is 30 cards and abilities."


def test_a_side_has_only_so_many_parts():
    match = duel(["rod"] * MOST_PARTS, hand=["leg"])
    assert said(match, Play("leg")) == "That side of the table is full: the limit is 60 parts."
    assert Swap("leg", 1) in GAME.legal_moves(match.state)


def test_a_chain_that_a_player_keeps_going_ends_at_the_limit():
    match = duel(
        ["trunk"],
        hand=["x"],
        cards=bone("{when: played, do: move, target: self}, {when: linked, do: move, target: self}"),
    )
    play(match, Play("x", 1))
    links = 0
    while asked(match) == (0, "link"):
        play(match, Link(1))
        links += 1
    (limit,) = (event for event in match.log() if isinstance(event, events.LimitReached))
    assert links == MOST_EFFECTS and "250 effects" in event_text(Translator("en"), limit, ["Red", "Blue"])


GROWING = {
    "dominoes": "{when: played, do: more-light}, {when: lost, do: destroy, target: enemy-part}",
    "nines": "{when: played, do: more-light, amount: 999}" + ", {when: turn, do: heal, amount: 999, per: [bone]}" * 19,
}


@pytest.mark.parametrize("name", GROWING)
def test_a_legal_deck_that_would_grow_for_ever_meets_a_limit(name):
    deck = load(f"cards:\n  x: {{kind: fragile, joints: 999, count: 500, effects: [{GROWING[name]}]}}").deck
    match = duel(hand=["x"] * 8, their_hand=["x"] * 8, deck=deck)
    while match.state.round < 10:
        match.push(Play("x", next(iter(ids(match)), None)) if not GAME.refusal(match.state, Play("x")) else PASS)
    if name == "dominoes":
        assert len(ids(match)) == MOST_PARTS and "the limit is 60 parts" in said(match, Play("x"))
    else:
        assert events.LimitReached(0, MOST_EFFECTS) in match.log()
    assert max(map(len, match.events)) < MOST_EFFECTS + 10


def ids(match):
    return [part.id for part in all_parts(match.state.sides[match.state.actor].skeletons)]
