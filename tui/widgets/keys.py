"""The keys that work now: one table serves the keyboard, the footer, the mouse and the help."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from kostlivec.tui.widgets.lines import Action, Line, Span, clickable, joined, row, width_of

_CZECH_NUMBER_ROW = dict(zip("+ěščřžýáíé", "1234567890", strict=True))
_SHOWN = {"enter": "Enter", "escape": "Esc", "space": "Space", "tab": "Tab", "backspace": "Bksp"}
_SHOWN |= {"up": "↑", "down": "↓", "left": "←", "right": "→", "pageup": "PgUp", "pagedown": "PgDn"}


class Key(NamedTuple):
    """`names` are separated by spaces: small letters, digits, or Textual's names such as `enter`."""

    names: str
    label: str
    """Already translated. A key with none works, and is not shown."""
    action: Action
    shown: str = ""
    """How the key is written, if not as its first name."""

    @property
    def written(self) -> str:
        first = self.names.split()[0]
        return self.shown or _SHOWN.get(first, first.capitalize() if len(first) > 1 else first)


def key_name(key: str, character: str | None) -> str:
    """Caps Lock makes no difference, and a Czech keyboard's number row gives digits."""
    if character and character.isprintable() and character != " ":
        return _CZECH_NUMBER_ROW.get(character.lower(), character.lower())
    return key


def typed_number(text: str) -> int | None:
    digits = "".join(key_name(character, character) for character in text)
    return int(digits) if digits.isascii() and digits.isdigit() else None


def number_keys(count: int, label: str, action: Callable[[int], object]) -> list[Key]:
    """Keys 1 to `count`, nine at most. `action` is given an index from 0."""
    count = min(count, 9)
    shown = f"1-{count}" if count > 1 else "1"
    return [Key(str(n + 1), "" if n else label, partial(action, n), shown) for n in range(count)]


def key_bar(keys: Sequence[Key], width: int, always: int = 2) -> Line:
    """The first keys that fit, and the last `always` ones."""
    entries = [
        clickable(row(Span(key.written, "accent"), Span(f" {key.label}", "dim")), key.action)
        for key in keys
        if key.label
    ]
    room = width - 1 - sum(width_of(entry) + 2 for entry in entries[-always:]) + 2
    shown = []
    for entry in entries[:-always]:
        if width_of(entry) + 2 <= room:
            room -= width_of(entry) + 2
            shown.append(entry)
    return row(" ", joined("  ", shown + entries[-always:]))
