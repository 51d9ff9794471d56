import ast
from collections import Counter
from pathlib import Path

import pytest
from msgspec.structs import replace

import kostlivec.rules
import kostlivec.tui
from kostlivec.rules.duel import events
from kostlivec.rules.duel.cards import Deck, Entry, Text
from kostlivec.rules.duel.deckfile.fields import KINDS
from kostlivec.rules.duel.deckfile.stock import BASE, origin, stock_cards, stock_decks, stock_sets, unfairness
from kostlivec.rules.duel.game import GAME
from kostlivec.rules.duel.moves import PASS, PAY_LIVES, Cast, Link, PayPart, Play, Strike
from kostlivec.rules.duel.skeleton import Part, assemble
from support.duel import duel, plain_deck, play, shapes

CARDS = stock_cards()
EVERY_CARD = Deck(Text("all"), (*plain_deck().entries, *(Entry(card, 1) for card in CARDS.values())))
BASE_CARDS = [CARDS[card_id] for card_id in stock_sets()[BASE].card_ids]
EFFECTS = [pytest.param(c, e, id=f"{c.id}-{e.when}-{e.do}") for c in BASE_CARDS for e in c.effects]
EVENTS = {
    "heal": events.LivesChanged,
    "hurt": events.LivesChanged,
    "boost": events.Boosted,
    "block": events.Blocked,
    "destroy": events.PartLost,
    "bury": events.PartBuried,
    "counter": events.Countered,
    "more-heavy": events.MayPlayMore,
    "more-light": events.MayPlayMore,
}


def test_the_set_is_large_enough_and_whole():
    kinds = Counter(card.kind for card in CARDS.values())
    assert len(CARDS) >= 45 and set(kinds) == set(KINDS) and kinds["spell"] >= 8
    assert sum(bool(card.effects) for card in CARDS.values() if card.kind != "spell") >= 10
    for card in CARDS.values():
        assert card.name.en and card.name.cs and card.text.en and card.text.cs and card.picture, card.id


def test_the_stock_decks_are_fair():
    assert len(stock_decks()) >= 4
    assert [unfairness(deck) for deck in stock_decks().values()] == [None] * len(stock_decks())


def test_every_card_is_in_a_deck_and_every_deck_says_its_plan():
    assert {card_id for deck in stock_decks().values() for card_id in deck.card_ids} == CARDS.keys()
    assert all(deck.description.en and deck.description.cs for deck in stock_decks().values())


@pytest.mark.parametrize(("base", "card"), [("dino-hip", "skull"), ("turtle-shell", "femur")])
def test_the_authors_own_creatures_can_be_built(base, card):
    match = duel([base], hand=[card], deck=EVERY_CARD)
    play(match, Play(card, 1))
    assert shapes(match) == [sorted([base, card])]


def test_no_card_id_appears_in_python():
    folders = (Path(package.__file__).parent for package in (kostlivec.rules, kostlivec.tui))
    for path in (path for folder in folders for path in folder.rglob("*.py")):
        nodes = ast.walk(ast.parse(path.read_text("utf-8")))
        strings = {node.value for node in nodes if isinstance(node, ast.Constant) and isinstance(node.value, str)}
        assert not strings & CARDS.keys(), path


def one_with(labels):
    return next(card for card in CARDS.values() if not card.labels.isdisjoint(labels))


@pytest.mark.parametrize(("card", "effect"), [case for case in EFFECTS if case.values[1].when == "always"])
def test_each_standing_property_changes_its_figure(card, effect):
    helpers = [Part(n, one_with(labels)) for n, labels in enumerate((effect.needs, effect.per), 2) if labels]
    others = (*helpers, Part(9, plain_deck().cards["leg"]), Part(10, CARDS["elephant-leg"]))
    plain = type(card)(**{f: getattr(card, f) for f in card.__struct_fields__} | {"effects": ()})
    with_it, without = (assemble((Part(1, one), *others)).figures for one in (card, plain))
    stat = "front" if effect.stat == "defence" else effect.stat
    assert (getattr(with_it, stat) - getattr(without, stat)) * effect.amount > 0


@pytest.mark.parametrize(("card", "effect"), [case for case in EFFECTS if case.values[1].when != "always"])
def test_each_other_effect_happens_at_its_moment(card, effect):
    """Red holds the card, and is behind or ahead as it asks. Blue has something for every spell to aim at."""
    body = ("trunk", "head", "paw", "leg")
    host = next((n for n, name in enumerate(body) if card.fits_on(plain_deck().cards[name])), 0)
    dressed = (*body[:host], (body[host], card.id), *body[host + 1 :]) if host else (*body, card.id)
    is_out = effect.when in ("lost", "turn", "hit")
    red = [("trunk", ("trunk", card.id), *body[1:]) if card.is_bone else dressed] if is_out else [body, "rod"]
    red += ["rod", "rod"]
    blue = [("trunk", ("paw", "club"), "head", "lizard-tail", "paw")]
    ahead = effect.standing == "ahead"
    match = duel(red, blue, [card.id], ["tonic", "sword"], deck=EVERY_CARD, lives=(40 if ahead else 20, 30))
    free_paw = match.state.next_part - 1
    moment = card.cast[0] if card.cast else effect.when

    def act(*moves):
        for move in moves:
            play(match, move)
            while match.state.phase in ("react", "answer", "exchange") and moment not in ("part-played", "spell-cast"):
                play(match, PASS)

    def use_card():
        moves = GAME.legal_moves(match.state)
        act(next(move for move in moves if isinstance(move, Play | Cast) and move.card == card.id))

    if moment in ("lost", "attacked", "turn"):
        act(PASS, PASS if moment == "turn" else Strike("face"))
    elif moment in ("part-played", "spell-cast"):
        act(PASS, PASS, Play("sword", free_paw) if moment == "part-played" else Cast("tonic"))
    if moment == "lost":
        own = match.state.sides[0].skeletons[0].parts
        act(PayPart(next(part.id for part in own if part.card.id == card.id)))
    elif moment == "hit":
        act(Strike("face"), PAY_LIVES)
    elif moment != "turn":
        use_card()
    if match.state.phase == "answer":
        play(match, PASS)
    if effect.do == "join":
        assert any(isinstance(move, Link) for move in GAME.legal_moves(match.state))
    else:
        own = [event for event in match.log() if isinstance(event, EVENTS[effect.do]) and event.source == card]
        assert own
        if effect.do in ("heal", "hurt"):
            change = effect.amount if effect.do == "heal" else -effect.amount
            assert (int(effect.target != "you"), change) in [(event.seat, event.change) for event in own]


def test_a_saved_card_is_not_changed_by_a_newer_picture_but_is_by_a_players_own():
    saved = replace(CARDS["spine"], picture="-o-", small_picture="", nickname=Text())
    variants = (saved, replace(saved, restyled=True), replace(saved, weight=9))
    assert [origin(card) for card in variants] == ["stock", "changed", "changed"]
