"""From a file's bytes to the text that its author saw, line for line."""

import codecs
import re

from kostlivec.rules.duel.deckfile.problems import Source
from kostlivec.rules.game import is_control

MAX_BYTES = 1024 * 1024

_MARKS = (
    (codecs.BOM_UTF32_LE, "UTF-32"),
    (codecs.BOM_UTF32_BE, "UTF-32"),
    (codecs.BOM_UTF16_LE, "UTF-16"),
    (codecs.BOM_UTF16_BE, "UTF-16"),
    (codecs.BOM_UTF8, "UTF-8"),
)
_DOCUMENTS = (
    b"PK\x03\x04",
    b"%PDF",
    b"{\\rtf",
    b"\xd0\xcf\x11\xe0",
    b"\x89PNG",
    b"\xff\xd8\xff",
    b"\x1f\x8b",
)
_CZECH = "áčďéěíňóřšťúůýžÁČĎÉĚÍŇÓŘŠŤÚŮÝŽ„“”–"
_OLD_ENCODINGS = ("Windows-1250", "ISO-8859-2", "CP852", "Windows-1252")
# Web pages and word processors leave these behind, and nobody can see them.
_INVISIBLE = str.maketrans(
    dict.fromkeys("\u00a0\u202f\u205f" + "".join(map(chr, range(0x2000, 0x200B))), " ")
    | dict.fromkeys("\ufeff\u200b\u2060\u00ad", "")
)
_READ_TWICE = re.compile("Ã[¡©½º³]|Å[™¡¾¯ˆ]|Ä[›Œ]|Ă[ˇ©˝ş]|Ĺ[™ˇľŻ]|ÄŤ|\ufffd")


def decode(data: bytes, source: Source) -> list[str]:
    """The lines for YAML to read. `source.lines` gets them as they were typed."""
    if len(data) > MAX_BYTES:
        raise source.give_up(1, "too-big")
    text = _characters(data, source).rstrip("\x1a\x00")
    if "\x00" in text and text.count("\x00") > 3:
        raise source.give_up(1, "not-text")
    source.lines = re.split("\r\r\n|\r\n|\r|\n", text)
    if garbled := _READ_TWICE.search(text):
        line = next(n for n, typed in enumerate(source.lines, 1) if garbled[0] in typed)
        source.warn(line, "garbled", letters=garbled[0])
    lines = [line.translate(_INVISIBLE).rstrip(" \t") for line in source.lines]
    _drop_code_fence(lines)
    _check_tabs(lines, source)
    return [_without_controls(line.replace("\t", "    "), n, source) for n, line in enumerate(lines, 1)]


def _characters(data: bytes, source: Source) -> str:
    if data.startswith(_DOCUMENTS):
        raise source.give_up(1, "not-text")
    encoding = next((name for mark, name in _MARKS if data.startswith(mark)), "")
    guess = "" if encoding else _unmarked_encoding(data)
    encoding = encoding or guess or "UTF-8"
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError as error:
        source.lines = data.decode(encoding, "replace").replace("\r", "").split("\n")
        line = data[: error.start].decode(encoding, "replace").count("\n") + 1
        raise source.give_up(line, "bad-encoding", encoding=encoding) from None
    if guess:
        source.lines = re.split("\r\n|\r|\n", text)
        line = next((n for n, typed in enumerate(source.lines, 1) if not typed.isascii()), 1)
        source.warn(line, "guessed-encoding", encoding=guess)
    return text


def _unmarked_encoding(data: bytes) -> str:
    """The likeliest encoding, or nothing for UTF-8, whole or damaged."""
    for encoding, high_bytes in (("UTF-16LE", data[1::2]), ("UTF-16BE", data[::2])):
        if high_bytes.count(0) > len(data) // 4 > 0:
            return encoding
    as_utf8 = data.decode("UTF-8", "surrogateescape")
    if not re.search("[\udc80-\udcff]", as_utf8) or re.search(f"[{_CZECH}]", as_utf8):
        return ""

    def likelihood(encoding: str) -> int:
        try:
            return sum(map(data.decode(encoding).count, _CZECH))
        except UnicodeDecodeError:
            return -1

    return max(_OLD_ENCODINGS, key=likelihood)


def _drop_code_fence(lines: list[str]) -> None:
    filled = [n for n, line in enumerate(lines) if line]
    for n in filled[:1] + filled[-1:]:
        if lines[n].lower() in ("```", "```yaml", "```yml"):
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
