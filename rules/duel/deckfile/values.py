"""Reading one field's value from its node. A reader that finds a fault reports it and gives None."""

import re
import unicodedata
from collections.abc import Collection, Iterator
from typing import Any

from msgspec.structs import replace

from kostlivec.rules.duel.cards import Text
from kostlivec.rules.duel.deckfile.decoding import first_control
from kostlivec.rules.duel.deckfile.fields import (
    CHOICE_SPELLINGS,
    LANGUAGE_FIELDS,
    MAX_WORD,
    MAX_WORDS,
    MEANT,
    Field,
    Fields,
    squeezed,
)
from kostlivec.rules.duel.deckfile.nodes import Items, Node, Pairs, Scalar, is_empty
from kostlivec.rules.duel.deckfile.problems import Source
from kostlivec.rules.duel.deckfile.syntax import CURLY_QUOTES

# 1.000 is left out: it is a thousand in half of the world.
_WHOLE_NUMBER = re.compile(r"([-+−–]?) ?0*([0-9]{1,100}?)(?:[.,]00?)?")
_YES = ("true", "yes")
_CUT_BY_HASH = re.compile(r" *(#(?: ?[0-9]|[^ #]).*)")
_FIELD_IN_TEXT = re.compile(r"(?:^| )[a-z_]+:[0-9\[]")
_PICTURE_FILE = re.compile(r"https?://\S+|.*\w\.(png|jpe?g|gif|svg|bmp|webp|tiff?|ico|txt|ans)", re.IGNORECASE)


class Found(dict[str, Node]):
    """The fields of one mapping, by their proper names."""

    def __init__(self) -> None:
        self.lines: dict[str, int] = {}


def read_pairs(node: Pairs, source: Source) -> Iterator[tuple[Scalar, Node, bool]]:
    """Key, value, and whether it came by `<<`. Merged pairs come last, because a mapping's own ones win."""
    merged: list[Node] = []
    for key, value in node.pairs:
        if not isinstance(key, Scalar) or not key.value.strip():
            source.error(key.line, "bad-key")
        elif key.value == "<<" and not key.style:
            merged += value.items if isinstance(value, Items) else [value]
        else:
            yield key, value, False
    for other in merged:
        if isinstance(other, Pairs):
            yield from ((key, value, True) for key, value, _ in read_pairs(other, source))
        else:
            source.error(other.line, "wants-fields", field="<<")


def read_fields(node: Pairs, fields: Fields, source: Source) -> Found:
    found = Found()
    for key, value, merged in read_pairs(node, source):
        if (field := fields.find(key.value)) is None:
            _unknown_field(key, value, node, fields, source)
        elif field.name not in found:
            found[field.name], found.lines[field.name] = value, key.line
        elif not merged:
            source.error(key.line, "field-twice", field=field.name, first=found.lines[field.name])
    return found


def _unknown_field(key: Scalar, value: Node, parent: Pairs, fields: Fields, source: Source) -> None:
    name, colon, rest = key.value.partition(":")
    if colon and fields.find(name):
        source.error(key.line, "no-space", fixed=f"{name}: {rest}")
    elif key.value[0] in CURLY_QUOTES:
        source.error(key.line, "curly-quotes", fixed=key.value.strip(CURLY_QUOTES))
    elif parent.in_braces and is_empty(value):
        source.error(key.line, "comma-in-braces", value=key.value)
    else:
        meant = suggest(key.value, fields, source)
        source.error(key.line, "unknown-field", field=key.value, meant=meant, known=tuple(fields))


def suggest(word: str, known: Collection[str], source: Source) -> str:
    word = word[:MAX_WORD].lower()
    return MEANT[word] if MEANT.get(word, "") in known else source.report.nearest(word, known)


def read_value(field: Field, node: Node, source: Source) -> Any:
    match field.shape:
        case "number":
            return read_number(field, node, source)
        case "choice":
            word = read_word(field.name, node, source)
            return word and _choose(field, word, node.line, source)
        case "flag":
            word = read_word(field.name, node, source)
            return word and _choose(replace(field, choices=(*_YES, "false", "no")), word, node.line, source) in _YES
        case "choices":
            words = read_words(field.name, node, source) or ()
            chosen = [_choose(field, word, node.line, source) for word in words]
            return tuple(choice for choice in field.choices if choice in chosen)
        case "word":
            return read_word(field.name, node, source)
        case "words":
            return read_words(field.name, node, source)
        case "text":
            return _read_text(field, node, source)
        case "picture":
            return _read_picture(field, node, source)
    return node


def _typed(name: str, node: Node, source: Source) -> str | None:
    """One line without control codes or curly quotes around it."""
    if not isinstance(node, Scalar):
        source.error(node.line, "wants-one-value", field=name)
    elif not (text := node.value.strip()):
        source.error(node.line, "no-value", field=name)
    elif character := first_control(text):
        source.error(node.line, "control-character", character=character)
    elif text[0] in CURLY_QUOTES:
        source.error(node.line, "curly-quotes", fixed=text.strip(CURLY_QUOTES))
    else:
        return text
    return None


def read_number(field: Field, node: Node, source: Source) -> int | None:
    if (text := _typed(field.name, node, source)) is None:
        return None
    if len(text) > MAX_WORD or not (match := _WHOLE_NUMBER.fullmatch(text)):
        source.error(node.line, "wants-number", field=field.name, value=text)
        return None
    number = int(match[2]) * (1 if match[1] in ("", "+") else -1)
    if field.name == "format" and number > field.most:
        raise source.give_up(node.line, "newer-format", found=text, known=field.most)
    if not field.least <= number <= field.most:
        source.error(node.line, "out-of-range", field=field.name, value=text, least=field.least, most=field.most)
        return None
    return number


def read_word(name: str, node: Node, source: Source) -> str | None:
    """An id, a tag or a choice, in lower case."""
    if (text := _typed(name, node, source)) is None:
        return None
    if len(text) > MAX_WORD:
        source.error(node.line, "word-too-long", limit=MAX_WORD)
        return None
    return unicodedata.normalize("NFC", " ".join(text.lower().split()))


def read_words(name: str, node: Node, source: Source) -> tuple[str, ...] | None:
    if isinstance(node, Pairs):
        source.error(node.line, "wants-list", field=name)
        return None
    if isinstance(node, Scalar):
        pieces = re.split("[,;]", node.value, maxsplit=MAX_WORDS)
        node = Items(node.line, [Scalar(node.line, piece) for piece in pieces if piece.strip()])
    if len(node.items) > MAX_WORDS:
        source.error(node.line, "list-too-long", field=name, limit=MAX_WORDS)
        return None
    return tuple(dict.fromkeys(filter(None, (read_word(name, item, source) for item in node.items))))


def _choose(field: Field, word: str, line: int, source: Source) -> str | None:
    if word in field.choices:
        return word
    plain = squeezed(CHOICE_SPELLINGS.get(squeezed(word), word))
    if choice := next((choice for choice in field.choices if squeezed(choice) == plain), None):
        return choice
    meant = suggest(word, field.choices, source)
    source.error(line, "unknown-choice", field=field.name, value=word, meant=meant, known=field.choices)
    return None


def _read_text(field: Field, node: Node, source: Source) -> Text | None:
    if not isinstance(node, Pairs):
        return Text(_read_line(field, node, source))
    found = read_fields(node, LANGUAGE_FIELDS, source)
    return Text(**{language: _read_line(field, text, source) for language, text in found.items()})


def _read_line(field: Field, node: Node, source: Source) -> str:
    if not isinstance(node, Scalar):
        source.error(node.line, "needs-quotes", sign="[" if isinstance(node, Items) else "{")
        return ""
    text = " ".join(filter(None, map(str.strip, node.value.replace("\t", " ").split("\n"))))
    if character := first_control(text):
        source.error(node.line, "control-character", character=character)
        return ""
    if not node.style:
        _check_unquoted(text, node, source)
    if len(text) > field.most:
        source.warn(node.line, "text-cut", field=field.name, limit=field.most)
        text = text[: field.most - 1] + "…"
    return unicodedata.normalize("NFC", text)


def _check_unquoted(text: str, node: Scalar, source: Source) -> None:
    line, column = node.end
    rest = "".join(source.parsed[line - 1 : line])[column : column + MAX_WORD]
    if comment := _CUT_BY_HASH.match(rest):
        source.warn(line, "hash-comment", comment=comment[1])
    if len(text) > 1 and text[0] in CURLY_QUOTES and text[-1] in CURLY_QUOTES:
        source.warn(node.line, "curly-quotes-kept")
    if line > node.line and _FIELD_IN_TEXT.search(text):
        source.warn(line, "swallowed-line")


def _read_picture(field: Field, node: Node, source: Source) -> str | None:
    if not isinstance(node, Scalar):
        source.error(node.line, "wants-picture")
        return None
    rows = [row.rstrip(" ") for row in node.value.strip("\n").split("\n")]
    if len(rows) == 1 and _PICTURE_FILE.fullmatch(rows[0]):
        source.warn(node.line, "picture-file", name=rows[0])
        if _is_too_wide(rows[0], field.most):
            return None
    if len(rows) > 1 or node.style == "|" or node.end[0] <= node.line:
        if character := first_control("".join(rows)):
            source.error(node.line, "control-character", character=character)
        elif len(rows) > field.lines or any(_is_too_wide(row, field.most) for row in rows):
            source.error(node.line, "picture-too-big", columns=field.most, lines=field.lines)
        else:
            return unicodedata.normalize("NFC", "\n".join(rows))
    else:
        source.error(node.line, "wants-picture")
    return None


def _is_too_wide(row: str, columns: int) -> bool:
    if row.isascii() or len(row) > 4 * columns:
        return len(row) > columns
    spacing = (character for character in row if not unicodedata.combining(character))
    return sum(1 + (unicodedata.east_asian_width(c) in "WF") for c in spacing) > columns
