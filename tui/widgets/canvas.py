"""The base of our own widgets: lines of text in a box whose size comes from the style sheet."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from itertools import accumulate, pairwise

from rich.cells import cell_len
from rich.segment import Segment
from rich.style import Style as RichStyle
from textual import actions, events, getters
from textual.content import Content
from textual.geometry import Region
from textual.markup import parse_style
from textual.strip import Strip
from textual.style import Style
from textual.widget import Widget

from kostlivec.tui.locale import Translator
from kostlivec.tui.store.settings import Settings
from kostlivec.tui.terminal.internals import forget_painted_lines
from kostlivec.tui.terminal.pen import same_blank
from kostlivec.tui.widgets.app import KostlivecApp
from kostlivec.tui.widgets.content import BLANK, CLICK
from kostlivec.tui.widgets.theme import THEMES

Draw = Callable[[int, int], Sequence[Content]]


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
        self._drawn_for: object = None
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

    def _conditions(self) -> object:
        return self.size, self.visual_style, self.app.theme

    def on_idle(self) -> None:
        if not self._is_stale or not self.is_attached:
            return
        self._is_stale = False
        if not self.screen.is_current or self._drawn_for != self._conditions():
            self._drawn_for = None
            self.refresh()
        elif changed := self._paint():
            self.refresh(*changed)

    def render_lines(self, crop: Region) -> list[Strip]:
        if self._drawn_for != (conditions := self._conditions()):
            self._drawn_for, self.lines, self._strips, self._is_stale = conditions, (), [], False
            self._paint()
            forget_painted_lines(self)
        if any(self.styles.gutter) or len(self._strips) < crop.bottom:
            return super().render_lines(crop)
        # With no border or padding the strips are complete, and Textual need not style them again.
        look, background = self.app.look, self.background_colors[1]
        return [self._strips[y].apply_filter(look, background).crop(*crop.column_span) for y in crop.line_range]

    def render_line(self, y: int) -> Strip:
        return self._strips[y] if y < len(self._strips) else Strip.blank(self.size.width, self.rich_style)

    def _paint(self) -> list[Region]:
        """Returns what has changed."""
        width, height = self.size
        before, self.lines = self.lines, list(self.draw(width, height)) if width and height else []
        base, theme, changed = self.visual_style, self.app.theme, []
        for y in range(height):
            line = self.lines[y] if y < len(self.lines) else BLANK
            if y == len(self._strips):
                self._strips.append(_strip(line, width, base, theme))
            elif not line.is_same(before[y] if y < len(before) else BLANK):
                strip = _strip(line, width, base, theme)
                changed += [Region(start, y, end - start, 1) for start, end in _differences(strip, self._strips[y])]
                self._strips[y] = strip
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


def _strip(line: Content, width: int, base: Style, theme: str) -> Strip:
    """Neighbours that look alike are merged, since each segment costs a colour code."""
    line = line.truncate(width, pad=True)
    plain = line.plain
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
    return Strip(segments, width)


def _differences(new: Strip, old: Strip) -> list[tuple[int, int]]:
    """The stretches of columns that must be sent again."""
    stretches: list[tuple[int, int]] = []
    before = dict(zip(accumulate(segment.cell_length for segment in old), old, strict=True))
    start = 0
    for segment in new:
        end = start + segment.cell_length
        if before.get(end) != segment:
            is_adjacent = stretches and stretches[-1][1] == start
            stretches.append((stretches.pop()[0] if is_adjacent else start, end))
        start = end
    return stretches
