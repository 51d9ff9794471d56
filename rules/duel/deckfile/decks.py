"""A deck from a file, given the cards that it may name."""

import os

from msgspec import Struct

from kostlivec.rules.duel.cards import MAX_DECK, MIN_DECK, Card, Deck, Entry, Text
from kostlivec.rules.duel.deckfile.advice import advise
from kostlivec.rules.duel.deckfile.catalogue import Catalogue
from kostlivec.rules.duel.deckfile.decoding import first_control
from kostlivec.rules.duel.deckfile.fields import DECK_FIELDS
from kostlivec.rules.duel.deckfile.problems import GivenUp, Problem
from kostlivec.rules.duel.deckfile.reading import File, Include, Reading
from kostlivec.rules.duel.deckfile.values import read_value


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
    name: Text = Text()
    description: Text = Text()
    entries: tuple[Entry, ...] = ()
    """The sound cards, also of a deck that cannot be played."""
    known: tuple[Card, ...] = ()
    """The cards of the sets that it includes."""
    is_set: bool = False
    """It defines cards for other files, and gives none a count."""
    is_list: bool = False
    """It has lines such as `4x Spine`."""

    @property
    def size(self) -> int:
        return sum(entry.count for entry in self.entries)

    @property
    def cards(self) -> tuple[Card, ...]:
        return (*(entry.card for entry in self.entries), *self.spare)

    @property
    def faults(self) -> tuple[Problem, ...]:
        """The problems other than its number of cards."""
        return tuple(problem for problem in self.problems if problem.code not in ("deck-size", "no-cards"))

    @property
    def is_editable(self) -> bool:
        return all(problem.severity != "error" for problem in self.faults)


class Parsed(Struct):
    """`file` is None if it could not be read to its end."""

    loaded: Loaded
    file: File | None
    known: Catalogue


def read_deck(data: bytes | str, name: str, known: Catalogue, include: Include | None) -> Loaded:
    return parse_deck(data, name, known, include).loaded


def parse_deck(data: bytes | str, name: str, known: Catalogue, include: Include | None) -> Parsed:
    reading = Reading(known, include)
    try:
        file = reading.read(data, name, DECK_FIELDS)
        title, description = text_of(file, "name"), text_of(file, "description")
        check_deck(file, reading)
    except GivenUp:
        failed = Loaded(None, reading.report.problems(), name, included=tuple(reading.included), name=_name_of(name))
        return Parsed(failed, None, known)
    title = title if title != Text() else _name_of(name)
    listed = file.listed.values()
    entries = tuple(Entry(e.card, e.count) for e in listed if e.card and e.count and e.count <= MAX_DECK)
    loaded = Loaded(
        None if reading.report.errors else Deck(title, entries, description),
        reading.report.problems(),
        name,
        lines={card_id: entry.line for card_id, entry in file.listed.items()},
        spare=tuple(entry.card for entry in listed if entry.card and entry.count == 0),
        included=tuple(reading.included),
        name=title,
        description=description,
        entries=entries,
        known=tuple(card for key in reading.written if key not in file.listed and (card := known.cards[key])),
        is_set=_is_set(file),
        is_list=bool(file.mentions),
    )
    return Parsed(loaded, file, known)


def _is_set(file: File) -> bool:
    listed = file.listed.values()
    return bool(listed) and all(entry.has_fields and not (entry.has_count and entry.count) for entry in listed)


def check_deck(file: File, reading: Reading, most: int = MAX_DECK) -> None:
    source, listed = file.source, file.listed.values()
    cards_line = file.found.lines.get("cards", file.mentions[0].line if file.mentions else 1)
    size = sum(entry.count or 0 for entry in listed)
    counted = all(entry.count is not None for entry in listed) and not (file.mentions and reading.report.errors)
    if not listed:
        if not reading.report.errors:
            source.error(cards_line, "no-cards")
    elif size > most or (size < MIN_DECK and counted):
        source.error(cards_line, "deck-size", size=size, least=MIN_DECK, most=most)
    used = [(entry.card, entry.line) for entry in listed if entry.card and entry.count]
    # Advice about a part of a deck would mislead.
    if used and counted and size <= most and all(entry.card for entry in listed):
        advise(used, reading, cards_line, source)


def text_of(file: File, field: str) -> Text:
    found = file.found
    return (read_value(DECK_FIELDS[field], found[field], file.source) if field in found else None) or Text()


def _name_of(file: str) -> Text:
    stem = os.path.splitext(os.path.basename(file))[0][: DECK_FIELDS["name"].most]
    return Text("".join("?" if first_control(character) else character for character in stem) or "?")
