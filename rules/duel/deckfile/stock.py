"""The cards and decks that come with the game, and how another deck differs from them."""

from collections.abc import Iterable, Mapping
from contextlib import suppress
from functools import cache
from importlib.resources import files
from importlib.resources.abc import Traversable
from types import MappingProxyType
from typing import Literal

from kostlivec.rules.duel.cards import Card, Deck
from kostlivec.rules.duel.deckfile.decks import read_deck
from kostlivec.rules.duel.deckfile.fields import DECK_FIELDS
from kostlivec.rules.duel.deckfile.problems import GivenUp, Problem
from kostlivec.rules.duel.deckfile.reading import Reading
from kostlivec.rules.game import Reason, reason

FAIR_SIZE = 40
FAIR_COPIES = 4
FIRST_DECK = "starter"

Origin = Literal["stock", "changed", "new"]


class BrokenStock(Exception):
    """A file that comes with the game has an error."""


@cache
def stock_cards() -> Mapping[str, Card]:
    reading = Reading({}, None)
    for name in ("cards.yaml", "pictures.yaml"):
        if (file := files("kostlivec.decks") / name).is_file():
            with suppress(GivenUp):
                reading.read(file.read_bytes(), f"decks/{name}", DECK_FIELDS)
    _raise_errors(reading.report.problems())
    return MappingProxyType({card_id: card for card_id, card in reading.known.items() if card})


def stock_files() -> dict[str, Traversable]:
    """By name, with the deck for a first game in front."""
    found = (file for file in (files("kostlivec.decks") / "stock").iterdir() if file.name.endswith(".yaml"))
    named = {file.name.removesuffix(".yaml"): file for file in found}
    return {name: named[name] for name in sorted(named, key=lambda name: (name != FIRST_DECK, name))}


@cache
def stock_decks() -> Mapping[str, Deck]:
    decks = {}
    for name, file in stock_files().items():
        loaded = read_deck(file.read_bytes(), f"decks/stock/{file.name}", stock_cards(), None)
        _raise_errors(loaded.problems)
        assert loaded.deck
        decks[name] = loaded.deck
    return MappingProxyType(decks)


def _raise_errors(problems: Iterable[Problem]) -> None:
    if errors := [f"{p.file}:{p.line}: {p.code} {p.params}" for p in problems if p.severity == "error"]:
        raise BrokenStock("\n".join(errors))


def origin(card: Card) -> Origin:
    if card.id not in stock_cards():
        return "new"
    return "stock" if card == stock_cards()[card.id] else "changed"


def unfairness(deck: Deck) -> Reason | None:
    """The first thing that keeps a deck from being fair: 40 unchanged stock cards, at most four of each."""
    for entry in deck.entries:
        if (kind := origin(entry.card)) != "stock":
            return reason(f"{kind}-card", card=entry.card.name)
    for entry in deck.entries:
        if (count := deck.card_ids.count(entry.card.id)) > FAIR_COPIES:
            return reason("too-many-copies", card=entry.card.name, count=count, most=FAIR_COPIES)
    if len(deck.card_ids) != FAIR_SIZE:
        return reason("unfair-size", size=len(deck.card_ids), wanted=FAIR_SIZE)
    return None
