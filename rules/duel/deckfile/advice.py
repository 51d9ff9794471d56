"""Warnings about a deck that is legal but hopeless, and its odds."""

from math import comb

from kostlivec.rules.duel.cards import Card, Deck
from kostlivec.rules.duel.deckfile.fields import KINDS
from kostlivec.rules.duel.deckfile.problems import Source
from kostlivec.rules.duel.deckfile.reading import Reading
from kostlivec.rules.duel.deckfile.values import suggest

FIRST_HAND = 8


def chance_of_a_head(deck: Deck) -> float:
    """That the first hand holds at least one."""
    size = len(deck.card_ids)
    heads = sum(entry.count for entry in deck.entries if entry.card.is_head)
    return 1 - comb(size - heads, FIRST_HAND) / comb(size, FIRST_HAND)


def advise(cards: list[tuple[Card, int]], reading: Reading, cards_line: int, source: Source) -> None:
    """`cards` are those with a copy in the deck, each with its line. A card's own slip is shown where it is written."""
    bones = [card for card, _ in cards if card.is_bone]
    if not any(bone.is_head for bone in bones):
        source.warn(cards_line, "no-head")
    if not any(bone.is_hand for bone in bones):
        for card, line in cards:
            if card.kind == "item":
                source.warn(line, "no-hand", card=card.id)
    bone_labels = {label for bone in bones for label in bone.labels}
    all_labels = {"bone", *KINDS}.union(*((card.id, *card.tags) for card in reading.known.cards.values() if card))
    for card, line in cards:
        if card.kind == "accessory" and card.played_on == "own" and bone_labels.isdisjoint(card.attaches_to):
            meant = suggest(card.attaches_to[0], bone_labels, source) if card.attaches_to else ""
            source.warn(line, "fits-nothing", card=card.id, wanted=card.attaches_to[:6], meant=meant)
        if card.id not in reading.written:
            continue
        author, start = reading.written[card.id]
        for effect in card.effects:
            for label in effect.labels:
                if label not in all_labels and not source.report.is_full:
                    meant = suggest(label, all_labels, source)
                    author.warn(author.line_with(label, start), "unknown-label", label=label, meant=meant)
