from pathlib import Path

import pytest

from kostlivec.rules.duel.combat import all_attacks
from kostlivec.rules.duel.position import load_position
from support.deckfiles import faults

FORMAT_1 = (Path(__file__).parents[2] / "formats" / "position-1.yaml").read_text("utf-8")
CARDS = FORMAT_1[: FORMAT_1.index("attacker")] + "  hex: {kind: spell, effects: {do: hurt}}\n"


def damages(text, house=()):
    position, problems = load_position(text.encode(), "position.yaml")
    assert problems == ()
    return [None if a.refusal else a.damage for a in all_attacks(position.attacker, position.defender, house)]


def test_a_position_in_format_1_keeps_its_meaning():
    # Jump 6 - 4; face (7 - 1) + (2 - 1); rear 7 - 4, without the legless head.
    assert damages(FORMAT_1) == [2, 7, 3]
    assert damages(FORMAT_1, ["pooled"]) == [3, 8, 5]


def test_a_part_faces_front_unless_told():
    assert damages(FORMAT_1.replace("{card: lid, side: back}", "lid")) == [2, 3, 6]


def test_either_side_may_be_empty():
    assert damages(CARDS + "attacker: [head]\ndefender: []") == [None, 2, None]
    assert damages(CARDS + "attacker:\ndefender: [spine]") == [None, None, None]


@pytest.mark.parametrize(
    ("skeleton", "codes"),
    [
        ("{card: trunk, parts: [head, leg, leg, leg]}", []),
        ("{card: trunk, parts: [head, leg, leg, leg, coat, coat]}", []),
        ("{card: trunk, parts: [head, leg, leg, leg, leg]}", ["no-free-joint"]),
        ("{card: trunk, parts: [{card: head, parts: [leg]}]}", ["no-free-joint"]),
        ("{card: head, parts: [coat]}", ["does-not-fit"]),
        ("{card: trunk, parts: [sword]}", ["does-not-fit"]),
        ("{card: hand, parts: [sword, lid]}", ["hand-full"]),
        ("{card: hand, parts: [{card: sword, parts: [head]}]}", ["not-a-bone"]),
        ("coat", ["needs-bone"]),
        ("sword", ["needs-hand"]),
        ("hex", ["spell-on-table"]),
        ("{card: trunck, parts: [coat, {card: head, parts: [sword]}]}", ["unknown-card", "does-not-fit"]),
        ("{parts: [head]}", ["part-without-card"]),
        ("{card: hand, parts: [{card: lid, side: left}]}", ["unknown-choice"]),
        (", ".join(["head"] * 501), ["too-many-parts"]),
    ],
    ids=lambda value: str(value)[:60],
)
def test_what_the_game_would_not_allow_is_an_error_on_its_line(skeleton, codes):
    position, problems = load_position(f"{CARDS}attacker: []\ndefender: [{skeleton}]".encode(), "position.yaml")
    assert (position is None, faults(problems)) == (bool(codes), [(12, code) for code in codes])


def test_a_deck_is_not_a_position():
    assert faults(load_position(CARDS.encode(), "deck.yaml")[1]) == [(1, "no-sides")]


def test_harmless_slips_are_warnings():
    position, problems = load_position(f"{CARDS}attacker: [{{card: head, side: back}}]".encode(), "position.yaml")
    assert position.defender == ()
    assert faults(problems) == [(1, "side-left-out"), (11, "side-ignored")]
