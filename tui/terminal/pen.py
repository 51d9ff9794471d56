"""Writing styled text in few bytes, for slow links."""

from collections.abc import Iterable
from functools import lru_cache

from rich.color import ColorSystem
from rich.segment import Segment
from rich.style import Style

RESET = "\x1b[0m"
_ATTRIBUTES = {"bold": "1", "dim": "2", "italic": "3", "underline": "4", "reverse": "7", "strike": "9"}
_PLAIN = Style()


class Pen:
    """Sends only how a style differs from the last, where Rich sends each in full and then a reset."""

    def __init__(self) -> None:
        self._written: list[str] = []
        self._style = _PLAIN
        self._place = (-1, -1)

    def write(self, x: int, y: int, segments: Iterable[Segment], end: int) -> None:
        """`end` is the column after the last cell, or -1 if a terminal may count the cells differently."""
        at_x, at_y = self._place
        if at_y != y or not 0 <= at_x <= x:
            self._written.append(f"\x1b[{y + 1};{x + 1}H")
        elif at_x < x:
            self._written.append(f"\x1b[{x - at_x}C")
        for text, style, _ in segments:
            style = style or _PLAIN
            if style is not self._style and not (text.isspace() and same_blank(style, self._style)):
                self._written.append(_change(self._style, style))
                self._style = style
            self._written.append(text)
        self._place = (end, y)

    def finish(self) -> str:
        return "".join(self._written) + RESET if self._written else ""


@lru_cache(maxsize=4096)
def same_blank(one: Style, other: Style) -> bool:
    """Whether a space looks the same in both."""
    marked = one.reverse or one.underline or one.strike or other.reverse or other.underline or other.strike
    return one.bgcolor == other.bgcolor and not marked


def _codes(style: Style) -> dict[str, str]:
    codes = {name: code for name, code in _ATTRIBUTES.items() if getattr(style, name)}
    for name, colour in (("ink", style.color), ("ground", style.bgcolor)):
        if colour:
            codes[name] = ";".join(colour.downgrade(ColorSystem.EIGHT_BIT).get_ansi_codes(foreground=name == "ink"))
    return codes


@lru_cache(maxsize=4096)
def _change(before: Style, after: Style) -> str:
    old, new = _codes(before), _codes(after)
    dropped, start, codes = old.keys() - new.keys(), "", []
    if dropped == {"bold"} and "ink" in new and "dim" not in new:  # A terminal with no colours may not know 22.
        codes = ["22"]
    elif dropped:
        old, start = {}, RESET
    codes += [code for name, code in new.items() if old.get(name) != code]
    return start + (f"\x1b[{';'.join(codes)}m" if codes else "")
