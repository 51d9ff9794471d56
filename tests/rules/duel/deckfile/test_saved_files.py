"""Files as people save them load as the clean one does, or get a problem that names the cause."""

import unicodedata

import pytest

from kostlivec.rules.duel.cards import Card, Text
from support.deckfiles import CLEAN, SAVED_FILES, faults, load


@pytest.fixture(scope="module")
def clean():
    return load(CLEAN).deck


def test_the_clean_file_loads_as_written():
    loaded = load(CLEAN)
    assert loaded.problems == ()
    assert loaded.deck.name == Text("Želví hlídka")
    assert [(e.card.id, e.count) for e in loaded.deck.entries] == [
        ("pater", 4),
        ("lebka", 3),
        ("noha", 3),
        ("krunyr", 2),
    ]
    assert loaded.deck.cards["noha"] == Card(
        "noha", "fragile", Text("Žabí noha"), tags=("leg",), joints=1, weight=1, carries=10, jumps=8
    )


@pytest.mark.parametrize("file", sorted((SAVED_FILES / "same").iterdir()), ids=lambda file: file.stem)
def test_other_ways_to_save_it_give_the_same_deck(file, clean):
    loaded = load(file.read_bytes())
    assert loaded.deck == clean
    guessed = [{"encoding": "Windows-1250"}] if file.stem == "windows-1250" else []
    assert [problem.params for problem in loaded.problems] == guessed


@pytest.mark.parametrize(
    ("name", "line", "code", "params", "loads"),
    [
        ("tabs", 3, "tabs", {}, True),
        ("card-twice", 17, "card-twice", {"card": "lebka", "first": 9}, False),
        ("misspelt-field", 31, "unknown-field", {"field": "wieght", "meant": "weight"}, False),
        ("colon-in-a-name", 19, "colon-in-text", {"fixed": 'name: "Noha: žabí"'}, False),
        ("decimal-comma", 7, "wants-number", {"field": "weight", "value": "1,5"}, False),
        ("looks-like-a-date", 7, "wants-number", {"field": "weight"}, False),
        ("looks-like-a-time", 24, "wants-number", {"field": "carries"}, False),
        ("curly-quotes", 6, "curly-quotes", {"fixed": "heavy"}, False),
        ("hash-in-a-name", 5, "hash-comment", {"comment": "#2"}, True),
        ("terminal-code-in-a-name", 5, "control-character", {"character": "U+001B"}, False),
    ],
)
def test_slips_are_explained(name, line, code, params, loads, clean):
    loaded = load((SAVED_FILES / "explained" / f"{name}.yaml").read_bytes())
    assert faults(loaded.problems) == [(line, code)]
    assert params.items() <= loaded.problems[0].params.items()
    assert loaded.deck == (clean if loads else None)


def test_names_stay_as_typed():
    deck = load((SAVED_FILES / "text" / "names.yaml").read_bytes()).deck
    assert deck.name.en == "no"
    assert {card.id: card.name.en for card in deck.cards.values()} == {
        "pater": "[bold]Páteř[/",
        "lebka": "<b>Lebka</b> & spol.",
        "on": "1984",
        "krunyr": "🐢 亀の甲羅",
    }


@pytest.mark.parametrize(
    ("codec", "named"),
    [("iso-8859-2", "ISO-8859-2"), ("cp852", "CP852"), ("utf-16-le", "UTF-16LE"), ("utf-16-be", "UTF-16BE")],
)
def test_a_guessed_encoding_is_named(codec, named, clean):
    loaded = load(CLEAN.encode(codec))
    assert loaded.deck == clean
    assert [(p.severity, p.params) for p in loaded.problems] == [("warning", {"encoding": named})]


SAME = {
    "utf-32": CLEAN.encode("utf-32"),
    "old mac": CLEAN.replace("\n", "\r"),
    "converted twice": CLEAN.replace("\n", "\r\r\n"),
    "trailing tabs": CLEAN.replace("\n", " \t\n\t\n"),
    "tab after colon": CLEAN.replace(": ", ":\t"),
    "space before colon": CLEAN.replace(": ", " : "),
    "hard spaces": CLEAN.replace(" ", "\u00a0"),
    "zero width": CLEAN.replace("kind", "\u200bkind"),
    "decomposed": unicodedata.normalize("NFD", CLEAN),
    "code fence": f"```yaml\n{CLEAN}```\n",
    "document marks": f"---\n{CLEAN}...\n",
    "closing dashes": f"---\n{CLEAN}---\n",
    "end of file mark": CLEAN + "\x1a",
    "two marks": "\ufeff\ufeff" + CLEAN,
    "all indented": "".join(f"    {line}\n" for line in CLEAN.splitlines()),
    "spellings": CLEAN.replace("side_defence", "Side Defense").replace("attaches_to", "attachesTo"),
    "capital ids": CLEAN.replace("pater:", "PATER:").replace("[pater]", "[Pater]"),
    "kind in full": CLEAN.replace("heavy", "Heavy bone"),
    "whole decimals": CLEAN.replace("weight: 2", "weight: 2.0"),
    "tagged": CLEAN.replace("name: Páteř", "name: !!str Páteř"),
    "comment": CLEAN.replace("name: Páteř", "name: Páteř  # the trunk"),
}


@pytest.mark.parametrize("kind", SAME)
def test_more_kinds_load_without_a_word(kind, clean):
    loaded = load(SAME[kind])
    assert (loaded.deck, loaded.problems) == (clean, ())


@pytest.mark.parametrize(
    ("old", "new", "line", "code"),
    [
        ("weight: 2", "weight:2", 7, "no-space"),
        ("count: 4", "count:4", 4, "no-space"),
        ("weight: 2", "weight 2", 7, "no-colon"),
        ("weight: 2", "weight = 2", 7, "no-colon"),
        ("  lebka:", "  lebka", 9, "no-colon"),
        ("    weight: 2", "   weight: 2", 7, "indentation"),
        ("    weight: 2", "      weight: 2", 7, "indentation"),
        ("    weight: 2", "\tweight: 2", 7, "tabs-and-spaces"),
        ("weight: 2", "weight:", 7, "no-value"),
        ("weight: 2", "weight: 1.000", 7, "wants-number"),
        ("weight: 2", "weight: 0x10", 7, "wants-number"),
        ("weight: 2", "weight: 1e2", 7, "wants-number"),
        ("weight: 2", "weight: yes", 7, "wants-number"),
        ("weight: 2", "weight: 1000", 7, "out-of-range"),
        ("weight: 2", "weight: [2]", 7, "wants-one-value"),
        ("weight: 2", "weight: 2\n    Weight: 3", 8, "field-twice"),
        ("side_defence: 2", "side_defence: 2\n    side_defense: 3", 34, "field-twice"),
        ("  noha:", "  LEBKA:", 17, "card-twice"),
        ("name: Páteř", 'name: "Páteř', 5, "open-quote"),
        ("name: Páteř", "name: [bold]Páteř", 5, "needs-quotes"),
        ("name: Páteř", "name: [Páteř]", 5, "needs-quotes"),
        ("name: Páteř", "name: @Páteř", 5, "needs-quotes"),
        ("name: Páteř", "name: !Au Páteř", 5, "needs-quotes"),
        ("name: Páteř", 'name: "Velká" páteř', 5, "needs-quotes"),
        ("name: Páteř", "name: !%ed%a0%80 Páteř", 5, "needs-quotes"),
        ("name: Páteř", "name:\tPáteř #2", 5, "hash-comment"),
        ("name: Páteř", "name: *velka", 5, "unknown-alias"),
        ("name: Páteř", "name: &co Páteř", 5, "unused-anchor"),
        ("name: Páteř", "name: #1 Páteř", 5, "hash-comment"),
        ("name: Páteř", "name: „Páteř“", 5, "curly-quotes-kept"),
        ("name: Páteř", "name: „Páteř: velká“", 5, "curly-quotes"),
        ("name: Páteř", r'name: "C:\kosti"', 5, "backslash"),
        ("name: Páteř", "name: {en: Spine, long, cs: Páteř}", 5, "comma-in-braces"),
        ("name: Páteř", "name: Páteř\n      attack:3", 6, "swallowed-line"),
        ("name: Páteř", "name: Páteř\x1b[2J", 5, "control-character"),
        ("name: Páteř", "name: Páteř\u202e", 5, "control-character"),
        ("name: Páteř", r'name: "Páteř\x9b"', 5, "control-character"),
        ("name: Páteř", "name: PĂˇteĹ™", 5, "garbled"),
        ("tags: [head]", "tags: [head", 13, "open-bracket"),
        ("tags: [leg]", "tags: [“leg”]", 21, "curly-quotes"),
        ("side_defence: 2", "side_defence: 2\n---\nname: another", 35, "second-document"),
    ],
)
def test_more_slips_get_their_line_and_cause(old, new, line, code):
    assert faults(load(CLEAN.replace(old, new, 1)).problems) == [(line, code)]


def test_one_foreign_byte_in_utf_8_does_not_pass_unseen():
    data = CLEAN.encode().replace("Lidská".encode(), "Lidská".encode("cp1250"))
    assert faults(load(data).problems) == [(1, "guessed-encoding"), (5, "garbled")]


@pytest.mark.parametrize("data", [b"PK\x03\x04\x14\x00\x00\x00\x08\x00\xe7", b"{\\rtf1 cards}", bytes(range(256)) * 8])
def test_a_document_is_not_a_deck(data):
    assert "not-text" in [problem.code for problem in load(data).problems]


def test_every_problem_is_reported_at_once_even_after_a_syntax_error():
    text = CLEAN.replace("name: Páteř", "name: Páteř: velká").replace("attack: 2", "attack:2")
    problems = load(text.replace("jumps: 8", "jumps: far").replace("accessory", "acessory")).problems
    assert faults(problems) == [
        (5, "colon-in-text"),
        (16, "no-space"),
        (25, "wants-number"),
        (29, "unknown-choice"),
    ]
    assert (problems[0].file, problems[0].text) == ("deck.yaml", "    name: Páteř: velká")
