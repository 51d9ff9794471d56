"""The base of our own widgets: lines of text in a box whose size comes from the style sheet."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from itertools import accumulate, pairwise
from typing import NamedTuple

from rich.cells import cell_len
from rich.segment import Segment
from rich.style import Style as RichStyle
from textual import actions, events, getters
from textual.color import TRANSPARENT
from textual.content import Content
from textual.geometry import Region, Size
from textual.markup import parse_style
from textual.strip import Strip
from textual.style import Style
from textual.widget import Widget

from kostlivec.tui.locale import Translator
from kostlivec.tui.store.settings import Settings
from kostlivec.tui.terminal.internals import Row, forget_painted_lines
from kostlivec.tui.terminal.pen import same_blank
from kostlivec.tui.widgets.app import KostlivecApp
from kostlivec.tui.widgets.content import BLANK, CLICK
from kostlivec.tui.widgets.theme import THEMES, TerminalFilter

Draw = Callable[[int, int], Sequence[Content]]


class _Conditions(NamedTuple):
    """When one of these changes, everything is painted anew."""

    size: Size
    base: Style
    look: TerminalFilter


class Canvas(Widget):
    """Repaints only what changed and never asks for a layout, which keeps a slow link and a full server usable."""

    DEFAULT_CSS = "Canvas { width: 1fr; height: 1fr; }"

    app = getters.app(KostlivecApp)

    def __init__(self, draw: Draw | None = None, *, id: str | None = None, classes: str | None = None) -> None:
        super().__init__(id=id, classes=classes)
        self.set_reactive(Widget.auto_links, False)
        self.lines: Sequence[Content] = ()
        """As last drawn, before any cropping."""
        self._draw = draw
        self._strips: list[Strip] = []
        self._painted: list[dict[int, tuple[Content, list[Segment]]]] = []
        """Each line's pieces, by the column at which they start."""
        self._drawn_for: _Conditions | None = None
        self._is_stale = False

    @property
    def tr(self) -> Translator:
        return self.app.tr

    @property
    def settings(self) -> Settings:
        return self.app.settings

    def draw(self, width: int, height: int) -> Sequence[Content]:
        return self._draw(width, height) if self._draw else ()

    def redraw(self) -> None:
        """Calls `draw` once, before the next frame, however often this is called."""
        self._is_stale = True
        self.check_idle()

    def _conditions(self) -> _Conditions:
        return _Conditions(self.size, self.visual_style, self.app.look)

    def on_idle(self) -> None:
        if not self._is_stale or not self.is_attached:
            return
        self._is_stale = False
        if not self.screen.is_current or self._drawn_for != (conditions := self._conditions()):
            self._drawn_for = None
            self.refresh()
        elif changed := self._paint(conditions):
            self.refresh(*changed)

    def render_lines(self, crop: Region) -> list[Strip]:
        if self._drawn_for != (conditions := self._conditions()):
            self._drawn_for, self.lines, self._strips, self._painted, self._is_stale = conditions, (), [], [], False
            self._paint(conditions)
            forget_painted_lines(self)
        if conditions.size != self.outer_size or len(self._strips) < crop.bottom:
            return super().render_lines(crop)
        # With no border or padding the strips are complete, and Textual need not style them again.
        return [strip.crop(crop.x, crop.x + crop.width) for strip in self._strips[crop.y : crop.bottom]]

    def render_line(self, y: int) -> Strip:
        return self._strips[y] if y < len(self._strips) else Strip.blank(self.size.width, self.rich_style)

    def _paint(self, conditions: _Conditions) -> list[Region]:
        """Returns what has changed."""
        (width, height), base, look = conditions
        before, self.lines = self.lines, list(self.draw(width, height)) if width and height else []
        changed = []
        for y in range(height):
            line = self.lines[y] if y < len(self.lines) else BLANK
            is_new = y == len(self._strips)
            if not is_new and line.is_same(before[y] if y < len(before) else BLANK):
                continue
            was, now, x = {} if is_new else self._painted[y], {}, 0
            for piece in _pieces(line, width):
                old_piece, segments = was.get(x, (BLANK, []))
                if not piece.is_same(old_piece):
                    old_segments, segments = segments, _segments(piece, base, look)
                    if not is_new:
                        changed += [Region(x + at, y, cells, 1) for at, cells in _differences(segments, old_segments)]
                now[x] = (piece, segments)
                x += piece.cell_length
            self._painted[y : y + 1] = [now]
            self._strips[y : y + 1] = [Strip([each for _, segments in now.values() for each in segments], width)]
        return changed

    async def on_click(self, event: events.Click) -> None:
        place = event.get_content_offset(self)
        if place is None or place.y >= len(self.lines):
            return
        line = self.lines[place.y]
        for start, end, style in reversed(line.spans):
            is_click = isinstance(style, str) and style.startswith(CLICK)
            if is_click and cell_len(line.plain[:start]) <= place.x < cell_len(line.plain[:end]):
                event.stop()
                action = str(style).removeprefix(CLICK)
                method = f"action_{actions.parse(action)[1]}"
                owner = next((node for node in self.ancestors_with_self if hasattr(node, method)), self)
                await self.app.run_action(action, owner)
                return


@lru_cache(maxsize=2048)
def _blend(styles: tuple[Style | str, ...], base: Style, theme: str) -> RichStyle:
    variables = THEMES[theme].variables
    return Style.combine([base, *(parse_style(s, variables) if isinstance(s, str) else s for s in styles)]).rich_style


def _pieces(line: Content, width: int) -> Sequence[Content]:
    """Together exactly that wide."""
    if isinstance(line, Row) and (spare := width - line.cell_length) >= 0:
        return [*line.pieces, Content(" " * spare)] if spare else line.pieces
    return [line.truncate(width, pad=True)]


def _segments(line: Content, base: Style, look: TerminalFilter) -> list[Segment]:
    """Neighbours that look alike are merged, since each segment costs a colour code."""
    plain, theme = line.plain, look.theme
    spans = [span for span in line.spans if not (isinstance(span.style, str) and span.style.startswith(CLICK))]
    edges = sorted({0, len(plain), *(edge for span in spans for edge in span[:2] if 0 < edge < len(plain))})
    segments: list[Segment] = []
    for start, end in pairwise(edges):
        piece = plain[start:end]
        style = _blend(tuple([each for first, last, each in spans if first <= start < last]), base, theme)
        before = segments[-1].style if segments else None
        if before and (before is style or (piece.isspace() and same_blank(before, style))):
            segments[-1] = Segment(segments[-1].text + piece, before)
        elif before and segments[-1].text.isspace() and same_blank(before, style):
            segments[-1] = Segment(segments[-1].text + piece, style)
        else:
            segments.append(Segment(piece, style))
    return segments if look.lets_through(plain) else look.apply(segments, TRANSPARENT)


def _differences(new: list[Segment], old: list[Segment]) -> list[tuple[int, int]]:
    """The stretches that must be sent again, each as its first column and its width."""
    stretches: list[tuple[int, int]] = []
    before = dict(zip(accumulate([cell_len(segment.text) for segment in old]), old, strict=True))
    start = 0
    for segment in new:
        end = start + cell_len(segment.text)
        if before.get(end) != segment:
            first = stretches.pop()[0] if stretches and sum(stretches[-1]) == start else start
            stretches.append((first, end - first))
        start = end
    return stretches
