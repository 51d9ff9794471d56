"""Changing a player's file in only the bytes that must change. Every result is loaded again before it is trusted."""

import itertools
import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from difflib import SequenceMatcher
from statistics import mode

from msgspec import Struct
from msgspec.structs import replace

from kostlivec.rules.duel.cards import MAX_DECK, Card, Text
from kostlivec.rules.duel.deckfile.catalogue import folded
from kostlivec.rules.duel.deckfile.codes import Code
from kostlivec.rules.duel.deckfile.decks import Loaded, Parsed, parse_deck
from kostlivec.rules.duel.deckfile.decoding import LINE_END, encoding_of, typed_column
from kostlivec.rules.duel.deckfile.fields import CARD_FIELDS, KINDS
from kostlivec.rules.duel.deckfile.mentions import Mention
from kostlivec.rules.duel.deckfile.nodes import Items, Node, Pairs, Scalar, is_empty
from kostlivec.rules.duel.deckfile.problems import Problem
from kostlivec.rules.duel.deckfile.reading import Include
from kostlivec.rules.duel.deckfile.stock import catalogue
from kostlivec.rules.duel.deckfile.writing import entry_lines, inline

_LONGEST_ID = 40


class Change(Struct, frozen=True):
    """Adds `copies` of a card, or removes them. `card_set` is a file beside the deck that defines the card."""

    card: Card
    copies: int
    card_set: str | None = None


class Edited(Struct, frozen=True):
    """With a `refusal`, the file is as it was."""

    data: bytes
    loaded: Loaded
    refusal: Problem | None = None


def edit_counts(data: bytes, file: str, include: Include | None, changes: list[Change]) -> Edited:
    """All the changes or none. A deck may be left too small to play."""
    first = text = _File(data, file, include)
    for change in changes:
        card_id, counts = change.card.id, text.counts()
        card, had = counts.get(card_id, (change.card, 0))
        count = max(0, had + change.copies)
        if not text.loaded.is_editable:
            return first.refusing("has-errors")
        if text.loaded.size + change.copies > MAX_DECK:
            return first.refusing("deck-full", limit=MAX_DECK)
        if count == had:
            continue
        wanted = {key: value for key, value in (counts | {card_id: (card, count)}).items() if value[1]}
        tried = (text.with_text(candidate) for candidate in _candidates(text, change, had, count))
        if not (found := next((new for new in tried if new and new.counts() == wanted), None)):
            return first.refusing("edit-by-hand", line=text.loaded.lines.get(card_id, 0), card=card_id)
        text = found
    return Edited(text.data, text.loaded)


def edit_name(data: bytes, file: str, include: Include | None, name: str) -> Edited:
    text = _File(data, file, include)
    field = f"name: {inline(name)}"
    if text.parsed.file and (line := text.parsed.file.found.lines.get("name")):
        candidates = [text.replacing(line, (len(text.indent(line)), len(text.lines[line - 1])), field)]
    else:
        line = text.parsed.file.found.lines.get("cards", 1) if text.parsed.file else 1
        candidates = [text.inserting(line - 1, [text.indent(line) + field])]
    for new in map(text.with_text, candidates):
        if new and new.loaded.name == Text(name) and new.counts() == text.counts():
            return Edited(new.data, new.loaded)
    return text.refusing("edit-by-hand", line=line, card="name")


def add_card_like(data: bytes, file: str, include: Include | None, model: Card, name: str) -> Edited:
    """One copy of a new card, with the model's figures written out for the player to change."""
    text = _File(data, file, include)
    if not text.loaded.is_editable:
        return text.refusing("has-errors")
    stem = "-".join(folded(word) for word in re.findall(r"\w+", name))[:_LONGEST_ID] or "card"
    ids = (f"{stem}-{number}" if number > 1 else stem for number in itertools.count(1))
    card_id = next(each for each in ids if each not in text.parsed.known.cards)
    card = replace(model, id=card_id, name=Text(name), restyled=False)
    bare = entry_lines(replace(card, text=Text(), nickname=Text(), picture="", small_picture=""), 1)
    short = [f"  like: {inline(model.id)}" if line.startswith("  kind:") else line for line in bare]
    for entry in (short, entry_lines(card, 1)):
        for new in map(text.with_text, _added(text, card, 1, entry)):
            if new and new.counts() == text.counts() | {card_id: (card, 1)}:
                return Edited(new.data, new.loaded)
    return text.refusing("edit-by-hand", card=card_id)


def retyped(data: bytes, text: str) -> bytes:
    """The file with a new text, whose lines end in LF. Its encoding stays if it can, and so does each line's end."""
    old, codec, mark = text_of_file(data)
    before, ends, after = LINE_END.split(old), LINE_END.findall(old), text.split("\n")
    kept = {
        new + step: ends[start + step]
        for start, new, length in SequenceMatcher(None, before[:-1], after[:-1]).get_matching_blocks()
        for step in range(length)
    }
    usual = mode(ends or ["\n"])
    whole = "".join(line + kept.get(number, usual) for number, line in enumerate(after[:-1])) + after[-1]
    with suppress(UnicodeEncodeError):
        if text_of_file(same := mark + whole.encode(codec))[0] == whole:
            return same
    return whole.encode(errors="replace")


def text_of_file(data: bytes) -> tuple[str, str, bytes]:
    """The text, and the codec and byte order mark that turn it into the same bytes again."""
    encoding = encoding_of(data)
    codec = {"ascii": "utf-8", "utf-8-sig": "utf-8"}.get(encoding, encoding)
    if codec in ("utf-16", "utf-32"):
        codec += "-le" if data.startswith(b"\xff\xfe") else "-be"
    text = data.decode(codec, "replace")
    return (text[1:], codec, "\ufeff".encode(codec)) if text.startswith("\ufeff") else (text, codec, b"")


class _File:
    """Lines and columns are those of the text as it was typed."""

    def __init__(self, data: bytes, name: str, include: Include | None) -> None:
        self.data, self._name, self._include = data, name, include
        self.parsed: Parsed = parse_deck(data, name, catalogue(), include)
        self.loaded = self.parsed.loaded
        self._text, self._codec, self._mark = text_of_file(data)
        self.lines = LINE_END.split(self._text.rstrip("\x1a\x00"))
        self._ends = [*LINE_END.findall(self._text), ""]

    def counts(self) -> dict[str, tuple[Card, int]]:
        return {entry.card.id: (entry.card, entry.count) for entry in self.loaded.entries}

    def refusing(self, code: Code, line: int = 0, **params: object) -> Edited:
        return Edited(self.data, self.loaded, Problem("error", self._name, line, "", code, params))

    def with_text(self, text: str) -> "_File | None":
        try:
            new = _File(self._mark + text.encode(self._codec), self._name, self._include)
        except UnicodeEncodeError:
            return None
        return new if new.loaded.is_editable else None

    def _offset(self, line: int) -> int:
        return sum(map(len, self.lines[: line - 1])) + sum(map(len, self._ends[: line - 1]))

    def indent(self, line: int) -> str:
        text = self.lines[line - 1]
        return text[: len(text) - len(text.lstrip())]

    def column(self, line: int, parsed: int) -> int:
        return typed_column(self.lines[line - 1], parsed)

    def replacing(self, line: int, span: tuple[int, int], new: str) -> str:
        start = self._offset(line)
        return self._text[: start + span[0]] + new + self._text[start + span[1] :]

    def inserting(self, after: int, lines: list[str]) -> str:
        end = self._ends[max(0, after - 1)] or self._ends[0] or "\n"
        if not after:
            return "".join(line + end for line in lines) + self._text
        width = len(self.lines[after - 1])
        return self.replacing(after, (width, width), "".join(end + line for line in lines))

    def deleting(self, line: int) -> str:
        before = 0 if self._ends[line - 1] or line == 1 else len(self._ends[line - 2])
        return self.replacing(line, (-before, len(self.lines[line - 1]) + len(self._ends[line - 1])), "")


def _candidates(text: _File, change: Change, had: int, count: int) -> Iterator[str]:
    """Texts that may have the count wanted, from the neatest."""
    file, card = text.parsed.file, change.card
    assert file
    mentions = [mention for mention in file.mentions if mention.card == card.id]
    place = file.listed[card.id].key if card.id in file.listed else None
    entries = [(key, value) for key, value in _pairs(file.found.get("cards")) if key.end == place]
    if any(mention.count for mention in mentions) or (mentions and not entries):
        yield from _relisted(text, change, mentions, count - had)
    elif entries:
        yield from _recounted(text, *entries[0], count)
    elif text.parsed.known.cards.get(card.id) == card:
        yield from _added(text, card, count, [f"{inline(card.id)}: {count}"])
    else:
        if change.card_set and (including := _including(text, change.card_set)):
            yield from _added(including, card, count, [f"{inline(card.id)}: {count}"])
        yield from _added(text, card, count, entry_lines(card, count))


def _pairs(node: Node | None) -> list[tuple[Scalar, Node]]:
    return [(key, value) for key, value in node.pairs if isinstance(key, Scalar)] if isinstance(node, Pairs) else []


def _has_comment(line: str) -> bool:
    return bool(re.search(r"\s(#|//)", line))


def _relisted(text: _File, change: Change, mentions: list[Mention], copies: int) -> Iterator[str]:
    """Changes the last line that has the card, and goes on to earlier ones if that has too few."""
    last = next((mention for mention in reversed(mentions) if mention.count), mentions[-1])
    count, line = max(0, last.count + copies), text.lines[last.line - 1]
    if last.count_at:
        candidates = [text.replacing(last.line, last.count_at, str(count))]
    else:
        candidates = [text.replacing(last.line, (last.name_at[0], last.name_at[0]), f"{count} ")]
    if not count and not _has_comment(line):
        candidates.insert(0, text.deleting(last.line))
    owed = last.count + copies
    for candidate in candidates:
        if owed >= 0:
            yield candidate
        elif (rest := text.with_text(candidate)) and rest.loaded.size == text.loaded.size - last.count:
            had = rest.counts()[change.card.id][1]
            yield from _candidates(rest, replace(change, copies=owed), had, had + owed)


def _recounted(text: _File, key: Scalar, value: Node, count: int) -> Iterator[str]:
    if isinstance(value, Scalar):
        if not count and not _has_comment(text.lines[key.line - 1]):
            yield text.deleting(key.line)
        yield from _renumbered(text, key, value, count)
        return
    fields = _pairs(value)
    for field, number in fields:
        if CARD_FIELDS.find(field.value) is CARD_FIELDS["count"] and isinstance(number, Scalar):
            yield from _renumbered(text, field, number, count)
            return
    if isinstance(value, Pairs) and value.in_braces:
        yield from _into_braces(text, key, f"count: {count}", bool(fields))
    elif fields:
        yield text.inserting(key.line, [f"{text.indent(fields[0][0].line)}count: {count}"])


def _renumbered(text: _File, key: Scalar, number: Scalar, count: int) -> Iterator[str]:
    line = text.lines[key.line - 1]
    after_key = text.column(key.line, key.end[1])
    if alias := re.compile(r"\s*:\s*(\*[^\s,}]+)").match(line, after_key):
        yield text.replacing(key.line, alias.span(1), str(count))
    elif is_empty(number):
        colon = re.compile(r"\s*:").match(line, after_key)
        at = colon.end() if colon else after_key
        yield text.replacing(key.line, (at, at), f" {count}" if colon else f": {count}")
    else:
        end = text.column(number.end[0], number.end[1])
        if digits := re.search(r"([0-9]+)(?:[.,]00?)?[\s\"']*$", text.lines[number.end[0] - 1][:end]):
            yield text.replacing(number.end[0], digits.span(1), str(count))


def _into_braces(text: _File, key: Scalar, entry: str, has_others: bool, brace: str = "{") -> Iterator[str]:
    start = text.column(key.line, key.end[1])
    for line in range(key.line, len(text.lines) + 1):
        if at := text.lines[line - 1].find(brace, start) + 1:
            if key.style == '"':
                entry = re.sub(r"^([\w-]+):", r'"\1":', entry)
            yield text.replacing(line, (at, at), entry + ", " * has_others)
            return
        start = 0


def _added(text: _File, card: Card, count: int, entry: list[str]) -> Iterator[str]:
    file = text.parsed.file
    assert file
    node, pairs = file.found.get("cards"), _pairs(file.found.get("cards"))
    last = len(text.lines) - (not text.lines[-1])
    if file.mentions and len(entry) == 1:
        yield from _typed_like(text, file.mentions[-1], card, count)
    elif isinstance(node, Pairs) and node.in_braces:
        if len(entry) == 1:
            yield from _into_braces(text, file.keys["cards"], entry[0], bool(pairs))
    elif node is not None:
        short = [key for key, value in pairs if isinstance(value, Scalar) and value.end[0] <= key.line]
        kinds = {other.key: KINDS.index(other.card.kind) for other in file.listed.values() if other.card}
        kin = [key for key in short if kinds.get(key.end) == KINDS.index(card.kind)]
        kin = kin or [key for key in short if kinds.get(key.end, 0) < KINDS.index(card.kind)]
        cards_line = file.found.lines["cards"]
        lines = [*(key.line for key, _ in pairs), *(mention.line for mention in file.mentions)]
        indent = text.indent(lines[0]) if lines else text.indent(cards_line) + "  "
        if "\t" in indent:
            entry = [re.sub(r"^  ", "\t", line) for line in entry]
        if len(entry) > 1:
            yield text.inserting(last, [indent + line for line in entry])
        yield text.inserting((kin or short)[-1].line if short else cards_line, [indent + line for line in entry])
    elif not file.mentions:
        yield text.inserting(last, ["cards:", *(f"  {line}" for line in entry)])


def _typed_like(text: _File, model: Mention, card: Card, count: int) -> Iterator[str]:
    """A line in the manner of the list's last, and in its language."""
    line, known = text.lines[model.line - 1], text.parsed.known.cards[model.card]
    assert known
    word = line[slice(*model.name_at)]
    name = card.id if word == known.id else card.name.in_language("cs" if word == known.name.cs else "en")
    for shown in (name, card.id):
        if model.count_at:
            spans: Mapping[tuple[int, int], str] = {model.name_at: shown, model.count_at: str(count)}
            end = max(spans)[1]
            new = line[:end] + re.findall(r"^[x×)\"*]*(?: *\|$)?", line[end:])[0]
            for (start, stop), value in sorted(spans.items(), reverse=True):
                new = new[:start] + value + new[stop:]
            yield text.inserting(model.line, [new])
        yield text.inserting(model.line, [f"{text.indent(model.line)}{count} {shown}"])
        yield text.replacing(model.line, (model.name_at[0],) * 2, f"{shown}, " * count)


def _including(text: _File, card_set: str) -> _File | None:
    file, name = text.parsed.file, inline(card_set)
    assert file
    node = file.found.get("include")
    if node is None:
        line = file.found.lines.get("cards", 1)
        return text.with_text(text.inserting(line - 1, [f"{text.indent(line)}include: [{name}]"]))
    if isinstance(node, Items) and node.items and node.line > file.found.lines["include"]:
        return text.with_text(text.inserting(node.line - 1, [f"{text.indent(node.line)}- {name}"]))
    if isinstance(node, Items):
        return text.with_text(next(_into_braces(text, file.keys["include"], name, bool(node.items), "["), ""))
    return None
