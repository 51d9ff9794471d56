"""An edit changes only the bytes that it must."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kostlivec.rules.duel.cards import Text
from kostlivec.rules.duel.deckfile.editing import Change, edit_counts, edit_name, retyped
from kostlivec.rules.duel.deckfile.stock import stock_cards
from support.deckfiles import SAVED_FILES, load

SET = b"cards:\n  toad: {kind: fragile, joints: 1}\n"
TOAD = load(SET).entries[0].card


def edit(data, card, copies, include=None, card_set=None):
    card = stock_cards()[card] if isinstance(card, str) else card
    return edit_counts(data, "deck.yaml", include, [Change(card, copies, card_set)])


@pytest.mark.parametrize(
    ("before", "card", "copies", "after"),
    [
        ("cards:\n    Páteř :   9   # 9 it is\n", "spine", 1, "cards:\n    Páteř :   10   # 9 it is\n"),
        ("cards:\n\t\u200bspine:\t'4'", "spine", -1, "cards:\n\t\u200bspine:\t'3'"),
        ("cards:\n  spine:  # one\n", "spine", 1, "cards:\n  spine: 2  # one\n"),
        ("cards:\n  spine: 1\n  skull: 1\n", "spine", -5, "cards:\n  skull: 1\n"),
        ("cards:\n  skull: 1\n  spine: 1", "spine", -1, "cards:\n  skull: 1"),
        ("cards:\n  spine: 1 # why\n", "spine", -1, "cards:\n  spine: 0 # why\n"),
        ("cards: {spine: 1, skull: 2}", "spine", -1, "cards: {spine: 0, skull: 2}"),
        ("cards: {spine: 1}", "club", 2, "cards: {club: 2, spine: 1}"),
        ('{"cards": {"spine": 1}}', "club", 2, '{"cards": {"club": 2, "spine": 1}}'),
        ("cards:\n  spine: {name: Kůň, copies: 1}", "spine", -1, "cards:\n  spine: {name: Kůň, copies: 0}"),
        ("cards:\n  spine: {weight: 1}", "spine", 1, "cards:\n  spine: {count: 2, weight: 1}"),
        ("cards:\n  spine:\n     weight: 1\n", "spine", 1, "cards:\n  spine:\n     count: 2\n     weight: 1\n"),
        ("cards:\n spine: &n 2\n skull: *n", "skull", 1, "cards:\n spine: &n 2\n skull: 3"),
        ("cards:\n spine: 1\n milk: 1\nname: x", "skull", 1, "cards:\n spine: 1\n skull: 1\n milk: 1\nname: x"),
        ("name: x\ncards:\n", "milk", 1, "name: x\ncards:\n  milk: 1\n"),
        ("name: x\n", "milk", 1, "name: x\ncards:\n  milk: 1\n"),
        ("cards:\n Spine: 4\n Páteř: '1'\n", "spine", 1, "cards:\n Spine: 4\n Páteř: '2'\n"),
        ("cards:\n Spine: 4\n Páteř: 1 # a\n", "spine", -2, "cards:\n Spine: 3\n Páteř: 0 # a\n"),
        ("4x Spine\n", "spine", 1, "5x Spine\n"),
        ("Spine\n", "spine", 1, "2 Spine\n"),
        ("2 Spine\n1 skull\n1 Spine\n", "spine", -2, "1 Spine\n1 skull\n"),
        ("1 Spine, 2 skull", "spine", -1, "0 Spine, 2 skull"),
        ("2 Spine and 1 skull", "skull", -1, "2 Spine and 0 skull"),
        ("2 Spine 1 skull\n", "club", 1, "2 Spine 1 skull\n1 club\n"),
        ("- Páteř (4) # ano\n", "club", 2, "- Páteř (4) # ano\n- Kyj (2)\n"),
        ("Card;Count\nSpine;4\nTotal;4\n", "club", 2, "Card;Count\nSpine;4\nClub;2\nTotal;4\n"),
        ("cards:\n  4 spine\n", "club", 2, "cards:\n  4 spine\n  2 club\n"),
    ],
)
def test_an_edit(before, card, copies, after):
    for end, codec in (("\n", "utf-8"), ("\r\n", "utf-8-sig"), ("\r", "utf-16")):
        if "\n" in before or "\n" not in after:
            edited = edit(before.replace("\n", end).encode(codec), card, copies)
            assert (edited.data, edited.refusal) == (after.replace("\n", end).encode(codec), None)


@pytest.mark.parametrize("file", sorted((SAVED_FILES / "same").iterdir()), ids=lambda file: file.stem)
def test_a_change_and_its_opposite_give_the_same_bytes(file):
    data = file.read_bytes()
    for card in (load(data).deck.cards["noha"], stock_cards()["club"]):
        more = edit(data, card, 1)
        assert more.loaded.size == 13 and edit(more.data, card, -1).data == data


def test_a_card_of_a_set_comes_by_an_include_or_else_as_a_copy():
    data = b"cards:\n  skull: 8\n"
    included = edit(data, TOAD, 2, lambda name: SET, "a.yaml")
    assert included.data == b"include: [a.yaml]\ncards:\n  skull: 8\n  toad: 2\n"
    copied = edit(data, TOAD, 2, None, "a.yaml")
    assert copied.data.startswith(data) and copied.loaded.deck == included.loaded.deck


@pytest.mark.parametrize(
    ("data", "code"),
    [
        (b"cards:\n  spine: &n 4\n  skull: *n", "edit-by-hand"),
        (b"cards:\n  spine: 4\n  skul: 4", "has-errors"),
        (b"500 spine", "deck-full"),
    ],
)
def test_what_cannot_be_changed_safely_is_left_alone(data, code):
    edited = edit(data, "spine", 1)
    assert (edited.data, edited.refusal.code) == (data, code)


@pytest.mark.parametrize("data", [b"# mine\nname: Old\ncards: {skull: 8}", b"# mine\ncards: {skull: 8}", b"8 skull"])
def test_renaming(data):
    edited = edit_name(data, "deck.yaml", None, "Red/Blue: no")
    assert edited.loaded.deck.name == Text("Red/Blue: no") and edited.data.endswith(data.split(b"\n")[-1])


@settings(max_examples=30)
@given(
    st.sampled_from([b"cards:\n  spine: 2\n", b"2x Spine\r\nSpine\r\n", b"cards: {spine: {weight: 1}}"]),
    st.lists(st.tuples(st.sampled_from(["spine", "milk", "rex-skull"]), st.integers(-3, 3)), max_size=5),
)
def test_any_edits_give_the_counts_asked_for(data, steps):
    counts = {entry.card.id: entry.count for entry in load(data).entries}
    for card, copies in steps:
        counts[card] = max(0, counts.get(card, 0) + copies)
        edited = edit(data, card, copies)
        assert {e.card.id: e.count for e in edited.loaded.entries} == {card: n for card, n in counts.items() if n}
        data = edited.data


@pytest.mark.parametrize("codec", ["utf-8", "utf-8-sig", "utf-16", "cp1250"])
def test_a_retyped_file_keeps_its_encoding_and_each_lines_end(codec):
    data = "name: Žluťoučký kůň\r\n# old\ncards:\r\n  skull: 8".encode(codec)
    new = retyped(data, "name: Žluťoučký kůň\n# old\ncards:\n  spine: 1\n  skull: 8")
    assert new == "name: Žluťoučký kůň\r\n# old\ncards:\r\n  spine: 1\r\n  skull: 8".encode(codec)


def test_a_letter_that_the_encoding_lacks_turns_the_file_into_utf8():
    assert retyped("name: Žluťoučký kůň".encode("cp1250"), "name: Kůň ☠") == "name: Kůň ☠".encode()
