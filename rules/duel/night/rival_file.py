"""A rival from a file: a deck's file with a person and their twists added."""

from contextlib import suppress
from functools import cache
from importlib.resources import files
from importlib.resources.abc import Traversable
from typing import Literal

from kostlivec.rules.duel.cards import Banter, Deck, Entry, Persona, Text
from kostlivec.rules.duel.deckfile.catalogue import Catalogue
from kostlivec.rules.duel.deckfile.decks import check_deck
from kostlivec.rules.duel.deckfile.fields import SIDES
from kostlivec.rules.duel.deckfile.nodes import Node
from kostlivec.rules.duel.deckfile.problems import GivenUp, Problem, Source
from kostlivec.rules.duel.deckfile.reading import File, Include, Reading
from kostlivec.rules.duel.deckfile.stock import catalogue, raise_errors
from kostlivec.rules.duel.deckfile.values import Found, read_value
from kostlivec.rules.duel.night.fields import (
    BANTER_FIELDS,
    MOST_ADDED,
    MOST_DECK,
    RIVAL_FIELDS,
    SEATS,
    TWIST_FIELDS,
    entries_of,
    fields_of,
    finds_of,
    value_of,
)
from kostlivec.rules.duel.night.rivals import PLAYER, RIVAL, Rival, Twist
from kostlivec.rules.duel.position import read_position
from kostlivec.rules.duel.setting_up import owned_cards


def load_rival(
    data: bytes | str, file: str, include: Include | None = None
) -> tuple[Rival | None, tuple[Problem, ...]]:
    """The rival is None if any problem is an error."""
    reading, rival = Reading(catalogue(), include), None
    with suppress(GivenUp):
        rival = _rival(reading.read(data, file, RIVAL_FIELDS), reading)
    return None if reading.report.errors else rival, reading.report.problems()


def stock_rival_files() -> dict[str, Traversable]:
    folder = sorted((files("kostlivec.decks") / "rivals").iterdir(), key=lambda file: file.name)
    return {file.name.removesuffix(".yaml"): file for file in folder if file.name.endswith(".yaml")}


@cache
def stock_rival(name: str) -> Rival:
    file = stock_rival_files()[name]
    rival, problems = load_rival(file.read_text("utf-8"), file.name)
    raise_errors(problems)
    assert rival
    return rival


def deck_entries(file: File, reading: Reading) -> tuple[Entry, ...]:
    """Of a rival's deck or a poor one, checked as any deck's are."""
    check_deck(file, reading, MOST_DECK)
    return tuple(Entry(each.card, each.count) for each in file.listed.values() if each.card and each.count)


def _rival(file: File, reading: Reading) -> Rival:
    found, source = file.found, file.source
    name, title, deck_name, description = (
        value_of(found, RIVAL_FIELDS, field, source, Text()) for field in ("name", "title", "deck_name", "description")
    )
    if name == Text() and not reading.report.errors:
        source.error(found.lines.get("name", 1), "missing-field", field="name")
    persona = Persona(
        name,
        title,
        value_of(found, RIVAL_FIELDS, "portrait", source, ""),
        value_of(found, RIVAL_FIELDS, "colour", source, "blue"),
        _banter(found["banter"], source) if "banter" in found else Banter(),
    )
    deck = Deck(name if deck_name == Text() else deck_name, deck_entries(file, reading), description, persona)
    trophies = finds_of(found, "trophies", reading.known, source)
    twists = [_twist(node, reading.known, source) for node in entries_of(found, "twists", source)]
    return Rival(deck, value_of(found, RIVAL_FIELDS, "bot", source, "normal"), (*twists,) or (Twist(),), (*trophies,))


def _banter(node: Node, source: Source) -> Banter:
    found = fields_of(node, "banter", BANTER_FIELDS, source)
    said = {
        kind: [read_value(BANTER_FIELDS[kind], n, source) for n in entries_of(found, kind, source)] for kind in found
    }
    return Banter(**{kind: tuple(line for line in lines if line != Text()) for kind, lines in said.items()})


def _twist(node: Node, known: Catalogue, source: Source) -> Twist:
    found, sides = fields_of(node, "twists", TWIST_FIELDS, source), Found()
    for seat, side in zip(SEATS, SIDES, strict=True):
        if seat in found:
            sides[side], sides.lines[side] = found[seat], found.lines[seat]
    name, text = (value_of(found, TWIST_FIELDS, field, source, Text()) for field in ("name", "text"))
    house, first = value_of(found, TWIST_FIELDS, "house", source, ()), value_of(found, TWIST_FIELDS, "first", source)
    if not (position := read_position(sides, known, source)):
        return Twist()
    if any(owned_cards(position.start, seat, position.cards).total() > MOST_ADDED for seat in (PLAYER, RIVAL)):
        source.error(node.line, "too-many-parts", limit=MOST_ADDED)
    begins: Literal[0, 1] | None = None if not first else PLAYER if first == SEATS[PLAYER] else RIVAL
    return Twist(name, text, house, begins, position.start, tuple(position.cards.values()))
