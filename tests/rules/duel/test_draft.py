from collections import Counter
from random import Random

import msgspec
import pytest
from msgspec.structs import replace

from kostlivec.rules.duel.deckfile.graveyards import load_graveyard, stock_draft
from kostlivec.rules.duel.events import Picked
from kostlivec.rules.duel.game import GAME
from kostlivec.rules.duel.graveyard import Graveyard
from kostlivec.rules.duel.moves import Pick, Unearth
from kostlivec.rules.duel.view import DuelSetup
from kostlivec.rules.game import BOT_LEVELS, BadSetup, IllegalMove
from kostlivec.rules.match import Match
from kostlivec.rules.simulate import play_out
from support.draft import draft_setup, drafted, graveyard_text


@pytest.mark.parametrize("seed", range(30))
def test_every_draft_gives_two_decks_of_40_with_what_was_picked(seed):
    match = drafted(seed)
    picks = [event for event in match.log() if isinstance(event, Picked)]
    assert len({event.packet.id for event in picks}) == 8
    for seat, deck in enumerate(match.state.setup.decks):
        entries = [*match.setup.decks[seat].entries, *(e for p in picks if p.seat == seat for e in p.packet.entries)]
        assert Counter(deck.card_ids) == Counter(entry.card.id for entry in entries for _ in range(entry.count))
        assert len(deck.card_ids) == 40 and len(match.state.hands[seat]) == 8
        assert sum(deck.cards[card].is_head for card in deck.card_ids) >= 4


@pytest.mark.parametrize("first", [0, 1, None])
def test_whoever_picks_first_plays_second(first):
    match = drafted(1, first)
    begins = match.turns[0][1]
    assert first in (begins, None)
    assert [event.seat == begins for event in match.log() if isinstance(event, Picked)] == [0, 1, 1, 0, 0, 1, 1, 0]


def test_only_an_open_packet_is_picked_and_none_comes_up_twice():
    one, *others = (packet.id for packet in stock_draft()[1].packets)
    match = Match(GAME, draft_setup(0), map(Unearth, [one, *others[:3]]))
    with pytest.raises(IllegalMove, match="no-such-packet"):
        match.push(Pick(others[3]))
    match.push(Pick(one))
    for gone in (one, others[0], "nonsense"):
        with pytest.raises(IllegalMove, match="no-such-packet"):
            match.push(Unearth(gone))


@pytest.mark.parametrize("level", BOT_LEVELS[:3])
def test_bots_draft_and_play_to_the_end(level):
    end, _, _ = play_out(GAME, GAME.start(draft_setup()), [GAME.bot(level)] * 2, Random(2))
    assert end.outcome and [len(deck.card_ids) for deck in end.setup.decks] == [40, 40]


def test_a_duel_without_a_draft_is_stored_as_before():
    setup = DuelSetup(players=("Red", "Blue"), lives=15, decks=draft_setup().decks)
    assert "graveyard" not in msgspec.to_builtins(setup)


def test_an_edited_graveyard_that_would_run_out_or_give_other_sizes_is_refused():
    setup, packets = draft_setup(), stock_draft()[1].packets
    for edited in (packets[:10], (packets[0],) * 12, (replace(packets[0], entries=()), *packets[1:])):
        with pytest.raises(BadSetup, match="unsound-graveyard"):
            GAME.start(replace(setup, graveyard=Graveyard(edited)))


def test_a_players_graveyard_has_cards_of_its_own_and_names_for_ids():
    text = graveyard_text("{cards: {Mammoth: 3, Lidská lebka: 4}}") + "cards:\n  big: {like: femur, name: Mammoth}\n"
    (_, graveyard), problems = load_graveyard(text.encode(), "mine.yaml")
    assert not problems
    assert [(entry.card.id, entry.count) for entry in graveyard.packets[0].entries] == [("big", 3), ("skull", 4)]


@pytest.mark.parametrize(
    ("text", "code", "line"),
    [
        (graveyard_text("{cards: {skull: 6}}"), "packet-size", 3),
        (graveyard_text("{name: Empty}"), "packet-size", 3),
        (graveyard_text("{cards: {skul: 7}}"), "unknown-card", 3),
        (graveyard_text("{cards: {skull: {count: 7, attack: 3}}}"), "card-in-packet", 3),
        (graveyard_text("{cards: [skull]}"), "cards-as-list", 3),
        (graveyard_text("7"), "wants-fields", 3),
        (graveyard_text().replace("p1:", "p0:"), "field-twice", 4),
        (graveyard_text(packets=10), "packet-count", 2),
        (graveyard_text(packets=101), "packet-count", 2),
        (graveyard_text().replace("skull: 6", "femur: 6"), "no-head", 1),
        (graveyard_text().replace("skull: 6", "skull: 7"), "packet-size", 1),
        ("cards: {spine: 8}", "not-a-graveyard", 1),
    ],
)
def test_a_faulty_graveyard_is_told_its_cause_and_line(text, code, line):
    draft, problems = load_graveyard(text.encode(), "mine.yaml")
    assert draft is None and [(problem.code, problem.line) for problem in problems] == [(code, line)]
