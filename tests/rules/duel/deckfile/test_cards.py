"""What the entries of a deck mean, and which of them make no sense."""

import pickle
from itertools import combinations
from pathlib import Path

import pytest
from msgspec.structs import replace

from kostlivec.rules.duel.cards import Card, Deck, Effect, Entry, Text
from kostlivec.rules.duel.deckfile import stock
from kostlivec.rules.duel.deckfile.advice import chance_of_a_head
from kostlivec.rules.duel.deckfile.load import load_deck
from kostlivec.rules.duel.deckfile.stock import origin, stock_cards, stock_decks, unfairness
from kostlivec.rules.duel.deckfile.writing import entry_lines
from support.deckfiles import SAVED_FILES, deck_with, faults, load

FORMAT_1 = Path(__file__).parents[3] / "formats" / "deck-1.yaml"


def card(entry, card_id="x"):
    loaded = load(deck_with(entry))
    assert loaded.problems == ()
    return loaded.deck.cards[card_id]


def test_a_deck_in_format_1_keeps_its_meaning():
    loaded = load(FORMAT_1.read_bytes())
    deck = loaded.deck
    assert (loaded.problems, deck.name, len(deck.card_ids)) == ((), Text("Swamp", "Bažina"), 14)
    assert deck.cards["spine"] == stock_cards()["spine"]
    assert deck.cards["skull"] == replace(stock_cards()["skull"], attack=7)
    assert deck.cards["heron-leg"] == Card(
        "heron-leg", "fragile", Text("Heron leg", "Volavčí noha"), Text("Stands for hours."), ("leg", "bird"),
        joints=1, weight=-1, attack=2, defence=3, carries=6, jumps=4,
        effects=(Effect("lost", "hurt", "opponent", 2, standing="behind"),), picture="  |\n _|", nickname=Text("Wader"),
    )  # fmt: skip
    assert deck.cards["reeds"] == Card("reeds", "accessory", Text("reeds"), side_defence=2, attaches_to=("leg",))
    boost = Effect("cast", "boost", "own-skeleton", 1, "attack", ("head",), ("leg",), ("item",), ("bird",))
    assert deck.cards["fog"] == Card("fog", "spell", Text("fog"), cast=("own-turn", "attacked"), effects=(boost,))
    assert [spare.id for spare in loaded.spare] == ["oar"]


def test_a_newer_format_is_refused_before_its_unknown_fields():
    (problem,) = load("sideboard: {}\nformat: 2\ncards: 3").problems
    assert (problem.line, problem.code, problem.params) == (2, "newer-format", {"found": "2", "known": 1})


def test_a_card_with_no_number_is_one_copy_and_the_deck_takes_its_name_from_the_file():
    deck = load(deck_with("Shield:")).deck
    assert (deck.name.en, deck.entries[-1]) == ("deck", Entry(stock_cards()["shield"], 1))


def test_a_whole_card_under_a_stock_id_takes_nothing_from_the_stock_one():
    assert card("shield: {kind: item, attack: 1}", "shield") == Card("shield", "item", Text("shield"), attack=1)


def test_a_change_of_kind_keeps_what_suits_the_new_kind():
    changed = card("shield: {kind: fragile, joints: 1}\nribcage: {kind: fragile}", "ribcage")
    assert changed == replace(stock_cards()["ribcage"], kind="fragile")


def test_merge_keys_and_aliases_work_and_own_fields_win():
    merged = card("a: &bone {kind: heavy, joints: 2, weight: 3}\nx: {<<: *bone, weight: −1}")
    assert (merged.joints, merged.weight) == (2, -1)


def test_folded_text_is_one_line_and_a_picture_keeps_its_spaces():
    drawn = card("x:\n  kind: item\n  text: |\n    one\n    two\n  picture: |2\n      o\n    -+-")
    assert (drawn.text.en, drawn.picture) == ("one two", "  o\n-+-")


@pytest.mark.parametrize(
    ("kind", "written", "effect"),
    [
        ("spell", "{do: hurt}", Effect("cast", "hurt", "opponent", 1)),
        ("spell", "{do: boost, stat: attack}", Effect("cast", "boost", "own-skeleton", 1, "attack")),
        ("item", "{do: boost, stat: defense}", Effect("always", "boost", "this-skeleton", 1, "defence")),
        ("spell", "{do: destroy, match: leg}", Effect("cast", "destroy", "enemy-part", match=("leg",))),
        (
            "item",
            "{do: boost, stat: legs, amount: -1}",
            Effect("always", "boost", "this-skeleton", -1, "legs"),
        ),
        ("item", "{when: lost, do: boost, stat: back}", Effect("lost", "boost", "own-skeleton", 1, "back")),
        ("item", "{When: Turn, do: more heavy}", Effect("turn", "more-heavy", "you", 1)),
    ],
)
def test_an_effect_has_defaults(kind, written, effect):
    made = card(f"x: {{kind: {kind}, effects: [{written}]}}")
    assert (made.effects, made.cast) == ((effect,), ("own-turn",) if kind == "spell" else ())


@pytest.mark.parametrize(
    ("kind", "effects", "code"),
    [
        ("spell", "{do: counter}", "wrong-moment"),
        ("spell", "{do: block}", "wrong-moment"),
        ("spell", "{do: bury, target: played-part}", "wrong-moment"),
        ("spell, cast: attacked", "{do: more-light}", "wrong-moment"),
        ("spell", "{do: heal, when: lost}", "spell-trigger"),
        ("spell", "{do: boost, stat: legs, target: this-skeleton}", "wrong-target"),
        ("spell", "{do: heal, target: own-part}", "wrong-target"),
        ("spell", "{do: destroy}, {do: boost, stat: attack}", "two-targets"),
        ("spell", "{do: destroy, match: leg}, {do: bury, match: head}", "two-targets"),
        ("spell", "{do: boost}", "missing-choice"),
        ("spell", "{amount: 2}", "missing-choice"),
        ("spell", "{do: heal, amount: -1}", "useless-amount"),
        ("spell", "{do: boost, stat: legs, amount: 0}", "useless-amount"),
        ("spell", "{do: destroy, amount: 2}", "not-for-action"),
        ("spell", "{do: heal, stat: attack}", "not-for-action"),
        ("spell", "{do: heal, match: leg}", "not-for-action"),
        ("spell", "{do: heal, needs: leg, unless: leg}", "needs-and-unless"),
        ("spell", "heal", "wants-effect"),
        ("item", "{do: heal}", "part-trigger"),
        ("item", "{do: heal, when: cast}", "part-trigger"),
        ("item", "{do: block, when: turn}", "part-trigger"),
        ("item", "{do: more-heavy, when: hit}", "part-trigger"),
        ("item", "{do: counter, when: lost}", "only-for-spells"),
        ("item", "{do: destroy, when: played, target: played-part}", "wrong-target"),
        ("item", "{do: boost, stat: legs, when: lost, target: this-skeleton}", "wrong-target"),
        ("item", "{do: boost, stat: legs, if: no-attack}", "if-with-always"),
        ("spell", "{do: forbid}", "only-for-parts"),
        ("item", "{do: admit}", "no-value"),
        ("item", "{do: boost, stat: legs, cost: life}", "not-for-trigger"),
        ("item", "{do: heal, when: turn, attack: rear}", "not-for-trigger"),
        ("item", "{do: heal, when: turn, about: head}", "not-for-trigger"),
        ("item", "{do: heal, when: turn, up_to: 3}", "not-for-action"),
        ("item", "{do: heal, when: turn, per: {count: hand, shape: end}}", "not-for-action"),
        ("item", "{do: heal, when: turn, per: [{is: leg}, {is: head}]}", "one-selector"),
        ("item", "{do: heal, when: lost, per: {where: linked}}", "off-the-table"),
        ("item", "{do: heal, when: turn, per: {count: die}}", "no-roll"),
        ("item", "{do: forbid, needs: {where: enemy}}", "looks-too-far"),
    ],
)
def test_an_effect_that_could_never_work_is_an_error(kind, effects, code):
    loaded = load(deck_with(f"x: {{kind: {kind}, effects: [{effects}]}}"))
    assert (loaded.deck, faults(loaded.problems)) == (None, [(5, code)])


@pytest.mark.parametrize(
    ("fields", "effect", "code"),
    [
        ("kind: heavy, joints: 1", "when: turn, do: boost, stat: defence", "boost-too-late"),
        ("kind: heavy, joints: 1", "when: hit, do: boost, stat: attack", "boost-too-late"),
        ("kind: heavy, joints: 1", "when: turn-end, do: boost, stat: weight", "boost-too-late"),
        ("kind: item", "when: use, cost: attack, do: boost, stat: attack", "boost-too-late"),
        ("kind: spell, cast: attacked", "do: boost, stat: attack", "boost-too-late"),
        ("kind: spell, cast: attacked", "do: boost, stat: attack, target: enemy-skeleton, amount: -1", None),
        ("kind: heavy, joints: 1", "when: attacked, do: boost, stat: defence", None),
        ("kind: heavy, joints: 1, tags: head", "do: boost, stat: attack, unless: head", "stops-itself"),
        ("kind: heavy, joints: 1, tags: head", "do: boost, stat: attack, unless: {is: head, other: true}", None),
        ("kind: heavy, joints: 2", "do: boost, stat: attack, needs: {where: self, shape: fork}", "never-met"),
        ("kind: heavy, joints: 2", "do: boost, stat: attack, needs: {where: linked, at_least: 3}", "never-met"),
        ("kind: heavy, joints: 3", "do: boost, stat: attack, needs: {where: linked, at_least: 3}", None),
        ("kind: item", "do: boost, stat: attack, needs: {at_least: 3, at_most: 2}", "never-met"),
        ("kind: item", "do: ignore, match: item, attack: jump", "jump-meets-no-defence"),
        ("kind: accessory, attaches_to: bone, played_on: enemy", "when: use, do: heal", "ability-on-enemy"),
    ],
)
def test_an_effect_that_can_never_matter_is_a_warning(fields, effect, code):
    loaded = load(deck_with(f"x: {{{fields}, effects: [{{{effect}}}]}}"))
    assert loaded.deck and faults(loaded.problems) == ([(5, code)] if code else [])


@pytest.mark.parametrize(
    ("entry", "code", "meant"),
    [
        ("sheild: 2", "unknown-card", "shield"),
        ("sheild: {count: 2}", "unknown-card", "shield"),
        ("xyzzy: {joints: 1, weight: 1}", "missing-choice", None),
        ("x: {kind: kouzlo}", "unknown-choice", "spell"),
        ("x: {kind: item, váha: 1}", "unknown-field", "weight"),
        ("x: {kind: heavy}", "no-joints", None),
        ("x: {kind: heavy, joints: 0}", "no-joints", None),
        ("x: {kind: item, joints: 1}", "not-for-kind", None),
        ("x: {kind: heavy, joints: 1, side_defence: 1}", "not-for-kind", None),
        ("x: {kind: item, cast: attacked}", "not-for-kind", None),
        ("x: {kind: item, picture: seventeen-columns}", "picture-too-big", None),
        ("x: {kind: item, picture: 亀亀亀亀亀亀亀亀亀}", "picture-too-big", None),
        ("x:\n  kind: item\n  picture:\n    o\n    X", "wants-picture", None),
        ("x:\n  kind: item\n  picture: |\n     o\n    (_)", "picture-indent", None),
        ("shield: -1", "out-of-range", None),
        ("shield: {count:2}", "no-space", None),
        ("weight: 2", "field-as-card", None),
        ("shield: 492", "deck-size", None),
    ],
)
def test_a_faulty_entry_is_one_error(entry, code, meant):
    loaded = load(deck_with(entry))
    assert (loaded.deck, [(p.code, p.params.get("meant")) for p in loaded.problems]) == (
        None,
        [(code, meant)],
    )


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("", [(1, "empty-file")]),
        ("# nothing yet", [(1, "empty-file")]),
        ("- just words", [(1, "wrong-file")]),
        ("name: x", [(1, "no-cards")]),
        ("name: x\ncards:", [(2, "no-cards")]),
        ("cards:\n  - spine: {count: 8}", [(2, "cards-as-list")]),
        ("cards:\nspine: 4\nskull: {count: 4}", [(2, "card-outside-cards"), (3, "card-outside-cards")]),
        ("cards:\n  skull: 7", [(1, "deck-size")]),
    ],
)
def test_a_file_of_the_wrong_shape_is_an_error(text, expected):
    loaded = load(text)
    assert (loaded.deck, faults(loaded.problems)) == (None, expected)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("cards:\n  spine: 8\n  skull: 0", (1, "no-head")),
        ("cards:\n  skull: 8\n  shield: 1", (3, "no-hand")),
        (deck_with("x: {kind: accessory, attaches_to: wing}"), (5, "fits-nothing")),
        (deck_with("x: {kind: accessory}"), (5, "fits-nothing")),
        (deck_with("x: {kind: spell}"), (5, "idle-spell")),
        (deck_with("x: {kind: spell, effects: {do: heal, per: leggs}}"), (5, "unknown-label")),
        (deck_with("x: {kind: fragile, joints: 1, carries: 5}"), (5, "only-for-legs")),
        (deck_with("x: {kind: fragile, joints: 1, tags: leg}"), (5, "leg-carries-nothing")),
        (deck_with("x: {kind: fragile, joints: 1, tags: hlava}"), (5, "tag-like-role")),
        (deck_with("x: {kind: fragile, joints: 1, tags: [big head]}"), (5, "tag-like-role")),
        (deck_with(f"x: {{kind: item, name: {'a' * 201}}}"), (5, "text-cut")),
    ],
)
def test_a_legal_but_hopeless_deck_loads_with_a_warning(text, expected):
    loaded = load(text)
    assert loaded.deck and faults(loaded.problems) == [expected]


def test_the_chance_of_a_head_is_that_of_counting_every_hand():
    deck = load("cards: {spine: 11, skull: 2}").deck
    hands = list(combinations(deck.card_ids, 8))
    assert chance_of_a_head(deck) == pytest.approx(sum("skull" in hand for hand in hands) / len(hands))


SWAMP = "cards:\n  toad: {count: 9, kind: fragile, joints: 1, tags: head}\n  newt: {kind: item}"


def test_a_card_set_defines_cards_and_adds_none():
    loaded = load("include: a.yaml\ncards: {toad: {count: 8, attack: 2}}", a="include: [./b.yaml]", b=SWAMP)
    assert [(e.card.id, e.count, e.card.attack, e.card.is_head) for e in loaded.deck.entries] == [("toad", 8, 2, True)]
    assert loaded.included == ("a.yaml", "b.yaml")


def test_a_fault_in_a_card_set_is_reported_once_and_there():
    (problem,) = load("include: a.yaml\ncards: {toad: 8}", a=SWAMP.replace("1,", "one,")).problems
    assert (problem.file, problem.line, problem.code) == ("a.yaml", 2, "wants-number")


@pytest.mark.parametrize(
    ("names", "code"),
    [
        ("../a.yaml", "include-elsewhere"),
        ("/a.yaml", "include-elsewhere"),
        ("'C:a.yaml'", "include-elsewhere"),
        ("gone.yaml", "unreadable"),
        ("deck.yaml", "include-loop"),
        ("loop.yaml", "include-loop"),
        ("[a.yaml, b.yaml]", "card-in-two-sets"),
    ],
)
def test_a_bad_include_is_an_error(names, code):
    loaded = load(f"include: {names}\ncards: {{skull: 8}}", a=SWAMP, b=SWAMP, loop="include: loop.yaml")
    assert (loaded.deck, {problem.code for problem in loaded.problems}) == (None, {code})


def test_includes_are_refused_where_there_are_no_files():
    assert faults(load_deck(b"name: x\ninclude: a.yaml", "pasted").problems) == [(2, "no-includes")]


def test_a_result_can_cross_to_another_process():
    loaded = load(deck_with("x: {kind: spell}"))
    assert pickle.loads(pickle.dumps(loaded)) == loaded


def test_origins():
    deck = load(deck_with("shield: {weight: 77}\nx: {kind: item}")).deck
    assert [origin(deck.cards[card_id]) for card_id in ("spine", "shield", "x")] == [
        "stock",
        "changed",
        "new",
    ]


def test_stock_decks_are_fair_and_a_new_players_comes_first():
    assert next(iter(stock_decks())) == stock.FIRST_GAME_DECK
    assert {unfairness(deck) for deck in stock_decks().values()} == {None}


def test_each_way_to_be_unfair_is_named():
    fair = [Entry(card, 4) for card in list(stock_cards().values())[:10]]
    first = fair[0].card

    def why(*entries):
        reason = unfairness(Deck(Text("x"), entries))
        return reason and reason.code

    assert why(*fair) is None
    assert why(*fair[1:]) == "unfair-size"
    assert why(Entry(first, 8), *fair[2:]) == "too-many-copies"
    assert why(Entry(replace(first, attack=999), 4), *fair[1:]) == "changed-card"
    assert why(Entry(replace(first, id="x"), 4), *fair[1:]) == "new-card"


def test_an_error_in_a_stock_file_raises_with_its_place(tmp_path, monkeypatch):
    (tmp_path / "cards.yaml").write_text("cards:\n  x: {kind: item}")
    (tmp_path / "pictures.yaml").write_text("cards:\n  x: {nickname: X}\n  y: {nickname: Y}")
    monkeypatch.setattr(stock, "files", lambda package: tmp_path)
    with pytest.raises(stock.BrokenStock, match=r"pictures\.yaml:3: unknown-card"):
        stock._stock.__wrapped__()


def test_written_cards_load_as_themselves():
    cards = [replace(card, id=f"new {card.id}", name=Text(f"New {card.id}")) for card in stock_cards().values()]
    odd = Text('„a“: #1 "b" \\')
    cards += [replace(card, tags=(), name=odd, picture="", restyled=True) for card in stock_cards().values()]
    cards += load((SAVED_FILES / "text" / "names.yaml").read_bytes()).deck.cards.values()
    lines = [line for card in cards for line in entry_lines(card, 1)]
    loaded = load("\n  ".join(["cards:", *lines])).deck.cards.values()
    assert [replace(card, restyled=False) for card in loaded] == [replace(card, restyled=False) for card in cards]
