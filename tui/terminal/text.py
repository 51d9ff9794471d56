"""Making any text safe for a terminal, and for one that knows only ASCII."""

import locale
import os
import re
import sys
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
# The joiner, the emoji style, skin tones, and the tags of regional flags.
_UNSTEADY = re.compile("[\u200d\ufe0f\U0001f3fb-\U0001f3ff\U000e0020-\U000e007f]")
_PLAIN_LOCALES = ("C", "POSIX")


def harmless(text: str) -> str:
    """One line of text with every control code, line breaks too, replaced by `?`."""
    if text.isprintable():
        return text
    return "".join("?" if is_control(character) else character for character in text)


def steady_width(text: str) -> str:
    """Composed emoji cut down to their first picture, in as many cells: terminals disagree on their width."""
    if not _UNSTEADY.search(text):
        return text
    from rich.cells import cell_len, set_cell_size, split_graphemes

    graphemes, _ = split_graphemes(text)
    steady = "".join(set_cell_size(_UNSTEADY.split(text[start:end])[0], cells) for start, end, cells in graphemes)
    return set_cell_size(steady, cell_len(text))  # Rich's two counts differ after a stray joiner.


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
    if os.name != "posix":
        return False
    chosen = os.environ.get("LC_ALL") or os.environ.get("LC_CTYPE")
    # Python answers LANG=C by setting LC_CTYPE to UTF-8 itself (PEP 538), and its UTF-8 mode gives that away.
    if sys.flags.utf8_mode and "PYTHONUTF8" not in os.environ and not os.environ.get("LC_ALL"):
        chosen = None
    return (chosen or os.environ.get("LANG")) in _PLAIN_LOCALES or "utf" not in locale.getencoding().lower()
