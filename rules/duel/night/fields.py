"""The fields and limits of a rival's file and a night's, and the readers that the two share."""

from typing import Any, get_args

from kostlivec.rules.duel.cards import Banter, Colour
from kostlivec.rules.duel.deckfile.cards import read_cards
from kostlivec.rules.duel.deckfile.catalogue import Catalogue
from kostlivec.rules.duel.deckfile.fields import DECK_FIELDS, Field, Fields
from kostlivec.rules.duel.deckfile.nodes import Items, Node, Pairs, is_empty
from kostlivec.rules.duel.deckfile.problems import Source
from kostlivec.rules.duel.deckfile.values import Found, read_fields, read_value
from kostlivec.rules.duel.game import GAME
from kostlivec.rules.duel.night.rivals import Find
from kostlivec.rules.game import BOT_LEVELS, MAX_LIVES, MAX_NAME

PORTRAIT_COLUMNS, PORTRAIT_LINES = 26, 10
MOST_LISTED = 20
"""Of twists, lines of one kind of banter, decks and rivals."""
MOST_FOUND = 10
"""Copies in one find."""
MOST_DECK, MOST_ADDED = 200, 40
"""Cards in a deck, and those that a twist adds to a side. With every find, a deck still stays within its limit."""

_SHARED = [DECK_FIELDS[name] for name in ("format", "include", "cards")]
_NAME = Field("name", "text", most=MAX_NAME)
_DESCRIPTION = Field("description", "text", most=160)
_HOUSE = Field("house", "choices", choices=GAME.house_rules)
SEATS = ("you", "rival")

RIVAL_FIELDS = Fields(
    *_SHARED,
    _NAME,
    Field("title", "text", most=60),
    Field("portrait", "picture", most=PORTRAIT_COLUMNS, lines=PORTRAIT_LINES, spellings=("picture",)),
    Field("colour", "choice", choices=get_args(Colour), spellings=("color",)),
    Field("bot", "choice", choices=BOT_LEVELS),
    Field("deck_name", "text", most=MAX_NAME),
    _DESCRIPTION,
    Field("banter", "parts"),
    Field("twists", "parts", spellings=("twist",)),
    Field("trophies", "cards", spellings=("trophy",)),
)
BANTER_FIELDS = Fields(*(Field(name, "text", most=120) for name in Banter.__struct_fields__))
TWIST_FIELDS = Fields(
    _NAME,
    Field("text", "text", most=160),
    _HOUSE,
    Field("first", "choice", choices=SEATS),
    *(Field(seat, "parts") for seat in SEATS),
)

PLAN_FIELDS = Fields(
    *_SHARED,
    _NAME,
    Field("lives", "number", least=1, most=MAX_LIVES),
    _HOUSE,
    Field("rivals", "parts"),
    Field("decks", "parts"),
    Field("finds", "cards"),
    Field("heirlooms", "cards"),
)
POOR_DECK_FIELDS = Fields(_NAME, _DESCRIPTION, DECK_FIELDS["cards"])


def value_of(found: Found, fields: Fields, name: str, source: Source, usual: Any = None) -> Any:
    return (read_value(fields[name], found[name], source) if name in found else None) or usual


def entries_of(found: Found, name: str, source: Source) -> list[Node]:
    """One entry needs no list around it."""
    node = found.get(name)
    entries: list[Node] = [] if node is None or is_empty(node) else node.items if isinstance(node, Items) else [node]
    if len(entries) > MOST_LISTED:
        raise source.give_up(found.lines[name], "list-too-long", field=name, limit=MOST_LISTED)
    return entries


def fields_of(node: Node, name: str, fields: Fields, source: Source) -> Found:
    if isinstance(node, Pairs):
        return read_fields(node, fields, source)
    source.error(node.line, "wants-these-fields", field=name, known=tuple(fields))
    return Found()


def finds_of(found: Found, name: str, known: Catalogue, source: Source, *, are_heirlooms: bool = False) -> list[Find]:
    """They are listed as the cards of a deck are."""
    finds, most = [], 1 if are_heirlooms else MOST_FOUND
    for entry in read_cards(found[name], known, source).values() if name in found else ():
        if entry.count and entry.count > most:
            source.error(entry.line, "out-of-range", field="count", value=entry.count, least=0, most=most)
        elif entry.card and are_heirlooms and not entry.card.is_bone:
            source.error(entry.line, "heirloom-not-a-bone", card=entry.card.id)
        elif entry.card and entry.count:
            finds.append(Find(entry.card, entry.count, are_heirlooms))
    return finds
