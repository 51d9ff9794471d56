from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kostlivec.rules.duel.cards import Deck, Entry, Text
from kostlivec.rules.duel.deckcraft.deals import Deal
from kostlivec.rules.duel.deckcraft.filling import filling
from kostlivec.rules.duel.deckcraft.weighing import difference, try_deck, weigh
from kostlivec.rules.duel.deckfile.stock import stock_cards, stock_decks, unfairness
from support.deckfiles import load

STARTER = stock_decks()["starter"]
PLAIN = "cards:\n  spine: 8\n  skull: 8\n  hen-leg: 8\n  ribcage: 4\n"
PLANTED = load(
    PLAIN
    + """
  axe: {count: 3, kind: fragile, joints: 2, attack: 9}
  dud: {count: 3, kind: accessory, attaches_to: [wing]}
  ribbon: {count: 2, kind: accessory, attaches_to: [bone], effects: [{do: boost, stat: attack, needs: [wing]}]}
  charm:
    count: 4
    like: skull
    effects: [{do: boost, stat: attack, needs: [wing]}, {when: played, do: heal}, {when: lost, do: hurt, needs: [wing]}]
"""
).deck


def test_weighing_singles_out_a_strong_card_a_dead_one_and_idle_effects():
    weights = weigh(PLANTED, [STARTER], 1, range(60))
    worths = weights.worths(PLANTED)
    verdicts = {each.card.id: each.verdict for each in worths if each.verdict}
    assert verdicts == {"axe": "strong", "dud": "dead", "ribbon": "dead"}
    assert worths[0].card.id == "axe" and worths[0].worth.low > 0.2 and worths[0].played > 0.6
    idle = [(each.effect.do, each.games > 20) for each in weights.idle_effects(PLANTED) if each.card.id == "charm"]
    assert idle == [("boost", True), ("hurt", True)]


def test_batches_add_up_to_the_same_in_any_order():
    whole = weigh(PLANTED, [STARTER], 2, range(4))
    parts = weigh(PLANTED, [STARTER], 2, [2, 3]) + weigh(PLANTED, [STARTER], 2, [0, 1])
    assert (parts.worths(PLANTED), parts.idle_effects(PLANTED)) == (whole.worths(PLANTED), whole.idle_effects(PLANTED))


def test_a_deck_is_compared_with_an_earlier_one_on_the_same_deals():
    reordered = Deck(STARTER.name, STARTER.entries[::-1])
    same = try_deck(STARTER, reordered, [STARTER], 3, range(10))
    assert (same.only_now, same.only_earlier) == (0, 0)
    assert try_deck(PLANTED, load(PLAIN).deck, [STARTER], 3, range(30)).gain.low > 0


def test_cards_that_two_decks_share_come_in_the_same_order():
    deal = Deal(1, 1, STARTER)
    longer = deal.shuffled(0, ["extra", *STARTER.card_ids])
    assert tuple(card for card in longer if card != "extra") == deal.shuffled(0, STARTER.card_ids) != STARTER.card_ids


@pytest.mark.parametrize(("better", "worse"), [(0.3, 0.1), (0.03, 0.03), (0.1, 0)])
def test_the_interval_holds_the_truth_nineteen_times_in_twenty(better, worse):
    rng, held = Random(1), 0
    for _ in range(1000):
        deals = rng.choices("+-=", [better, worse, 1 - better - worse], k=50)
        found = difference(deals.count("+"), deals.count("-"), 50)
        held += found.low <= better - worse <= found.high
    assert held >= 935


@settings(max_examples=15)
@given(st.dictionaries(st.sampled_from(list(stock_cards())), st.integers(1, 4), max_size=7))
def test_filling_makes_a_fair_deck_with_heads(counts):
    _, added = filling([Entry(stock_cards()[card], count) for card, count in counts.items()], Random(1))
    for entry in added:
        counts[entry.card.id] = counts.get(entry.card.id, 0) + entry.count
    deck = Deck(Text(), tuple(Entry(stock_cards()[card], count) for card, count in counts.items()))
    assert not unfairness(deck) and sum(deck.cards[card].is_head for card in deck.card_ids) >= 2


def test_filling_follows_the_nearest_stock_deck_and_brings_hands_for_items():
    for deck in stock_decks().values():
        assert filling(deck.entries[::2], Random(1))[0] is deck
    _, added = filling([Entry(stock_cards()["club"], 4), Entry(stock_cards()["spine"], 33)], Random(1))
    assert sum(entry.count for entry in added if entry.card.is_hand) == 3
