"""No file can crash the loader or keep it busy."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec import json

from kostlivec.rules.duel.cards import Deck
from kostlivec.rules.duel.deckfile.decoding import MAX_BYTES
from kostlivec.rules.duel.deckfile.fields import CARD_FIELDS, EFFECT_FIELDS
from kostlivec.rules.duel.deckfile.problems import MAX_PROBLEMS
from kostlivec.rules.duel.position import load_position
from kostlivec.rules.game import is_control
from kostlivec.tui.duel.wording.problems import problem_lines
from kostlivec.tui.locale import Translator
from support.deckfiles import CLEAN, SAVED_FILES, deck_with, load

FORMATS = SAVED_FILES.parents[3] / "formats"
SAMPLES = [CLEAN.encode(), (FORMATS / "deck-1.yaml").read_bytes(), (FORMATS / "position-1.yaml").read_bytes()]


def codes(loaded):
    assert loaded.deck is None
    return [problem.code for problem in loaded.problems]


def test_a_file_may_be_1_mb_and_no_more():
    full = (CLEAN + "#").encode().ljust(MAX_BYTES, b"x")
    assert load(full).deck
    assert codes(load(full + b"x")) == ["too-big"]


@pytest.mark.parametrize(("levels", "code"), [(20, "unknown-field"), (21, "too-deep"), (100_000, "too-deep")])
def test_nesting_stops_at_20_levels(levels, code):
    assert codes(load(f"{CLEAN}x: {'[' * (levels - 1)}{']' * (levels - 1)}")) == [code]


@pytest.mark.parametrize("step", ["[{0}, {0}, {0}, {0}, {0}]", "{{<<: [{0}, {0}, {0}, {0}, {0}]}}"])
def test_aliases_count_as_what_they_expand_to(step):
    levels = [f"a{n}: &a{n} " + step.format(f"*a{n - 1}") for n in range(1, 12)]
    assert codes(load("\n".join(["a0: &a0 {weight: 1}", *levels]))) == ["too-many-aliases"]


def test_aliases_count_towards_nesting():
    levels = [f"a{n}: &a{n} [*a{n - 1}]" for n in range(1, 30)]
    assert codes(load("\n".join(["a0: &a0 []", *levels]))) == ["too-deep"]


def test_an_alias_of_a_long_text_counts_by_its_length():
    assert codes(load(f"a: &a {'x' * 500_000}\nb: [{'*a, ' * 100}]")) == ["too-many-aliases"]


def test_an_alias_cannot_contain_itself():
    assert codes(load("cards: &a {x: *a}")) == ["alias-loop"]


@pytest.mark.parametrize("count", ["501", "1000000000", "9" * 5000])
def test_copies_are_never_made_past_the_limit(count):
    assert codes(load(deck_with(f"shield: {count}"))) in (["out-of-range"], ["wants-number"])


def test_includes_are_bounded_in_number_and_size():
    chain = {f"s{n}": f"include: s{n + 1}.yaml" for n in range(30)}
    assert codes(load("include: s0.yaml", **chain)) == ["too-many-includes"]
    big = dict.fromkeys("abc", "cards:\n#" + "x" * 900_000)
    assert codes(load("include: [a.yaml, b.yaml, c.yaml]", **big)) == ["includes-too-big"]


def test_a_flood_of_problems_is_cut_short():
    found = codes(load("cards:\n" + "".join(f"  nothing-{n}: 1\n" for n in range(2000))))
    assert (len(found), found[-1]) == (MAX_PROBLEMS + 1, "too-many-problems")


def test_a_flood_of_warnings_hides_no_error():
    spells = "".join(f"x{n}: {{kind: spell, count: 0}}\n" for n in range(MAX_PROBLEMS + 9))
    assert codes(load(deck_with(spells + "shield: many")))[-1] == "wants-number"


SCRAPS = [
    *b"[ ] { } : , - ? ! !! & &a *a << | > ' \" \\ # % @ --- ... 0 -1 \xff \x00 \x1b".split(),
    b"\n",
    b"\t",
    b" ",
]


@st.composite
def damaged_files(draw):
    data = draw(st.sampled_from(SAMPLES))
    for _ in range(draw(st.integers(1, 4))):
        start = draw(st.integers(0, len(data)))
        data = data[:start] + draw(st.sampled_from(SCRAPS)) + data[start + draw(st.integers(0, 12)) :]
    return data


FIELDS = [*CARD_FIELDS.values(), *EFFECT_FIELDS.values()]
NAMES = st.sampled_from([*(field.name for field in FIELDS), "en", "cs"])
LEAVES = st.integers(-2, 9) | st.text(max_size=4) | st.sampled_from([c for f in FIELDS for c in f.choices])
VALUES = st.recursive(LEAVES, lambda inner: st.lists(inner, max_size=2) | st.dictionaries(NAMES, inner, max_size=3))
odd_decks = st.dictionaries(st.sampled_from(["x", "skull", "shield"]), VALUES).map(
    lambda cards: json.encode({"cards": {"spine": 8, **cards}})
)


@settings(max_examples=500)
@given(st.binary() | st.text().map(str.encode) | damaged_files() | odd_decks)
def test_any_bytes_give_a_deck_or_problems(data):
    loaded = load(data)
    position, position_problems = load_position(data, "position.yaml")
    for result, problems in ((loaded.deck, loaded.problems), (position, position_problems)):
        assert (result is None) == any(problem.severity == "error" for problem in problems)
        for problem in problems:
            assert problem.line >= 1
            assert not any(map(is_control, "".join(problem_lines(Translator("en"), problem))))
    if loaded.deck:
        assert json.decode(json.encode(loaded.deck), type=Deck) == loaded.deck
