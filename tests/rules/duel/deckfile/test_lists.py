"""Decks as card players write them."""

import pytest
import yaml

from kostlivec.rules.duel.cards import Card, Text
from kostlivec.rules.duel.deckfile.stock import BASE, card_set, origin, stock_cards
from support.deckfiles import deck_with, faults, load

MEANT = {"spine": 4, "skull": 3, "femur": 1}
NAMES = {
    "ids": ("spine", "skull", "femur"),
    "English": ("Spine", "Human skull", "Femur"),
    "Czech": ("Páteř", "Lidská lebka", "Stehenní kost"),
    "shouted": ("PATER", "LIDSKA  LEBKA", "stehenni-kost"),
}
LINES = [
    *("{n} {card}", "{n}x {card}", "{n} x {card}", "{n}× {card}", "x{n} {card}", "{n}X{card}", "{n} ks {card}"),
    *("{card} {n}", "{card} x{n}", "{card} x {n}", "{card} {n}x", "{card} ({n})", "{card} (x{n})", "{card} ×{n}"),
    *("{card}: {n}", "{card}:{n}", "  {card}: {n}", "{card} - {n}", "{n} - {card}", "{card} = {n}", "{n}: {card}"),
    *("{n}\t{card}", "{card}\t{n}", "{card};{n};", "{n},{card}", '"{card}","{n}"', "{card};{n},00", "\t{card}\t{n}.0"),
    *("- {n} {card}", "* **{n}x {card}**", "• {card}: {n}", "> {n} {card}", "| {card} | {n} |", "7. {n}x {card}"),
    *("{n} {card}|KOS|1", "{n} {card} (KOS) 12", "{n} [KOS] {card}", "{n} {card}  # 2 more?", "{n} {card} // ok"),
    *("{n}\u00a0{card}\u200b", "[19:02] Red: {n} {card}", "{card}\tbone\t{n}"),
]


def counts(text):
    loaded = load(text)
    assert loaded.deck, loaded.problems
    return {entry.card.id: entry.count for entry in loaded.deck.entries}, faults(loaded.problems)


@pytest.mark.parametrize("line", LINES)
def test_a_count_stands_before_or_after_an_id_or_a_name(line):
    for names in NAMES.values():
        text = "\n".join(line.format(n=n, card=card) for n, card in zip(MEANT.values(), names, strict=True))
        assert counts(text) == (MEANT, [])


@pytest.mark.parametrize(
    "text",
    [
        "2 Spine\n3 Human skulls\nFemur\nPáteř: 2",
        "4 Spine, 3 Human skull, femur",
        "4 spines, 3 human skulls and 1 femur",
        "4x Páteř 3x Lidská lebka a 1 femur",
        "[21:04] Red: 4 Spine\n[21:04] Red: 3 skull\n[21:05] Red: and 1 femur",
        "my deck: 4 Spine, 3x skull, 1 femur.",
        "cards:\n  Spine: 4\n  Human skull: 3\n  Stehenní kost: 1",
        "cards:\n  Spine: 1\n  Human skull: 3\n  femur: 1\n  Páteř: 3",
        "cards:\n  4 spine\n  3 skull\n  1 femur",
        "cards:\n- 4 spine\n- skull: 3\n- femur",
        "cards: |\n  4 spine\n  skull: 3\n  femur",
        "cards: [4 spine, 3 skull, femur]",
        "cards:\nspine: 4\nskull: 3\nfemur: 1",
        "cards:\n  2 spine\n  skull: {count: 3}\n  spine: 2\n  femur",
        "[metadata]\nName=Mine\nAuthor=Red\n[Main]\n4 Spine|KOS|1\n3 Human skull|KOS|1\n1 Femur|KOS|1",
        "Deck\n\nHeavy bones (8)\n4 Spine\nMy heads:\n3 skull\n---\n1 femur\nTotal: 8\n8 cards",
        "sep=;\nCard;Weight;Count\nSpine;2;4\nHuman skull;1;3\n;;\nFemur;2;1\nTotal;;8",
        "| Počet | Karta |\n| --- | --- |\n| 4 | Páteř |\n| 3 | skull |\n| 1 | femur |",
        "```text\n4 Spine\n3 skull\n1 femur\n```",
    ],
)
def test_whole_lists(text):
    assert counts(text) == counts(text.replace("\n", "\r\n").encode("utf-16")) == (MEANT, [])


@pytest.mark.parametrize("header", ["name: Mine", "Name=Mine", "Deck: Mine", "name:\n  en: Mine"])
def test_a_list_may_have_a_name(header):
    assert load(f"{header}\n8 skull").deck.name == Text("Mine")


def test_what_is_left_out_is_said():
    text = "Have a look at this\n4 spine\n3 skull\n1 femur\nSideboard\n2 club"
    assert counts(text) == (MEANT, [(1, "skipped-line"), (5, "sideboard")])


@pytest.mark.parametrize(
    ("line", "code", "meant"),
    [
        ("4 Humen skull", "unknown-card", "Human skull"),
        ("Lidska lepka", "unknown-card", "Lidská lebka"),
        ("4 lebka", "unknown-card", "Lidská lebka"),
        ("Xyzzy;4", "unknown-card", ""),
        ("4 Spine 2", "unclear-count", None),
        ("Spine,4,2", "unclear-count", None),
        ("1,5 Spine", "unclear-count", None),
        ("2. Spine", "numbered-line", None),
        ("1.5 Spine", "wants-number", None),
        ("Spine: -2", "wants-number", None),
        ("Spine: 1:30", "wants-number", None),
        ("Spine;1,5", "wants-number", None),
        ("2-3 Spine", "wants-number", None),
        ("501 Spine", "out-of-range", None),
        ("4 Spine\x1b[2J", "control-character", None),
    ],
)
def test_an_unclear_line_is_named_with_its_cause(line, code, meant):
    loaded = load(f"4 skull\n{line}\n")
    assert [(p.line, p.code, p.params.get("meant")) for p in loaded.problems] == [(2, code, meant)]
    assert loaded.deck is None


def test_yaml_that_only_looks_like_a_list_stays_yaml():
    deck = load("cards:\n  skull: {count: 8, name: 'Mark\n  4 spine\n  two'}").deck
    assert [(entry.card.name.en, entry.count) for entry in deck.entries] == [("Mark 4 spine two", 8)]


def test_a_players_own_card_wins_over_a_stock_cards_name():
    mine = "cards: {mine: {kind: item, name: Human skull}}"
    assert list(load("include: a.yaml\n8 Human skull", a=mine).deck.cards) == ["mine"]
    own = load(deck_with("Human skull: {kind: item}")).deck.cards["human skull"]
    assert own == Card("human skull", "item", Text("Human skull"))


def test_a_players_own_card_takes_nothing_from_an_expansions_card_of_its_id():
    own = load(deck_with("rat-king: {kind: fragile, joints: 1}")).deck.cards["rat-king"]
    assert (own.kind, own.joints, own.weight, own.tags, own.effects, own.picture) == ("fragile", 1, 0, (), (), "")


def test_a_name_that_two_cards_share_asks_for_the_id():
    twins = "cards: {a: {kind: item, name: Twin}, b: {kind: item, name: twin}}"
    (problem,) = load("include: a.yaml\n8 skull\n1 Twin", a=twins).problems
    assert (problem.line, problem.code, problem.params["known"]) == (3, "ambiguous-card", ("a", "b"))


def test_a_card_that_a_file_defines_takes_nothing_from_an_expansions():
    later = [card_id for card_id in stock_cards() if card_set(card_id) != BASE]
    for card_id in (*later, *(card_id.replace("-", " ") for card_id in later)):
        for text in (deck_with(f"{card_id}: {{kind: item}}"), f"include: a.yaml\n{deck_with(f'{card_id}: 1')}"):
            card = load(text, a=f"cards: {{{card_id}: {{kind: item}}}}").deck.cards[card_id]
            assert (card, origin(card)) == (Card(card_id, "item", Text(card_id)), "new")


def test_like_starts_a_new_card_from_another():
    cards = load(deck_with("big: {like: Human skull, attack: 9}\nbigger: {like: big, name: Bigger}")).deck.cards
    skull, big = cards["skull"], cards["bigger"]
    assert (big.id, big.name, big.attack, big.tags, big.picture) == (
        "bigger",
        Text("Bigger"),
        9,
        skull.tags,
        skull.picture,
    )
    assert cards["big"].name == Text("big")
    assert faults(load(deck_with("a: {like: b}\nb: {kind: item}")).problems) == [(5, "like-below")]
    assert faults(load(deck_with("a: {like: skul}")).problems) == [(5, "unknown-card")]


def test_a_warning_points_at_where_the_card_is_written():
    card_set = "cards:\n  squid:\n    kind: heavy\n    tags: [head]\n    joints: 2\n"
    card_set += "    effects: [{do: boost, stat: attack, per: [squiid]}]"
    (problem,) = load("include: a.yaml\ncards: {squid: 8}", a=card_set).problems
    assert (problem.file, problem.line, problem.params["meant"]) == ("a.yaml", 6, "squid")


@pytest.mark.parametrize("name", ["squid.png", "pictures/my giant squid.JPG"])
def test_a_file_name_is_no_picture(name):
    assert faults(load(deck_with(f"x: {{kind: item, picture: {name}}}")).problems) == [(5, "picture-file")]


def test_the_word_nesting_does_not_hide_a_lines_real_fault(monkeypatch):
    monkeypatch.setattr("kostlivec.rules.duel.deckfile.nodes.Loader", yaml.SafeLoader)
    assert faults(load("name: nesting: birds\n" + deck_with("")).problems) == [(1, "colon-in-text")]
