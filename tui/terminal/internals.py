"""All that touches Textual's private parts. `pyproject.toml` bounds its version, and each has a test."""

import asyncio
import logging
import sys
from collections.abc import Iterable, Iterator
from functools import cached_property
from itertools import chain
from typing import Any

from rich.cells import get_character_cell_size
from rich.color import ColorSystem
from rich.console import Console, RenderableType
from rich.segment import Segment
from textual._compositor import ChopsUpdate, LayoutUpdate
from textual._styles_cache import StylesCache
from textual._xterm_parser import XTermParser
from textual.app import App
from textual.binding import Binding
from textual.content import Content, Span
from textual.css.model import RuleSet
from textual.css.stylesheet import Stylesheet
from textual.dom import DOMNode
from textual.screen import Screen
from textual.widget import Widget

from kostlivec.tui.terminal.pen import Pen


def new_parser() -> XTermParser:
    return XTermParser(False)


def forget_departed() -> None:
    """Caches on these classes hold on to the parsers and painted lines of apps that have ended."""
    XTermParser._parse_extended_key.cache_clear()
    StylesCache.get_inner_outer.cache_clear()


def use_256_colours(app: App[Any]) -> None:
    """Styles cache their codes for the whole process, so all apps need one depth. A line filter does the rest."""
    app.console._color_system = ColorSystem.EIGHT_BIT


def is_busy(app: App[Any]) -> bool:
    """Whether the app or any of its widgets has a message in hand or in its queue, or a layout is due."""
    for node in (app, *app._registry):
        queue: Any = node._message_queue
        is_waiting = queue.empty() and queue.ready_event._waiters
        if not is_waiting and (node is app or (node._task and not node._task.done())):
            return True
    return bool(app.screen_stack) and app.screen._layout_required


def forget_painted_lines(widget: Widget) -> None:
    widget._styles_cache.clear()


class Row(Content):
    """A line of pieces side by side. A `Canvas` paints only the pieces that changed, and never asks for its spans."""

    def __init__(self, *pieces: Content) -> None:
        self.pieces: list[Content] = []
        for piece in pieces:
            if isinstance(piece, Row):
                self.pieces += piece.pieces
            elif piece.plain:
                self.pieces.append(piece)
        plain, cells = "".join([piece.plain for piece in pieces]), sum([piece.cell_length for piece in pieces])
        super().__init__(plain, None, cells, strip_control_codes=False)
        del self._spans
        self._simplified = False

    @cached_property
    def _spans(self) -> list[Span]:  # type: ignore[override]
        return list(Content.assemble(*self.pieces).spans)

    def is_same(self, content: Content) -> bool:
        if isinstance(content, Row) and len(content.pieces) == len(self.pieces):
            return all(map(Content.is_same, self.pieces, content.pieces))
        return super().is_same(content)


def bind(node: DOMNode, binding: Binding) -> None:
    """For this node alone: a key's list of bindings is shared by all nodes of its class, so it is replaced."""
    for each in Binding.make_bindings([binding]):
        node._bindings.key_to_bindings[each.key] = [each]


_parsed_styles: dict[object, list[RuleSet]] = {}


class _SharedStylesheet(Stylesheet):
    def _parse_rules(self, css: str, *arguments: Any, **options: Any) -> list[RuleSet]:
        key = (self._variables["background"], css, arguments, *options.items())
        if key not in _parsed_styles:
            _parsed_styles[key] = super()._parse_rules(css, *arguments, **options)
        return _parsed_styles[key]

    def reparse(self) -> None:
        self.parse()


def share_parsed_styles(app: App[Any]) -> None:
    """Styles are parsed once for each theme, and not once for each guest. Themes must differ in their background."""
    app.stylesheet = _SharedStylesheet(variables=app.get_css_variables())


class _SparingUpdate(ChopsUpdate):
    """Sends only the changed cells of a line, where Textual sends it from its widget's left edge."""

    def render_segments(self, console: Console) -> str:
        pen = Pen()
        for y, first, last in self.spans:
            for end, (x, strip) in zip(self.chop_ends[y], self.chops[y].items(), strict=False):
                if strip is None or x >= last or end <= first:
                    continue
                if _is_one_cell_each(strip.text):
                    start, stop = max(x, first), min(end, last)
                    pen.write(start, y, _between(strip, start - x, stop - x), stop)
                else:  # A wide character must not be cut in two.
                    pen.write(x, y, strip, -1)
        return pen.finish()


def _is_one_cell_each(text: str) -> bool:
    """A wide character and an accent that is a character of its own would cancel out in a count of the whole."""
    return text.isascii() or all(get_character_cell_size(character) == 1 for character in set(text))


def _between(segments: Iterable[Segment], start: int, stop: int) -> Iterator[Segment]:
    """For characters of one cell each, and much quicker than `Strip.crop`."""
    x = 0
    for segment in segments:
        end = x + len(segment.text)
        if end > start:
            is_whole = start <= x and end <= stop
            yield segment if is_whole else Segment(segment.text[max(0, start - x) : stop - x], segment.style)
        if (x := end) >= stop:
            return


class _SparingLayout(LayoutUpdate):
    def render_segments(self, console: Console) -> str:
        pen = Pen()
        for y, line in enumerate(self.strips, self.region.y):
            pen.write(self.region.x, y, chain.from_iterable(line), -1)
        return pen.finish()


class LazyTaskApp(App[None], inherit_bindings=False):
    """On Python 3.12 and later, Textual makes all tasks of the loop start eagerly. The SSH server cannot bear that."""

    def _display(self, screen: Screen[Any], renderable: RenderableType | None) -> None:
        if isinstance(renderable, ChopsUpdate):
            renderable = _SparingUpdate(renderable.chops, renderable.spans, renderable.chop_ends)
        elif isinstance(renderable, LayoutUpdate):
            renderable = _SparingLayout(renderable.strips, renderable.region)
        super()._display(screen, renderable)

    async def _process_messages(self, *arguments: Any, **options: Any) -> None:
        asyncio.get_running_loop().set_task_factory(None)
        await super()._process_messages(*arguments, **options)


class SharingApp(LazyTaskApp, inherit_bindings=False):
    """An app that shares its process with others: it leaves the standard streams alone, and crashes quietly."""

    async def _process_messages(self, *arguments: Any, **options: Any) -> None:
        # Apps end in any order, so one that redirected the streams could leave them redirected for good.
        self._capture_stdout, self._capture_stderr = sys.stdout, sys.stderr  # type: ignore[assignment]
        await super()._process_messages(*arguments, **options)

    def _handle_exception(self, error: Exception) -> None:
        # Textual's own report prints local variables, and with them hidden cards.
        logging.getLogger("kostlivec").error("A guest's app has crashed", exc_info=error)
        self.exit(return_code=1)
