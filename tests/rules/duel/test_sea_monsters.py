"""The example set of docs/effects.md does what its designer wished for."""

import re
from functools import cache
from pathlib import Path

import pytest

from kostlivec.rules.duel.combat import damages
from kostlivec.rules.duel.game import GAME
from kostlivec.rules.duel.moves import PASS, PAY_LIVES, Cast, Choose, Link, PayPart, Play, Roll, Strike, Use
from support.deckfiles import load
from support.duel import PLAIN_FILE, asked, duel, figures, lives, play, refused, shapes

GUIDE = (Path(__file__).parents[3] / "docs" / "effects.md").read_text("utf-8")
SEA = re.findall(r"```yaml\nname: Sea monsters\ncards:\n(.*?)```", GUIDE, re.DOTALL)[0]
RUNNER = ("trunk", "head", "leg")


@cache
def deck():
    return load(PLAIN_FILE.read_text() + SEA).deck


def sea(*table, **rest):
    return duel(*table, deck=deck(), **rest)


def hits(match):
    return damages(*(side.skeletons for side in match.state.sides))


def end_turn(match):
    """Declining all that is offered."""
    player = match.state.turn.player
    while match.state.turn.player == player:
        match.push(PASS)


def test_every_card_is_played_here():
    cards = re.findall(r"^  ([\w-]+):$", SEA, re.MULTILINE)
    assert len(cards) == 25
    assert [card for card in cards if f"test_{card.replace('-', '_')}" not in globals()] == []


def test_whale_spine():
    assert figures(sea([("whale-spine", "stump", ("rod", "stump"))])).weight == 4 + (5 - 1) + (0 - 1) + 5


def test_shark_skull():
    match = sea([("trunk", "shark-skull", "head")], hand=["leg"])
    attacks = [figures(match).attack]
    play(match, Strike("face"), PAY_LIVES)
    for _ in range(2):
        attacks.append(figures(match).attack)
        end_turn(match)
        end_turn(match)
    assert [*attacks, figures(match).attack] == [2, 4, 4, 2]


def test_kraken_mantle():
    match = sea([("kraken-mantle", "tentacle")], hand=["tentacle", "leg"])
    assert refused(match, Play("leg", 1)) == "not-admitted"
    play(match, Play("tentacle", 1))
    assert figures(match).attack == 2 + 2


def test_narwhal_skull():
    match = sea([("trunk", "narwhal-skull", "leg")], [("trunk", "plate", "plate", "coral-rib")])
    assert hits(match)[1:] == (4, 2)


@pytest.mark.parametrize(("legs", "counted"), [(["flipper"], 1), (["flipper", "leg"], 2), (["flipper"] * 2, 4)])
def test_flipper(legs, counted):
    assert figures(sea([("trunk", *legs), "flipper"])).legs == counted


def test_king_crab_claw():
    match = sea([("trunk", "head", "king-crab-claw")], [("rod", ("paw", "sword"), ("paw", "anchor"))])
    play(match, Strike("face"), PAY_LIVES)
    assert (asked(match), GAME.legal_moves(match.state)) == ((0, "choose"), [Choose(6), Choose(8)])
    play(match, Choose(6))
    assert match.state.sides[1].discard == ("sword",)


def test_hydra_neck():
    match = sea(["head"], [("hydra-neck", "head", "rod")])
    play(match, Strike("face"), PayPart(4))
    assert asked(match) == (1, "pay")
    play(match, PayPart(3))
    assert refused(match, Choose(card="leg")) == "not-a-choice"
    assert play(match, Choose(card="shark-skull")).hands[1] == ("shark-skull",)


def test_coral_rib():
    match, defences = sea(["coral-rib"]), []
    for _ in range(4):
        end_turn(match)
        end_turn(match)
        defences.append((figures(match).front, figures(match).back))
    assert defences == [(1, 1), (2, 2), (3, 3), (3, 3)]


def test_anglerfish_skull():
    assert refused(sea([RUNNER], ["anglerfish-skull"]), Strike("rear")) == "warded"


def test_tentacle():
    assert figures(sea([("tentacle", ("tentacle", ("rod", "tentacle")))])).attack == 2 + 2 + 1


def test_eel_vertebra():
    match = sea([("rod", "head")], [("rod", "eel-vertebra"), ("rod", "eel-vertebra")], hand=["tidal-wave"])
    play(match, Strike("face"), PayPart(4), PayPart(3), Cast("tidal-wave"))
    assert (lives(match), match.state.sides[1].skeletons) == ((14, 15), ())


def test_starfish_arm():
    match = sea(["head"], [("rod", "starfish-arm")])
    state = play(match, Strike("face"), PayPart(3))
    assert (state.hands[1], state.sides[1].discard) == (("starfish-arm",), ())


@pytest.mark.parametrize(
    ("tail", "kind", "left"),
    [("stingray-tail", "rear", 13), ("stingray-tail", "face", 15), (("stingray-tail", "rod"), "rear", 15)],
)
def test_stingray_tail(tail, kind, left):
    assert play(sea([RUNNER], [("trunk", tail)]), Strike(kind)).sides[0].lives == left


def test_fishbone():
    match = sea(hand=["fishbone", "fishbone", "head"])
    play(match, Play("fishbone"), Play("head", 1), Play("fishbone", 1))
    assert shapes(match) == [["fishbone", "fishbone", "head"]]


def test_swim_bladder():
    match = sea([(*RUNNER, "swim-bladder")])
    assert (figures(match).weight, refused(match, Strike("jump"))) == (1, "barred")


def test_barnacles():
    match = sea(["trunk"], ["trunk"], hand=["barnacles"])
    assert refused(match, Play("barnacles", 1)) == "needs-enemy-bone"
    play(match, Play("barnacles", 2))
    assert (figures(match, 0).weight, figures(match, 1).weight) == (2, 5)


def test_nautilus_shell():
    match = sea([("rod", "head", "paw")], [("trunk", "nautilus-shell")])
    play(match, Strike("face"), PayPart(5))
    assert (lives(match), shapes(match, 1), match.state.turn.debt) == ((15, 15), [["trunk"]], None)


def test_sea_anemone():
    match = sea([], [("trunk", ("head", "sea-anemone"), "paw")], hand=["tidal-wave"])
    assert play(match, Cast("tidal-wave")).sides[1].discard == ("paw",)


@pytest.mark.parametrize(("moves", "left"), [([], 16), ([Strike("face"), PAY_LIVES], 15)])
def test_pearl(moves, left):
    match = sea([("rod", "head", ("paw", "pearl"))], hand=["leg"])
    play(match, *moves)
    end_turn(match)
    assert lives(match)[0] == left


def test_trident():
    match = sea([("trunk", "paw"), "paw"], hand=["trident"])
    assert refused(match, Play("trident", 2)) == "too-few-hands"
    match = sea(["head"], [("trunk", ("paw", "trident"), "paw")])
    assert play(match, Strike("face"), PayPart(5)).sides[1].discard == ("paw", "trident")


def test_anchor():
    match = sea([(*RUNNER, ("paw", "anchor"))], ["trunk"])
    assert (hits(match)[0], refused(match, Strike("rear"))) == (4 - 2 + 3, "barred")


def test_harpoon():
    match = sea([("trunk", ("paw", "harpoon"))], [("trunk", ("head", "hat"), "leg")])
    assert refused(match, Use(3, 7)) == "no-target"
    state = play(match, Use(3, 5), Link(1))
    assert (shapes(match), state.sides[0].discard) == ([["hat", "head", "paw", "trunk"]], ("harpoon",))


def test_tidal_wave():
    match = sea([RUNNER, "head"], [("trunk", ("rod", "paw"))], hand=["tidal-wave"])
    play(match, Cast("tidal-wave"))
    assert (shapes(match, 0), shapes(match, 1)) == ([["leg", "trunk"], ["head"]], [["rod", "trunk"]])


def test_siren_song():
    match = sea(["head"], hand=["leg", "rod"], their_hand=["siren-song"])
    play(match, Strike("face"), Cast("siren-song"))
    assert asked(match) == (0, "choose")
    state = play(match, Choose(card="rod"))
    assert (lives(match), state.sides[0].discard, state.turn.debt) == ((15, 15), ("rod",), None)


@pytest.mark.parametrize(("face", "returned"), [(1, 0), (2, 1), (5, 2), (6, 3)])
def test_davy_jones_locker(face, returned):
    match = sea([("trunk", "head", "head", "head", "head")], hand=["tidal-wave", "davy-jones-locker"])
    state = play(match, Cast("tidal-wave"), Cast("davy-jones-locker"), Roll(face))
    assert state.hands[0] == ("head",) * returned
