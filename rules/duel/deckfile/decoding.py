"""From a file's bytes to the text that its author saw, line for line."""

import re
from itertools import accumulate

from kostlivec.rules.duel.deckfile.problems import Source
from kostlivec.rules.game import is_control

MAX_BYTES = 1024 * 1024
LINE_END = re.compile("\r\r\n|\r\n|\r|\n")

_UNICODE = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-32")
_GUESSED = {
    "utf-16-le": "UTF-16LE",
    "utf-16-be": "UTF-16BE",
    "utf-32-le": "UTF-32LE",
    "utf-32-be": "UTF-32BE",
    "cp1250": "Windows-1250",
    "iso8859-2": "ISO-8859-2",
    "cp852": "CP852",
}
"""Nothing in such a file says what it is, so the player is told what it was taken for."""
# Web pages and word processors leave these behind, and nobody can see them.
_INVISIBLE = str.maketrans(
    dict.fromkeys("\u00a0\u202f\u205f" + "".join(map(chr, range(0x2000, 0x200B))), " ")
    | dict.fromkeys("\ufeff\u200b\u2060\u00ad", "")
)
_TAB = "    "
_READ_TWICE = re.compile("Ã[¡©½º³]|Å[™¡¾¯ˆ]|Ä[›Œ]|Ă[ˇ©˝ş]|Ĺ[™ˇľŻ]|ÄŤ|\ufffd")


def encoding_of(data: bytes) -> str:
    import chardet

    found = chardet.detect(
        data,
        max_bytes=MAX_BYTES,
        include_encodings=(*_UNICODE, *_GUESSED),
        no_match_encoding="utf-8",
        compat_names=False,
    )
    return found["encoding"] or "utf-8"


def decode(data: bytes | str, source: Source) -> list[str]:
    """The lines without what nobody can see. `source.lines` gets them as they were typed."""
    if len(data) > MAX_BYTES:
        raise source.give_up(1, "too-big")
    encoding = encoding_of(data) if isinstance(data, bytes) else "utf-8"
    try:
        text = (data.decode(encoding) if isinstance(data, bytes) else data).rstrip("\x1a\x00")
    except UnicodeDecodeError:
        raise source.give_up(1, "not-text") from None
    if text.count("\x00") > 3 or text.startswith(("{\\rtf", "%PDF")):
        raise source.give_up(1, "not-text")
    source.lines = LINE_END.split(text)
    if encoding in _GUESSED:
        line = next((n for n, typed in enumerate(source.lines, 1) if not typed.isascii()), 1)
        source.warn(line, "guessed-encoding", encoding=_GUESSED[encoding])
    if garbled := _READ_TWICE.search(text):
        line = next(n for n, typed in enumerate(source.lines, 1) if garbled[0] in typed)
        source.warn(line, "garbled", letters=garbled[0])
    lines = [line.translate(_INVISIBLE).rstrip(" \t") for line in source.lines]
    _drop_code_fence(lines)
    return lines


def for_yaml(lines: list[str], source: Source) -> list[str]:
    _check_tabs(lines, source)
    return [_without_controls(line.replace("\t", _TAB), n, source) for n, line in enumerate(lines, 1)]


def typed_column(typed: str, parsed: int) -> int:
    """Where a column of a line from `for_yaml` is in the line as it was typed."""
    widths = accumulate((len(c.translate(_INVISIBLE).replace("\t", _TAB)) for c in typed), initial=0)
    return next((column for column, width in enumerate(widths) if width >= parsed), len(typed))


def blanked(typed: str) -> str:
    """With a space for each invisible character, so that the others keep their columns."""
    return typed.translate(dict.fromkeys(_INVISIBLE, " "))


def _drop_code_fence(lines: list[str]) -> None:
    filled = [n for n, line in enumerate(lines) if line]
    for n in filled[:1] + filled[-1:]:
        if re.fullmatch("```[a-z]*", lines[n].lower()):
            lines[n] = ""


def _check_tabs(lines: list[str], source: Source) -> None:
    """Tabs alone show their levels. Among spaces, they mean whatever width the author's editor gave them."""
    first_tab, spaces = 0, False
    for n, line in enumerate(lines, 1):
        content = line.lstrip(" \t")
        if content and content[0] != "#":
            indent = line[: len(line) - len(content)]
            first_tab = first_tab or n * ("\t" in indent)
            spaces = spaces or indent.startswith(" ") or " \t" in indent
    if first_tab and spaces:
        raise source.give_up(first_tab, "tabs-and-spaces")
    if first_tab:
        source.warn(first_tab, "tabs")


def first_control(text: str) -> str:
    """The first character that must not reach a terminal, as U+001B, or nothing."""
    if text.isprintable():
        return ""
    return next((f"U+{ord(character):04X}" for character in text if _is_unfit(character)), "")


def _is_unfit(character: str) -> bool:
    return is_control(character) or character in "\x85\u2028\u2029\ufffe\uffff"


def _without_controls(line: str, number: int, source: Source) -> str:
    if not (character := first_control(line)):
        return line
    source.error(number, "control-character", character=character)
    return "".join("_" if _is_unfit(character) else character for character in line)
