"""What people mean by what they type."""

import re
import shlex
from contextlib import suppress
from urllib.parse import unquote, urlsplit

_CZECH_NUMBER_ROW = dict(zip("+ěščřžýáíé", "1234567890", strict=True))


def meant_key(character: str) -> str:
    """Caps Lock makes no difference, and a Czech keyboard's number row gives digits."""
    return _CZECH_NUMBER_ROW.get(character.lower(), character.lower())


def typed_number(text: str) -> int | None:
    digits = "".join(map(meant_key, text))
    return int(digits) if digits.isascii() and digits.isdigit() else None


def dragged_path(text: str) -> str:
    """A path as typed, or as a terminal writes that of a file dragged into it: quoted, escaped or as a URL."""
    text = text.strip()
    if re.fullmatch(r'"[A-Za-z]:\\[^"]*"', text):
        return text[1:-1]
    if text.startswith(("'", '"')) or (text.startswith(("/", "~")) and "\\" in text):
        with suppress(ValueError):
            (text,) = shlex.split(text)
    with suppress(ValueError):
        if text.startswith("file://"):
            return unquote(urlsplit(text).path)
    return text
