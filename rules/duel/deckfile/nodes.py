"""YAML as a bounded tree of text that remembers its lines.

The tree is built from the parser's events. Nothing is constructed, so `no`, `010` and `1:30` stay as typed,
and a limit stops the parser at the moment it is passed.
"""

from collections.abc import Iterator
from typing import Any

import yaml
from msgspec import Struct

from kostlivec.rules.duel.deckfile.codes import Code
from kostlivec.rules.duel.deckfile.decoding import for_yaml
from kostlivec.rules.duel.deckfile.problems import GivenUp, Source
from kostlivec.rules.duel.deckfile.syntax import Loader, error_line, explain

MAX_DEPTH = 20
MAX_VALUES = 300_000
"""For a file and its includes together, with every alias counted as a copy."""
_LETTERS_PER_VALUE = 32
_MAX_REPAIRS = 50
_MAX_REREAD = 1_000_000
_PLAIN_TAGS = {None, *(f"tag:yaml.org,2002:{name}" for name in ("str", "int", "seq", "map", "merge"))}


class Scalar(Struct, gc=False):
    """`style` is empty without quotes. `end` is the line and column just past the text."""

    line: int
    value: str
    style: str = ""
    end: tuple[int, int] = (0, 0)


class Items(Struct, gc=False):
    line: int
    items: list["Node"]


class Pairs(Struct, gc=False):
    line: int
    pairs: list[tuple["Node", "Node"]]
    in_braces: bool = False


Node = Scalar | Items | Pairs


def is_empty(node: Node) -> bool:
    return isinstance(node, Scalar) and not node.value.strip()


class Budget:
    def __init__(self, repairs: bool = True) -> None:
        self.values = MAX_VALUES
        self.reread = _MAX_REREAD if repairs else 0


def read_nodes(lines: list[str], source: Source, budget: Budget) -> Node:
    """After a slip in the syntax whose meaning is plain, reads on, so that all problems are found at once."""
    lines = source.parsed = for_yaml(lines, source)
    values = budget.values
    for _ in range(_MAX_REPAIRS):
        budget.values = values
        try:
            return _Builder(source, budget).document(yaml.parse("\n".join(lines), Loader))
        except yaml.YAMLError as error:
            if "nesting" in (getattr(error, "problem", "") or ""):  # The scanner's own limit, met while it looks ahead.
                raise source.give_up(error_line(error, lines), "too-deep", limit=MAX_DEPTH) from None
            repaired = explain(error, lines, source)
        except UnicodeDecodeError:  # PyYAML decodes the % escapes of a tag, and does not say where.
            line = next((n for n, text in enumerate(lines, 1) if "!" in text and "%" in text), 1)
            raise source.give_up(line, "needs-quotes", sign="!") from None
        budget.reread -= sum(map(len, lines))
        if not repaired or budget.reread < 0:
            break
    raise GivenUp


class _Builder:
    def __init__(self, source: Source, budget: Budget) -> None:
        self._source = source
        self._budget = budget
        self._anchors: dict[str, tuple[Node, int, int] | None] = {}
        self._unused: dict[str, int] = {}
        self._deepest = 0

    def document(self, events: Iterator[Any]) -> Node:
        self._next = events.__next__
        root: Node = Scalar(1, "")
        for event in events:
            if isinstance(event, yaml.NodeEvent):
                node = self._node(event, 0)
                if is_empty(root):
                    root = node
                elif not is_empty(node):
                    raise self._source.give_up(node.line, "second-document")
        for anchor, line in self._unused.items():
            self._source.warn(line, "unused-anchor", anchor=anchor)
        return root

    def _node(self, event: Any, depth: int) -> Node:
        line = event.start_mark.line + 1
        if type(event) is yaml.AliasEvent:
            return self._alias(str(event.anchor), line, depth)
        if event.tag not in _PLAIN_TAGS:
            self._source.error(line, "needs-quotes", sign="!")
        if not event.anchor:
            return self._content(event, line, depth)
        self._anchors[event.anchor] = None
        values, deepest, self._deepest = self._budget.values, self._deepest, depth
        node = self._content(event, line, depth)
        self._anchors[event.anchor] = (node, values - self._budget.values, self._deepest - depth)
        self._deepest = max(deepest, self._deepest)
        if isinstance(node, Scalar):
            self._unused[event.anchor] = line
        return node

    def _content(self, event: Any, line: int, depth: int) -> Node:
        if event.__class__ is yaml.ScalarEvent:
            self._spend(1 + len(event.value) // _LETTERS_PER_VALUE, line, "too-many-values")
            end: Any = event.end_mark
            return Scalar(line, event.value, event.style or "", (end.line + 1, end.column))
        self._spend(1, line, "too-many-values")
        self._reach(depth + 1, line)
        items = []
        while not isinstance(inner := self._next(), yaml.CollectionEndEvent):
            items.append(self._node(inner, depth + 1))
        if type(event) is yaml.SequenceStartEvent:
            return Items(line, items)
        return Pairs(line, list(zip(items[::2], items[1::2], strict=True)), bool(event.flow_style))

    def _alias(self, anchor: str, line: int, depth: int) -> Node:
        if anchor not in self._anchors:
            raise self._source.give_up(line, "unknown-alias", anchor=anchor)
        if (anchored := self._anchors[anchor]) is None:
            raise self._source.give_up(line, "alias-loop", anchor=anchor)
        node, values, height = anchored
        self._unused.pop(anchor, None)
        self._spend(values, line, "too-many-aliases")
        self._reach(depth + height, line)
        return node

    def _spend(self, values: int, line: int, code: Code) -> None:
        self._budget.values -= values
        if self._budget.values < 0:
            raise self._source.give_up(line, code, limit=MAX_VALUES)

    def _reach(self, depth: int, line: int) -> None:
        self._deepest = max(self._deepest, depth)
        if depth > MAX_DEPTH:
            raise self._source.give_up(line, "too-deep", limit=MAX_DEPTH)
