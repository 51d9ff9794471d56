"""Making any text safe for a terminal, and for one that knows only ASCII."""

import locale
import os
import unicodedata

from kostlivec.rules.game import is_control

_LOOKALIKES = {
    "-": "─━═╌┄−–—‑▔▁▂",
    "|": "│┃║▏▕▎▊╎",
    "+": "┌┐┘┬┴┼├┤╭╮╯╰╔╗╚╝┏┓┗┛",
    "`": "└",
    "#": "█▓▇▆▅■▌▐▀▄",
    ":": "▒▃",
    ".": "░·…",
    "O": "●",
    "o": "○◦",
    "*": "•♥★",
    ">": "›▶►→»",
    "<": "‹◀◄←«",
    "^": "↑▲",
    "v": "↓▼✓",
    "x": "×✗†",
    "~": "≈±",
    '"': "“”„",
    "'": "‘’‚",
    "/": "╱",
    "\\": "╲",
}
_ASCII = {glyph: plain for plain, glyphs in _LOOKALIKES.items() for glyph in glyphs}


def harmless(text: str) -> str:
    """One line of text with every control code, line breaks too, replaced by `?`."""
    if text.isprintable():
        return text
    return "".join("?" if is_control(character) else character for character in text)


def to_ascii(text: str) -> str:
    """The nearest ASCII that takes the same number of cells."""
    if text.isascii():
        return text
    from rich.cells import split_graphemes

    graphemes, _ = split_graphemes(text)
    return "".join(_nearest(text[start]).ljust(cells, "?")[:cells] for start, _, cells in graphemes)


def _nearest(character: str) -> str:
    plain = _ASCII.get(character) or unicodedata.normalize("NFKD", character)[0]
    return plain if plain.isascii() else "?"


def locale_is_ascii() -> bool:
    """Standard output claims UTF-8 even under LC_ALL=C, so ask the locale itself."""
    return os.name == "posix" and "utf" not in locale.getencoding().lower()
