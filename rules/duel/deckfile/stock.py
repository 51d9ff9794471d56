"""The cards and decks that come with the game, and how another deck differs from them."""

from collections.abc import Iterable, Mapping
from contextlib import suppress
from functools import cache
from importlib.resources import files
from importlib.resources.abc import Traversable
from types import MappingProxyType
from typing import Literal

from msgspec import Struct

from kostlivec.rules.duel.cards import Card, Deck, Text
from kostlivec.rules.duel.deckfile.catalogue import Catalogue, rules_of
from kostlivec.rules.duel.deckfile.decks import read_deck, text_of
from kostlivec.rules.duel.deckfile.fields import DECK_FIELDS
from kostlivec.rules.duel.deckfile.problems import GivenUp, Problem
from kostlivec.rules.duel.deckfile.reading import Reading
from kostlivec.rules.game import Reason, reason

FAIR_SIZE = 40
FAIR_COPIES = 4
BASE = "base"
EXPANSIONS = ("jumble",)
BASE_DECKS = ("starter", "jumper", "runner", "turtle")
FIRST_DECK = "starter"
"""What commands take when no deck is named."""
FIRST_GAME_DECK = "neighbours"
"""What a new player is offered."""

Origin = Literal["stock", "changed", "new"]


class BrokenStock(Exception):
    """A file that comes with the game has an error."""


class CardSet(Struct, frozen=True):
    name: Text
    card_ids: tuple[str, ...]


@cache
def _stock() -> tuple[Mapping[str, Card], Mapping[str, CardSet]]:
    """The base set is one file and an expansion a folder of them. The files of pictures only change cards."""
    root = files("kostlivec.decks")
    reading, sets = Reading(Catalogue({}), None), {}

    def read(file: Traversable) -> Text:
        with suppress(GivenUp):
            return text_of(reading.read(file.read_text("utf-8"), file.name, DECK_FIELDS), "name")
        return Text()

    for name in (BASE, *EXPANSIONS):
        before = len(reading.known.cards)
        titles = [read(file) for file in ([root / "cards.yaml"] if name == BASE else yaml_files(root / name))]
        if card_ids := tuple(reading.known.cards)[before:]:
            sets[name] = CardSet(next((title for title in titles if title != Text()), Text(name)), card_ids)
    for file in yaml_files(root):
        if file.name.startswith("pictures"):
            read(file)
    raise_errors(reading.report.problems())
    cards = {card_id: card for card_id, card in reading.known.cards.items() if card}
    return MappingProxyType(cards), MappingProxyType(sets)


def yaml_files(folder: Traversable) -> list[Traversable]:
    found = folder.iterdir() if folder.is_dir() else ()
    return sorted((file for file in found if file.name.endswith(".yaml")), key=lambda file: file.name)


def stock_cards() -> Mapping[str, Card]:
    return _stock()[0]


def stock_sets() -> Mapping[str, CardSet]:
    """From the oldest."""
    return _stock()[1]


def card_set(card_id: str) -> str:
    """The set of a stock card."""
    return next(name for name, one in stock_sets().items() if card_id in one.card_ids)


def newest_set(cards: Iterable[Card]) -> str:
    """A deck's set: the newest that it takes a card from."""
    sets = (card_set(card.id) for card in cards if origin(card) != "new")
    return max(sets, key=list(stock_sets()).index, default=BASE)


def catalogue() -> Catalogue:
    return Catalogue(stock_cards(), stock_cards().keys() - stock_sets()[BASE].card_ids)


def stock_files() -> dict[str, Traversable]:
    """By name: the deck for a first game, the rest of the expansions' decks, and the base ones from `starter`."""
    named = {file.name.removesuffix(".yaml"): file for file in yaml_files(files("kostlivec.decks") / "stock")}
    order = sorted(named, key=lambda name: (name != FIRST_GAME_DECK, name in BASE_DECKS, name != FIRST_DECK, name))
    return {name: named[name] for name in order}


@cache
def stock_decks() -> Mapping[str, Deck]:
    decks = {}
    for name, file in stock_files().items():
        loaded = read_deck(file.read_text("utf-8"), file.name, catalogue(), None)
        raise_errors(loaded.problems)
        assert loaded.deck
        decks[name] = loaded.deck
    return MappingProxyType(decks)


def raise_errors(problems: Iterable[Problem]) -> None:
    if errors := [f"{p.file}:{p.line}: {p.code} {p.params}" for p in problems if p.severity == "error"]:
        raise BrokenStock("\n".join(errors))


def origin(card: Card) -> Origin:
    """The words and pictures that a saved game's card had in an older version do not make it changed."""
    if (stock := stock_cards().get(card.id)) is None:
        return "new"
    if card == stock or (not card.restyled and rules_of(card) == rules_of(stock)):
        return "stock"
    is_namesake = card_set(card.id) != BASE and card.name != stock.name and not card.restyled
    return "new" if is_namesake else "changed"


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
