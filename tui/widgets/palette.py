"""Bone white on charcoal with a candle for accent, its light twin, and both for poorer terminals."""

from functools import cache
from typing import Literal, get_args

from rich.style import Style

from kostlivec.tui.widgets.lines import Ink

Colours = Literal[0, 16, 256]

# Numbers from the 256-colour table mean the same on true-colour terminals, and cost fewer bytes to send.
_DARK = {"paper": 234, "text": 253, "dim": 246, "accent": 214, "good": 114, "bad": 210, "magic": 147}
_LIGHT = {"paper": 231, "text": 235, "dim": 241, "accent": 130, "good": 28, "bad": 160, "magic": 55}
# The Linux console has no bright backgrounds, and its dark grey is hard to read.
_DARK_16 = {"paper": 0, "text": 7, "dim": 6, "accent": 3, "good": 2, "bad": 9, "magic": 13}
_LIGHT_16 = {"paper": 7, "text": 0, "dim": 0, "accent": 4, "good": 4, "bad": 1, "magic": 5}


@cache
def palette(theme: str, colours: Colours) -> dict[Ink, Style]:
    if not colours:
        strong, filled = ("bold", "accent", "title"), ("cursor", "face")
        return {ink: Style(bold=ink in strong or None, reverse=ink in filled or None) for ink in get_args(Ink)}
    dark = theme == "dark"
    numbers = (_DARK if dark else _LIGHT) if colours == 256 else (_DARK_16 if dark else _LIGHT_16)

    def style(colour: str, on: str = "paper", *, bold: bool | None = None) -> Style:
        return Style(color=f"color({numbers[colour]})", bgcolor=f"color({numbers[on]})", bold=bold)

    return {
        "": style("text"),
        "dim": style("dim"),
        "bold": style("text", bold=True),
        "accent": style("accent"),
        "title": style("accent", bold=True),
        "good": style("good"),
        "bad": style("bad"),
        "magic": style("magic"),
        "cursor": style("paper", "accent"),
        "face": style("paper", "text"),
    }
