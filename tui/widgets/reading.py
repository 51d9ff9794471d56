"""A long text that scrolls."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import VerticalScroll
from textual.content import Content
from textual.css.styles import RulesMap
from textual.strip import Strip
from textual.style import Style
from textual.visual import RenderOptions, Visual
from textual.widgets import Static

from kostlivec.tui.locale import later

Lines = Callable[[int], Sequence[Content]]
"""Lays a text out for a width."""


class Reading(VerticalScroll, inherit_bindings=False):
    DEFAULT_CSS = """
    Reading { align-horizontal: center; scrollbar-gutter: stable; }
    Reading > Static { max-width: 102; padding: 0 1; text-wrap: nowrap; }
    """
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("down", "scroll_down", later("scroll"), key_display="↑↓"),
        Binding("up", "scroll_up"),
        Binding("pagedown,space", "page_down", later("page")),
        Binding("pageup", "page_up"),
        Binding("home", "scroll_home"),
        Binding("end", "scroll_end"),
    ]

    def __init__(self, lines: Lines, *, id: str | None = None) -> None:
        super().__init__(id=id)
        self._lines = lines
        self._text = Static(_LaidOut(lines))

    def compose(self) -> ComposeResult:
        yield self._text

    def redraw(self) -> None:
        self._text.update(_LaidOut(self._lines))


class _LaidOut(Visual):
    def __init__(self, lines: Lines) -> None:
        self.lines = lru_cache(maxsize=1)(lines)

    def render_strips(self, width: int, height: int | None, style: Style, options: RenderOptions) -> list[Strip]:
        return Content("\n").join(self.lines(width)).render_strips(width, height, style, options)

    def get_optimal_width(self, rules: RulesMap, container_width: int) -> int:
        return container_width

    def get_height(self, rules: RulesMap, width: int) -> int:
        return len(self.lines(width))
