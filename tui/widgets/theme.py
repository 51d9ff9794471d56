"""Bone white on charcoal with a candle for accent, its light twin, and both for poorer terminals."""

from collections.abc import Mapping
from functools import cache, lru_cache
from math import dist
from pathlib import Path
from typing import Literal, NamedTuple

from rich.color import Color as RichColor
from rich.segment import Segment
from rich.style import Style
from textual.color import Color
from textual.filter import LineFilter
from textual.theme import Theme

from kostlivec.tui.terminal.text import harmless, steady_width, to_ascii

Colours = Literal[0, 16, 256]

PLAYER_COLOURS = 8


class _Shades(NamedTuple):
    """Numbers in the 256-colour table, which mean the same on true-colour terminals and cost fewer bytes to send."""

    dark: int
    light: int
    dark_of_16: int
    light_of_16: int


# Of 16 colours, the Linux console has no bright backgrounds, and its dark grey is hard to read.
_ROLES = {
    "background": _Shades(234, 231, 0, 7),
    "surface": _Shades(236, 255, 0, 7),
    "panel": _Shades(239, 252, 0, 7),
    "foreground": _Shades(253, 235, 7, 0),
    "muted": _Shades(246, 241, 6, 0),
    "faint": _Shades(241, 248, 6, 0),
    "accent": _Shades(214, 130, 3, 4),
    "good": _Shades(114, 28, 2, 4),
    "bad": _Shades(203, 160, 9, 1),
    "magic": _Shades(141, 55, 13, 5),
    "kind-heavy": _Shades(180, 94, 7, 0),
    "kind-fragile": _Shades(187, 58, 7, 0),
    "kind-accessory": _Shades(109, 30, 6, 0),
    "kind-item": _Shades(147, 61, 12, 5),
    "kind-spell": _Shades(176, 127, 13, 5),
    "player-0": _Shades(210, 124, 9, 1),
    "player-1": _Shades(111, 25, 12, 4),
    "player-2": _Shades(150, 22, 2, 0),
    "player-3": _Shades(183, 90, 13, 5),
    "player-4": _Shades(229, 100, 7, 0),
    "player-5": _Shades(116, 23, 6, 0),
    "player-6": _Shades(218, 162, 13, 5),
    "player-7": _Shades(216, 166, 9, 1),
}
_GROUNDS = ("background", "surface", "panel")

# What the stock widgets ask the theme for, and the role that answers.
_STOCK_COLOURS = {
    "accent": "block-cursor-background input-cursor-background border scrollbar-hover scrollbar-active",
    "background": "block-cursor-foreground input-cursor-foreground input-selection-foreground scrollbar-corner-color",
    "foreground": "text block-cursor-blurred-foreground input-selection-background",
    "muted": "text-muted text-disabled scrollbar",
    "faint": "border-blurred",
    "panel": "block-cursor-blurred-background",
    "surface": "scrollbar-background scrollbar-background-hover scrollbar-background-active",
}


def styles_beside(module_file: str) -> str:
    """For `DEFAULT_CSS`: unlike a `CSS_PATH`, it does not make an app parse all its styles again."""
    return Path(module_file).with_suffix(".tcss").read_text("utf-8")


def colours_of(environment: Mapping[str, str]) -> Colours:
    term = environment.get("TERM", "")
    if environment.get("NO_COLOR") or term == "dumb" or term.startswith(("vt1", "vt2")):
        return 0
    poor = term in ("linux", "ansi", "cons25", "xterm-color", "screen") or term.endswith(("-16color", "-8color"))
    return 16 if poor and not environment.get("COLORTERM") else 256


def _theme(name: str) -> Theme:
    colours = {role: RichColor.from_ansi(getattr(shades, name)).get_truecolor().hex for role, shades in _ROLES.items()}
    stock = {variable: colours[role] for role, variables in _STOCK_COLOURS.items() for variable in variables.split()}
    return Theme(
        name,
        dark=name == "dark",
        primary=colours["accent"],
        secondary=colours["magic"],
        accent=colours["accent"],
        warning=colours["accent"],
        error=colours["bad"],
        success=colours["good"],
        foreground=colours["foreground"],
        background=colours["background"],
        surface=colours["surface"],
        panel=colours["panel"],
        variables=colours | stock | {"block-cursor-text-style": "none"},
    )


THEMES = {name: _theme(name) for name in ("dark", "light")}


class TerminalFilter(LineFilter):
    """Every character passes through here on its way out, and is made harmless and fit for this terminal."""

    def __init__(self, theme: str, colours: Colours, only_ascii: bool) -> None:
        super().__init__()
        self.theme, self.colours, self.only_ascii = theme, colours, only_ascii

    def lets_through(self, text: str) -> bool:
        """Whether it would leave that text and its styles as they are."""
        return self.colours == 256 and not self.only_ascii and steady_width(harmless(text)) is text

    def apply(self, segments: list[Segment], background: Color) -> list[Segment]:
        return [
            Segment(
                to_ascii(harmless(text)) if self.only_ascii else steady_width(harmless(text)),
                style if self.colours == 256 or not style else _poorer(style, self.theme, self.colours),
            )
            for text, style, _ in segments
        ]


terminal_filter = cache(TerminalFilter)
"""Lines remember what each filter made of them, so apps that look alike share one."""


@lru_cache(maxsize=1024)
def _role(colour: RichColor, theme: str) -> str:
    """The role of the theme's nearest colour."""
    variables = THEMES[theme].variables
    return min(_ROLES, key=lambda role: dist(Color.parse(variables[role]).rgb, colour.get_truecolor()))


@lru_cache(maxsize=4096)
def _poorer(style: Style, theme: str, colours: Colours) -> Style:
    """Shades of the background vanish. Without colours, any other background becomes reverse video."""
    if style.bgcolor and style.bgcolor.triplet is None:  # It has been here before, and shows through a dialog.
        return style
    ink = _role(style.color, theme) if style.color else "foreground"
    ground = _role(style.bgcolor, theme) if style.bgcolor else "background"
    is_filled = ground not in _GROUNDS
    if not colours:
        plain = Style(bold=ink == "accent" or None, reverse=is_filled or None, meta=style.meta or None)
        return style.without_color + plain

    def of_16(role: str) -> int:
        return int(getattr(_ROLES[role], f"{theme}_of_16"))

    ink = "background" if is_filled else "muted" if ink in _GROUNDS[1:] else ink
    return style + Style(color=RichColor.from_ansi(of_16(ink)), bgcolor=RichColor.from_ansi(of_16(ground) % 8))
