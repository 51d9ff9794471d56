"""A deck from a file, given the cards that it may name."""

import os
from contextlib import suppress

from msgspec import Struct

from kostlivec.rules.duel.cards import MAX_DECK, MIN_DECK, Card, Deck, Entry, Text
from kostlivec.rules.duel.deckfile.advice import advise
from kostlivec.rules.duel.deckfile.catalogue import Catalogue
from kostlivec.rules.duel.deckfile.decoding import first_control
from kostlivec.rules.duel.deckfile.fields import DECK_FIELDS
from kostlivec.rules.duel.deckfile.nodes import Pairs, is_empty
from kostlivec.rules.duel.deckfile.problems import GivenUp, Problem, Source
from kostlivec.rules.duel.deckfile.reading import Include, Reading
from kostlivec.rules.duel.deckfile.values import Found, read_value


class Loaded(Struct, frozen=True):
    """`deck` is None if any problem is an error."""

    deck: Deck | None
    problems: tuple[Problem, ...]
    file: str = ""
    lines: dict[str, int] = {}
    """Where each card is listed."""
    spare: tuple[Card, ...] = ()
    """The cards with a count of 0."""
    included: tuple[str, ...] = ()


def read_deck(data: bytes | str, file: str, known: Catalogue, include: Include | None) -> Loaded:
    reading = Reading(known, include)
    deck, lines, spare = None, {}, []
    with suppress(GivenUp):
        source, found, listed = reading.read(data, file, DECK_FIELDS)
        name, description = (text_of(found, field, source) for field in ("name", "description"))
        lines = {card_id: entry.line for card_id, entry in listed.items()}
        spare = [entry.card for entry in listed.values() if entry.card and entry.count == 0]
        cards_line = found.lines.get("cards", 1)
        size = sum(entry.count or 0 for entry in listed.values())
        counted = all(entry.count is not None for entry in listed.values())
        if "cards" not in found or is_empty(found["cards"]):
            if not reading.report.errors:
                source.error(cards_line, "wants-cards")
        elif size > MAX_DECK or (size < MIN_DECK and counted and isinstance(found["cards"], Pairs)):
            source.error(cards_line, "deck-size", size=size, least=MIN_DECK, most=MAX_DECK)
        used = [(entry.card, entry.line) for entry in listed.values() if entry.card and entry.count]
        # Advice about a part of a deck would mislead.
        if used and counted and size <= MAX_DECK and all(entry.card for entry in listed.values()):
            advise(used, reading, cards_line, source)
        if not reading.report.errors:
            entries = tuple(Entry(e.card, e.count) for e in listed.values() if e.card and e.count)
            deck = Deck(name if name != Text() else _name_of(file), entries, description)
    return Loaded(deck, reading.report.problems(), file, lines, tuple(spare), tuple(reading.included))


def text_of(found: Found, field: str, source: Source) -> Text:
    return (read_value(DECK_FIELDS[field], found[field], source) if field in found else None) or Text()


def _name_of(file: str) -> Text:
    stem = os.path.splitext(os.path.basename(file))[0][: DECK_FIELDS["name"].most]
    return Text("".join("?" if first_control(character) else character for character in stem) or "?")
