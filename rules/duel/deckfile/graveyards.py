"""A graveyard file: the cards that both players of a draft begin with, and the packets that they dig for."""

from collections import Counter
from contextlib import suppress
from functools import cache
from importlib.resources import files

from kostlivec.rules.duel.cards import Deck, Entry, Text
from kostlivec.rules.duel.deckfile.cards import read_cards
from kostlivec.rules.duel.deckfile.catalogue import Catalogue
from kostlivec.rules.duel.deckfile.fields import DECK_FIELDS, Field, Fields
from kostlivec.rules.duel.deckfile.nodes import Node, Pairs
from kostlivec.rules.duel.deckfile.problems import GivenUp, Problem, Source
from kostlivec.rules.duel.deckfile.reading import Include, Reading
from kostlivec.rules.duel.deckfile.stock import BrokenStock, catalogue
from kostlivec.rules.duel.deckfile.values import Found, read_fields, read_pairs, read_value, read_word
from kostlivec.rules.duel.graveyard import BASICS, FEWEST_PACKETS, MOST_PACKETS, PACKET_SIZE, Graveyard, Packet

GRAVEYARD_FIELDS = Fields(
    *(DECK_FIELDS[name] for name in ("format", "name", "include", "cards")),
    Field("basics", "cards"),
    Field("packets", "cards"),
)
PACKET_FIELDS = Fields(
    Field("name", "text", most=40),
    Field("epitaph", "text", most=200),
    Field("worth", "number", least=-50, most=50),
    DECK_FIELDS["cards"],
)

Draft = tuple[Deck, Graveyard]
"""The deck that each player begins with, and where they dig."""


@cache
def stock_draft() -> Draft:
    draft, problems = load_graveyard((files("kostlivec.decks") / "graveyard.yaml").read_bytes(), "graveyard.yaml")
    if not draft:
        raise BrokenStock(problems)
    return draft


def load_graveyard(data: bytes, file: str, include: Include | None = None) -> tuple[Draft | None, tuple[Problem, ...]]:
    """The draft is None if any problem is an error."""
    reading = Reading(catalogue(), include)
    draft = None
    with suppress(GivenUp):
        read = reading.read(data, file, GRAVEYARD_FIELDS)
        draft = _read_draft(read.found, reading.known, read.source)
    return None if reading.report.errors else draft, reading.report.problems()


def _read_draft(found: Found, known: Catalogue, source: Source) -> Draft:
    if "basics" not in found or not isinstance(node := found.get("packets"), Pairs):
        raise source.give_up(found.lines.get("packets", 1), "not-a-graveyard")
    listed = list(read_pairs(node, source))
    if not FEWEST_PACKETS <= len(listed) <= MOST_PACKETS:
        limits = {"least": FEWEST_PACKETS, "most": MOST_PACKETS}
        raise source.give_up(found.lines["packets"], "packet-count", size=len(listed), **limits)
    basics = _entries(found["basics"], found.lines["basics"], "basics", BASICS, known, source)
    if not source.report.errors and not any(entry.card.is_head for entry in basics):
        source.error(found.lines["basics"], "no-head")
    packets, lines = [], dict[str, int]()
    for key, value, _ in listed:
        if (packet_id := read_word("packets", key, source)) is None:
            continue
        if packet_id in lines:
            source.error(key.line, "field-twice", field=packet_id, first=lines[packet_id])
        elif isinstance(value, Pairs):
            packets.append(_read_packet(packet_id, key.line, value, known, source))
        else:
            source.error(key.line, "wants-fields", field=packet_id)
        lines.setdefault(packet_id, key.line)
    name = read_value(GRAVEYARD_FIELDS["name"], found["name"], source) if "name" in found else None
    return Deck(name or stock_draft()[0].name, basics), Graveyard(tuple(packets))


def _read_packet(packet_id: str, line: int, node: Pairs, known: Catalogue, source: Source) -> Packet:
    found = read_fields(node, PACKET_FIELDS, source)
    name, epitaph, worth = (
        read_value(PACKET_FIELDS[field], found[field], source) if field in found else None
        for field in ("name", "epitaph", "worth")
    )
    entries = _entries(found.get("cards", Pairs(line, [])), line, packet_id, PACKET_SIZE, known, source)
    return Packet(packet_id, name or Text(packet_id), entries, epitaph or Text(), worth or 0)


def _entries(node: Node, line: int, name: str, size: int, known: Catalogue, source: Source) -> tuple[Entry, ...]:
    """Only counts: two packets may end up in one deck, so they cannot disagree about a card."""
    errors, counts = source.report.errors, Counter[str]()
    for card_id, entry in read_cards(node, known, source).items():
        if entry.has_fields:
            source.error(entry.line, "card-in-packet", card=card_id)
        counts[card_id] = (entry.count or 0) + sum(count for _, _, count in entry.repeats)
    if source.report.errors == errors and counts.total() != size:
        source.error(line, "packet-size", name=name, size=counts.total(), wanted=size)
    return tuple(
        Entry(card, count) for card_id, count in counts.items() if count and (card := known.cards.get(card_id))
    )
