"""The rules, cards and waiting seats of version 0.1.0 stay as they were."""

import json
import shutil
from collections import Counter
from itertools import pairwise
from pathlib import Path

import asyncssh
import msgspec
import pytest
from msgspec.structs import replace

from kostlivec.rules.dice import moves as dice_moves
from kostlivec.rules.duel.cards import Card, Text
from kostlivec.rules.duel.deckfile.stock import stock_cards, stock_decks
from kostlivec.rules.game import Refused
from kostlivec.tui.play.workers import Workers
from kostlivec.tui.ssh.hall.hall import Hall
from kostlivec.tui.ssh.hall.limits import Limits
from kostlivec.tui.store.store import Store
from support.corpus import EVENT_FIELDS, digest, recorded_games, replay

FORMATS = Path(__file__).with_name("formats")
PRINTED = json.loads((FORMATS / "printed-cards-1.json").read_text())

MOVES = {
    "dice": "lot roll call keep aim spare total hits concede",
    "duel": "lot shuffle play swap link cast attack pay-lives pay-part put-under pass concede",
}
HOUSE_RULES = {"dice": "next-target hot-dice", "duel": "fair-opening split-damage pooled"}
TRIGGERS = "cast always played lost turn hit"
STATS = "weight attack defence front back legs carries jumps pierce"
TARGETS = {
    "heal": "you opponent",
    "hurt": "you opponent",
    "boost": "this-skeleton own-skeleton enemy-skeleton",
    "block": "you",
    "destroy": "enemy-part own-part played-part",
    "bury": "enemy-part own-part played-part",
    "counter": "opponent",
    "join": "own-part",
    "more-heavy": "you",
    "more-light": "you",
}


@pytest.fixture(scope="module")
def matches():
    return [replay(record) for record in recorded_games()]


def test_every_game_replays_as_it_was_played(matches):
    assert len(matches) >= 200
    assert [digest(match) for match in matches] == [record["digest"] for record in recorded_games()]


def test_the_games_hold_every_move_and_house_rule():
    for game in MOVES:
        records = [record for record in recorded_games() if record["game"] == game]
        assert {move["move"] for record in records for move in record["moves"]} == set(MOVES[game].split())
        assert {rule for record in records for rule in record["setup"]["house"]} == set(HOUSE_RULES[game].split())


def test_the_games_hold_every_event_attack_and_ending(matches):
    events = [event for match in matches for event in match.log()]
    assert {type(event).__name__ for event in events} >= set(EVENT_FIELDS)
    assert {event.kind for event in events if type(event).__name__ == "Paid"} == {"jump", "face", "rear"}
    endings = {(m.game.name, m.outcome.cause, m.outcome.winner is not None) for m in matches if m.outcome}
    assert endings >= {
        *((game, cause, True) for game in MOVES for cause in ("lives", "conceded")),
        *(("duel", cause, is_won) for cause in ("lives", "stalemate") for is_won in (True, False)),
        ("duel", "round-limit", True),
    }


def effects_at_work(match):
    """Those of cards with a single effect, since an event names the card alone."""
    for event, following in pairwise(match.log()):
        kind, source = type(event).__name__, getattr(event, "source", None)
        if source and len(source.effects) == 1:
            yield source.effects[0]
        elif kind == "Played":
            yield from (effect for effect in event.card.effects if effect.when == "always")
        elif kind == "SpellCast" and type(following).__name__ == "Linked":
            yield from (effect for effect in event.card.effects if effect.do == "join")


def test_the_games_hold_every_effect(matches):
    effects = {effect for match in matches for effect in effects_at_work(match)}
    assert {effect.when for effect in effects} == set(TRIGGERS.split())
    assert {(effect.do, effect.target) for effect in effects} == {
        (action, target) for action, targets in TARGETS.items() for target in targets.split()
    }
    for is_standing in (True, False):
        assert {effect.stat for effect in effects if (effect.when == "always") == is_standing} >= set(STATS.split())
    assert {effect.standing for effect in effects} == {None, "behind", "ahead"}
    for condition in ("match", "needs", "unless", "per"):
        assert any(getattr(effect, condition) for effect in effects)


def plays_the_same(record):
    try:
        return digest(replay(record)) == record["digest"]
    except Refused:
        return False


def test_a_changed_rule_of_the_dice_is_noticed(monkeypatch):
    monkeypatch.setitem(dice_moves.AIMS, "low", 11)
    assert not all(map(plays_the_same, recorded_games()))


def test_a_changed_rule_of_the_duel_is_noticed(monkeypatch):
    monkeypatch.setattr(Card, "is_leg", False)
    assert not all(map(plays_the_same, recorded_games()))


@pytest.mark.parametrize("figure", ["weight", "attack", "defence", "side_defence", "carries", "jumps"])
def test_a_figure_that_stops_counting_is_noticed(figure):
    def without_it(record):
        record = json.loads(json.dumps(record))
        for deck in record["setup"]["decks"]:
            for entry in deck["entries"]:
                entry["card"].pop(figure, None)
        return record

    assert not all(plays_the_same(without_it(record)) for record in recorded_games() if record["game"] == "duel")


def test_printed_cards_keep_their_rules():
    assert len(PRINTED["cards"]) == 61
    for card_id, rules in PRINTED["cards"].items():
        card = stock_cards()[card_id]
        printed = msgspec.convert({"id": card_id, "name": {}, **rules}, Card)
        assert replace(card, name=Text(), text=Text(), nickname=Text(), picture="") == printed


@pytest.mark.parametrize("name", ["starter", "jumper", "runner", "turtle"])
def test_printed_decks_keep_their_cards(name):
    assert Counter(stock_decks()[name].card_ids) == PRINTED["decks"][name]


@pytest.mark.parametrize("seat", [0, 1], ids=["by code", "by key"])
async def test_a_hosted_seat_still_waits(tmp_path, seat):
    key = asyncssh.read_public_key(FORMATS / "hosted-1.pub")
    with Store(Path(shutil.copy(FORMATS / "hosted-1.sqlite3", tmp_path))) as store:
        hall = Hall(store, Workers(0), Limits(), "invite")
        by_code = hall.door.newcomer("anyone", "", None)
        hall.door.by_password(by_code, "abcde-fghjk")
        by_key, other = (
            hall.door.by_key(login, "", key.get_fingerprint(), is_listed=True) for login in ("Blue", "Red")
        )
        member = (by_code, by_key)[seat].member
        assert hall.has_waiting_game(member) and not other.member
        assert [digest(store.load(game).match) for game in (1, 2)] == ["440540b146cd014c", "8959518b4c509581"]
        assert [(await hall.wake(game, member)).seat_of(member) for game in (1, 2)] == [seat, seat]
        hall.close()
