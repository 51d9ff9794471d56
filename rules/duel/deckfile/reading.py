"""One file with the card sets that it includes."""

import os
import re
from collections.abc import Callable
from contextlib import suppress

from msgspec import Struct

from kostlivec.rules.duel.deckfile.cards import Listed, read_cards
from kostlivec.rules.duel.deckfile.catalogue import Catalogue
from kostlivec.rules.duel.deckfile.decoding import decode, first_control
from kostlivec.rules.duel.deckfile.fields import CARD_FIELDS, DECK_FIELDS, Fields
from kostlivec.rules.duel.deckfile.lists import TypedList, find_list, without_list
from kostlivec.rules.duel.deckfile.mentions import Mention, has_cards, read_list, repeated
from kostlivec.rules.duel.deckfile.nodes import Budget, Items, Node, Pairs, Scalar, is_empty, read_nodes
from kostlivec.rules.duel.deckfile.problems import GivenUp, Report, Source, Unreadable
from kostlivec.rules.duel.deckfile.values import Found, read_fields, read_number

MAX_INCLUDES = 20
MAX_INCLUDED_BYTES = 2 * 1024 * 1024

Include = Callable[[str], bytes]
"""Gives the bytes of a file beside the deck, or raises OSError or `Unreadable`."""


class File(Struct):
    """What one file says. `listed` counts its typed `mentions` too, and `keys` are those of its top level."""

    source: Source
    found: Found
    listed: dict[str, Listed]
    mentions: list[Mention]
    keys: dict[str, Scalar]


class Reading:
    """`known` grows with each file."""

    def __init__(self, known: Catalogue, include: Include | None) -> None:
        self.report = Report()
        self.known = known
        self.included: list[str] = []
        self.written: dict[str, tuple[Source, int]] = {}
        """Where each card was last given fields."""
        self._include = include
        self._budget = Budget()
        self._bytes = 0
        self._open: list[str] = []
        self._defined: dict[str, tuple[str, int]] = {}

    def read(self, data: bytes | str, file: str, fields: Fields) -> File:
        source = Source(file, self.report)
        lines = decode(data, source)
        typed = self._typed_list(lines, source) if fields is DECK_FIELDS else None
        root = read_nodes(without_list(lines, typed) if typed else lines, source, self._budget)
        if is_empty(root) and not typed:
            raise source.give_up(1, "empty-file")
        root = Pairs(1, []) if is_empty(root) else root
        if not isinstance(root, Pairs):
            raise source.give_up(root.line, "wrong-file", known=tuple(fields))
        # A newer format may have fields that are unknown here, so it is looked at first.
        for key, value in root.pairs:
            if isinstance(key, Scalar) and key.value.lower() == "format":
                read_number(fields["format"], value, source)
        found = read_fields(self._without_strays(root, fields, source), fields, source)
        self._open.append(os.path.basename(file))
        for name in self._names(found.get("include"), source):
            self._read_set(name, source)
        self._open.pop()
        listed = read_cards(found["cards"], self.known, source) if "cards" in found else {}
        self.written |= {card_id: (source, entry.line) for card_id, entry in listed.items() if entry.has_fields}
        mentions = [*repeated(listed, source), *(read_list(typed, self.known, source) if typed else ())]
        for mention in mentions:
            entry = listed.setdefault(mention.card, Listed(mention.line, self.known.cards[mention.card], 0))
            if entry.count is not None:
                entry.count, entry.has_count = entry.count * entry.has_count + mention.count, True
        keys = {key.value.lower(): key for key, _ in root.pairs if isinstance(key, Scalar)}
        return File(source, found, listed, mentions, keys)

    def _typed_list(self, lines: list[str], source: Source) -> TypedList | None:
        if not (typed := find_list(lines)):
            return None
        if not typed.cards_line:
            return typed if has_cards(typed, self.known, source) else None
        # A value in braces or quotes may run over lines that look like a list's.
        trial = Source(source.file, Report())
        with suppress(GivenUp):
            root = read_nodes(lines, trial, Budget(repairs=False))
            cards = read_fields(root, DECK_FIELDS, trial).get("cards") if isinstance(root, Pairs) else None
            if isinstance(cards, Pairs):
                return None
        return typed

    def _without_strays(self, root: Pairs, fields: Fields, source: Source) -> Pairs:
        """Cards that have lost their indentation get a message of their own."""
        kept = []
        for key, value in root.pairs:
            word = key.value.lower() if isinstance(key, Scalar) else ""
            inner = value.pairs if isinstance(value, Pairs) else []
            has_card_fields = any(isinstance(k, Scalar) and CARD_FIELDS.find(k.value) for k, _ in inner)
            if word and not fields.find(word) and (self.known.named(word) or has_card_fields):
                source.error(key.line, "card-outside-cards", card=word)
            elif word != "$schema":
                kept.append((key, value))
        return Pairs(root.line, kept, root.in_braces)

    def _names(self, node: Node | None, source: Source) -> list[Scalar]:
        if node is None or is_empty(node):
            return []
        names = node.items if isinstance(node, Items) else [node]
        if len(names) > MAX_INCLUDES:
            raise source.give_up(node.line, "too-many-includes", limit=MAX_INCLUDES)
        if not all(isinstance(name, Scalar) for name in names):
            raise source.give_up(node.line, "wants-list", field="include")
        return [name for name in names if isinstance(name, Scalar)]

    def name_beside(self, node: Scalar, parent: Source) -> str:
        """That of another file, which must lie in the same folder."""
        name = re.sub(r"^\.[/\\]", "", node.value.strip())
        if self._include is None:
            raise parent.give_up(node.line, "no-includes")
        if name in ("", ".", "..") or re.search(r"[/\\:]", name) or first_control(name):
            raise parent.give_up(node.line, "include-elsewhere", name=name)
        return name

    def bytes_beside(self, name: str, line: int, parent: Source) -> bytes:
        assert self._include
        try:
            data = self._include(name)
        except Unreadable as fault:
            raise parent.give_up(line, fault.code, **fault.params) from None
        except OSError as error:
            raise parent.give_up(line, "unreadable", name=name, why=error.strerror or "") from None
        self._bytes += len(data)
        if self._bytes > MAX_INCLUDED_BYTES:
            raise parent.give_up(line, "includes-too-big")
        return data

    def _read_set(self, node: Scalar, parent: Source) -> None:
        name = self.name_beside(node, parent)
        if name in self._open:
            raise parent.give_up(node.line, "include-loop", name=name)
        if name in self.included:
            return
        self.included.append(name)
        if len(self.included) > MAX_INCLUDES:
            raise parent.give_up(node.line, "too-many-includes", limit=MAX_INCLUDES)
        data = self.bytes_beside(name, node.line, parent)
        file = self.read(data, os.path.join(os.path.dirname(parent.file), name), DECK_FIELDS)
        for card_id, entry in file.listed.items():
            if entry.is_whole and card_id in self._defined:
                other, first = self._defined[card_id]
                file.source.error(entry.line, "card-in-two-sets", card=card_id, other=other, first=first)
            elif entry.is_whole:
                self._defined[card_id] = (name, entry.line)
