"""Finding the lines of a file that are a typed list, such as `4x Spine`, rather than YAML."""

import json
import re

from msgspec import Struct

from kostlivec.rules.duel.deckfile.fields import CARD_FIELDS, POSITION_FIELDS

LONGEST_LINE = 4000
_CARDS = re.compile(r"""(\s*["']?cards["']?\s*:)(?!\s*\d+$)\s*(.*)""", re.IGNORECASE)
_HEADER = re.compile(r"\s*(name|description|include|format|deck|název|jméno)\s*([:=])\s*(.*)", re.IGNORECASE)
_FIELD = re.compile(r"[\s-]*([\w ]{1,20}):\s*(\S?)")
_YAML_ENTRY = re.compile(r"""[?:&*!<"'}\]]|.*?:(\s|$)""")
_COMMENT = re.compile(r"(^|\s)#.*")


class TypedList(Struct):
    """`lines` are their numbers. Without a `cards_line`, the whole file is the list."""

    lines: list[int]
    cards_line: int = 0
    start: int = 0
    """The column at which a list on the `cards_line` itself begins."""


def find_list(lines: list[str]) -> TypedList | None:
    """Goes by the shape of the lines alone. The caller makes sure that they are not sound YAML after all."""
    filled = [(n, text) for n, line in enumerate(lines, 1) if (text := _content(line))]
    for index, (n, text) in enumerate(filled):
        if not (match := _CARDS.fullmatch(text)):
            continue
        if match[2] not in ("", "|"):
            is_list = re.fullmatch(r"\[?\s*\w[^{}]*", match[2]) and match[2].count("[") == match[2].count("]")
            return TypedList([n], n, match.end(1)) if is_list else None
        below = filled[index + 1 :]
        if below and (_indent(below[0][1]) > _indent(text) or below[0][1].lstrip().startswith("- ")):
            typed = _typed_under(below, _indent(text), is_text=match[2] == "|")
            return TypedList(typed, n, match.end(1)) if typed else None
        break
    if any(_is_yaml(text) for _, text in filled):
        return None
    headers = _header_lines(filled)
    return TypedList([n for n, line in enumerate(lines, 1) if line and n not in headers])


def without_list(lines: list[str], typed: TypedList) -> list[str]:
    """What is left for YAML, on the same lines."""
    taken = set(typed.lines)
    rest = ["" if n in taken else line for n, line in enumerate(lines, 1)]
    if typed.cards_line:
        rest[typed.cards_line - 1] = lines[typed.cards_line - 1][: typed.start]
        return rest
    return [_as_field(header) if (header := _HEADER.fullmatch(line)) else line for line in rest]


def _content(line: str) -> str:
    text = line[:LONGEST_LINE]
    return (_COMMENT.sub("", text) if "#" in text else text).rstrip()


def _indent(text: str) -> int:
    return len(text) - len(text.lstrip())


def _typed_under(below: list[tuple[int, str]], outer: int, is_text: bool) -> list[int]:
    typed, level = [], _indent(below[0][1])
    for (n, text), (_, after) in zip(below, [*below[1:], (0, "")], strict=True):
        entry = text.lstrip()
        if _indent(text) <= outer and not entry.startswith("- "):
            break
        is_plain = _indent(text) <= level and _indent(after) <= level and "{" not in entry
        if is_text or (is_plain and (entry.startswith("- ") or not _YAML_ENTRY.match(entry))):
            typed.append(n)
    return typed


def _is_yaml(text: str) -> bool:
    """A line that describes a card or a position, which no list does."""
    if _HEADER.fullmatch(text):
        return False
    if "{" in text:
        return True
    if not (field := _FIELD.match(text)):
        return False
    name = field[1].lower()
    return (name in CARD_FIELDS and name != "count" and bool(field[2])) or (name in POSITION_FIELDS and name != "cards")


def _header_lines(filled: list[tuple[int, str]]) -> set[int]:
    """The deck's own fields, with the lines indented under them."""
    found, level = set(), None
    for n, text in filled:
        if level is not None and _indent(text) >= level + (not text.lstrip().startswith("- ")):
            found.add(n)
            continue
        level, header = None, _HEADER.fullmatch(text)
        if header and (header[1].lower() != "deck" or not re.match(r"$|\d", header[3])):
            found.add(n)
            level = _indent(text) if header[3] in ("", "|", ">") else None
    return found


def _as_field(header: re.Match[str]) -> str:
    field, value = header[1].lower(), header[3]
    if field in ("deck", "název", "jméno"):
        field = "name"
    if header[2] == "=" or (":" in value and value[0].isalnum()):
        value = json.dumps(value, ensure_ascii=False)
    return f"{field}: {value}"
