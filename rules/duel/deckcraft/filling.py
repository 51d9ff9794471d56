"""Filling a deck up to a fair one's size, after the manner of the stock deck that it is most like."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from math import sqrt
from random import Random

from kostlivec.rules.duel.cards import Card, Deck, Entry
from kostlivec.rules.duel.deckfile.stock import FAIR_COPIES, FAIR_SIZE, stock_cards, stock_decks

_BONES_FOR_GEAR = 3
"""For an accessory or item to find its bone in most games."""


def role(card: Card) -> str:
    """What a deck needs enough of."""
    if not card.is_bone:
        return "spell" if card.kind == "spell" else "gear"
    return "head" if card.is_head else "leg" if card.is_leg else "hand" if card.is_hand else "frame"


def filling(entries: Sequence[Entry], rng: Random) -> tuple[Deck, list[Entry]]:
    """The stock deck that served as a model, and the stock cards to add. Nothing goes past four copies."""
    have = [entry.card for entry in entries for _ in range(entry.count)]
    model = max(rng.sample(list(stock_decks().values()), len(stock_decks())), key=lambda deck: _likeness(have, deck))
    own = {card.id for card in have if stock_cards().get(card.id) != card}
    added: Counter[str] = Counter()
    while len(have) < FAIR_SIZE:
        counts = Counter(card.id for card in have)
        free = [card for card in stock_cards().values() if card.id not in own and counts[card.id] < FAIR_COPIES]
        have.append(card := _most_wanted(have, free, model))
        added[card.id] += 1
    return model, [Entry(stock_cards()[card], count) for card, count in added.items()]


def _traits(cards: Iterable[Card]) -> Counter[str]:
    """Each card counts for more than each of its tags."""
    return Counter(trait for card in cards for trait in (*[f"id {card.id}"] * 4, *card.tags, card.kind))


def _cards(deck: Deck) -> list[Card]:
    return [deck.cards[card] for card in deck.card_ids]


def _likeness(have: Sequence[Card], deck: Deck) -> float:
    ours, theirs = _traits(have), _traits(_cards(deck))
    return sum(count * theirs[trait] for trait, count in ours.items()) / sqrt(sum(n * n for n in theirs.values()))


def _most_wanted(have: Sequence[Card], free: Sequence[Card], model: Deck) -> Card:
    """A bone for gear that has too few, or else the model's card that is most missed in the role most missed."""
    cards = _cards(model)
    roles, copies = _missed(map(role, have), map(role, cards)), _missed((c.id for c in have), model.card_ids)
    for gear in dict.fromkeys(card for card in have if role(card) == "gear"):
        is_short = sum(bone.is_bone and gear.fits_on(bone) for bone in have) < _BONES_FOR_GEAR
        if is_short and (bones := [bone for bone in free if bone.is_bone and gear.fits_on(bone)]):
            free = bones
            break
    return max(free, key=lambda card: (card.id in copies, roles.get(role(card), 0), copies.get(card.id, 0)))


def _missed(have: Iterable[str], wanted: Iterable[str]) -> Mapping[str, float]:
    """The share of each that is still missing, with the more plentiful first among equals."""
    counts = Counter(have)
    return {name: 1 - (counts[name] + 0.5) / count for name, count in Counter(wanted).items()}
