import re
from itertools import combinations
from pathlib import Path

import pytest
from msgspec.structs import replace

from kostlivec.rules.duel.cards import Deck, Entry, Text
from kostlivec.rules.duel.deckfile.stock import stock_cards, stock_decks
from kostlivec.tui.duel.wording.cards import rule_texts
from kostlivec.tui.locale import Translator
from kostlivec.tui.workshop.sheets.faces import card_face, piece_face
from kostlivec.tui.workshop.sheets.layout import SHEET, joint_places, laid_out, piece_size
from support.cli import run

EVERY_CARD = Deck(Text("All"), tuple(Entry(card, 1) for card in stock_cards().values()))


@pytest.fixture(autouse=True)
def in_a_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def printed(cards, *flags):
    Path("my.yaml").write_text(f"cards: {cards}", "utf-8")
    run("deck", "print", "my.yaml", "-o", "my.html", *flags)
    return Path("my.html").read_text("utf-8")


def card_names(html):
    return re.findall(r'class="card \w+"[^>]*>\s*<header><h2>(.*?)</h2>', html)


def sheets(html):
    return re.findall(r'<section class="sheet (\w+)">(.*?)</section>', html, re.DOTALL)


def test_the_kit_has_cards_pieces_life_tracks_and_rules_each_with_its_back():
    html = printed("{skull: 9, milk: 2}")
    assert [side for side, _ in sheets(html)] == ["front", "back"] * 4
    assert (len(card_names(html)), html.count('class="card-back"'), html.count('class="piece ')) == (11, 11, 18)
    assert all(f">{lives}</span>" in html for lives in range(1, 61))
    assert "fair-opening" not in html and "House rules" in html
    assert "Our rulings" in html and "<b>Piercing:</b>" in html
    assert "You are asked" not in html and "round 200" not in html and "You are asked" in run("rules", "duel").output


def test_one_sided_sheets_have_no_backs():
    assert [side for side, _ in sheets(printed("{skull: 9, milk: 2}", "--one-sided"))] == ["front"] * 4


def test_players_text_stays_text():
    card = '{count: 8, name: "<i>Kůň</i> &", text: "<i>", tags: [head, "a<i>"], picture: "</svg><i>"}'
    html = printed(f"{{skull: {card}}}\nname: </title><i>")
    assert card_names(html) == ["&lt;i&gt;Kůň&lt;/i&gt; &amp;"] * 8 and "<i>" not in html


def test_each_back_lies_behind_its_front_with_its_joints_and_picture_mirrored():
    def boxes(sheet):
        found = re.findall(r"left: ([\d.]+)mm; top: ([\d.]+)mm; width: ([\d.]+)mm(.*?)</svg>", sheet, re.DOTALL)
        return [(float(left), top, float(width), inside) for left, top, width, inside in found]

    def joints(inside):
        return [(float(x), y) for x, y in re.findall(r'"joint" style="left: ([\d.]+)mm; top: ([\d.]+)mm', inside)]

    pages = [boxes(sheet) for _, sheet in sheets(printed("{spine: 3, hen-skull: 4, arm: 2, saucepan: 2}"))]
    pairs = [pair for n in range(0, len(pages), 2) for pair in zip(pages[n], pages[n + 1], strict=True)]
    assert len(pairs) == 22 and any(len(joints(front[3])) == 5 for front, _ in pairs)
    for (left, top, width, front), (*place, back) in pairs:
        assert place == [SHEET[0] - left - width, top, width]
        assert joints(back) == [(width - x, y) for x, y in joints(front)]
    assert any("(  O )&gt;" in front[3] and "&lt;( O  )" in back[3] for front, back in pairs)


@pytest.mark.parametrize("joints", range(1, 17))
@pytest.mark.parametrize("card_id", ["skull", "spine", "femur", "arm"])
def test_each_joint_has_a_place_of_its_own_on_the_edge(card_id, joints):
    card = replace(stock_cards()[card_id], joints=joints)
    (width, height), places = piece_size(card), joint_places(card)
    assert len(set(places)) == joints and all(x in (0, width) or y in (0, height) for x, y in places)
    assert joints > 8 or all(a[1] != b[1] or abs(a[0] - b[0]) >= height for a, b in combinations(places, 2))


def test_pieces_stay_on_the_sheet_and_off_each_other():
    parts = [card for card in stock_cards().values() if card.kind != "spell"]
    pages = laid_out((card, piece_size(card)) for card in parts)
    assert sorted(spot.card.id for page in pages for spot in page) == sorted(card.id for card in parts)
    for page in pages:
        boxes = [(left, top, left + width, top + height) for _, left, top, (width, height) in page]
        assert all(right <= SHEET[0] and bottom <= SHEET[1] for *_, right, bottom in boxes)
        assert all(a[2] <= b[0] or b[2] <= a[0] or a[3] <= b[1] or b[3] <= a[1] for a, b in combinations(boxes, 2))


@pytest.mark.parametrize("language", ["en", "cs"])
def test_every_stock_card_and_piece_has_all_its_rules_in_readable_type(language):
    tr = Translator(language)
    for card in stock_cards().values():
        for face in (card_face(tr, card, EVERY_CARD), piece_face(tr, card, EVERY_CARD)):
            assert face.points >= 6 and all(rule in face.rules for rule in rule_texts(tr, card, stock_cards())), card.id


def test_the_longest_rules_push_out_the_flavour_and_stay_on_the_card():
    tr, spine = Translator("en"), stock_cards()["spine"]
    card = replace(spine, joints=2, effects=spine.effects * 20)
    face = card_face(tr, card, EVERY_CARD)
    assert not face.flavour and face.rules.count("1 more light part") == 20 and face.points < 6
    assert piece_face(tr, card, EVERY_CARD).rules == "See its card."


def test_only_the_named_cards_and_no_rules():
    html = printed("{skull: 2, spine: 1, milk: 1, femur: 4}", "--only", "spine", "--only", "lidská lebka")
    assert card_names(html) == ["Human skull", "Human skull", "Spine"] and "Our rulings" not in html
    assert "`skull`" in run("deck", "print", "my.yaml", "-o", "a.html", "--only", "skul", status=2).stderr


def test_only_the_changed_cards():
    cards = "{skull: 5, spine: {count: 2, weight: 9}, ox: {like: skull, name: Ox}}"
    assert card_names(printed(cards, "--changed")) == ["Spine", "Spine", "Ox"]


def test_only_what_an_earlier_printing_lacks():
    Path("old.yaml").write_text("cards: {skull: 4, spine: 2, femur: 4}")
    html = printed("{skull: 5, spine: {count: 2, weight: 9}, femur: 3}", "--since", "old.yaml")
    assert card_names(html) == ["Human skull", "Spine", "Spine"]


def test_nothing_is_written_when_the_call_is_wrong_or_there_is_nothing_to_print():
    deck = next(iter(stock_decks()))
    run("deck", "print", deck, "-o", "my.yaml", status=2)
    run("deck", "print", deck, "-o", "a.html", "--changed", "--since", deck, status=2)
    assert "nothing to print" in run("deck", "print", deck, "-o", "a.html", "--changed", status=1).stderr
    assert "nowhere/a.html" in run("deck", "print", deck, "-o", "nowhere/a.html", status=1).stderr
    assert not list(Path().glob("*.*ml"))
