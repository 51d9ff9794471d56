"""The one Textual widget that screens are painted on.

It repaints only the cells that changed and never asks for a new layout, which is what keeps a slow link and a
full server usable. Every character passes through here, so this is where text is made harmless and ASCII.
"""

from collections.abc import Callable, Sequence

from rich.segment import Segment
from rich.style import Style
from textual import events
from textual.geometry import Region
from textual.strip import Strip
from textual.widget import Widget

from kostlivec.tui.terminal.text import harmless, to_ascii
from kostlivec.tui.widgets.lines import Action, Ink, Line, fit, text_width

_Runs = list[tuple[str, Ink]]


class Panel(Widget):
    DEFAULT_CSS = "Panel { width: 100%; height: 100%; }"

    def __init__(self, on_click: Callable[[Action], object]) -> None:
        super().__init__()
        self._clicked = on_click
        self.lines: Sequence[Line] = []
        self._runs: list[_Runs] = []
        self._strips: list[Strip] = []
        self._look: tuple[dict[Ink, Style], bool, int] | None = None

    def paint(self, lines: Sequence[Line], width: int, styles: dict[Ink, Style], only_ascii: bool) -> None:
        look = (styles, only_ascii, width)
        whole = look != self._look or len(lines) != len(self._runs)
        self._look, self.lines = look, [fit(line, width) for line in lines]
        if whole:
            self._runs, self._strips = [[] for _ in lines], [Strip([])] * len(lines)
        changed = []
        for y, line in enumerate(self.lines):
            runs = _runs_of(line, only_ascii)
            if runs != self._runs[y]:
                start = _shared_width(runs, self._runs[y])
                end = width - _shared_width(runs[::-1], self._runs[y][::-1])
                changed.append(Region(start, y, max(1, end - start), 1))
                self._runs[y] = runs
                self._strips[y] = Strip([Segment(text, styles[ink]) for text, ink in runs], width)
        if whole:
            self.refresh()
        elif changed:
            self.refresh(*changed)

    def render_lines(self, crop: Region) -> list[Strip]:
        blank = Strip.blank(crop.width, self._look[0][""] if self._look else None)
        return [
            self._strips[y].crop_extend(crop.x, crop.right, None) if y < len(self._strips) else blank
            for y in crop.line_range
        ]

    def on_mouse_down(self, event: events.MouseDown) -> None:
        x = event.x
        for span in self.lines[event.y] if event.button == 1 and event.y < len(self.lines) else ():
            x -= text_width(span.text)
            if x < 0:
                if span.click:
                    self._clicked(span.click)
                return


def _runs_of(line: Line, only_ascii: bool) -> _Runs:
    """Neighbours of one ink are merged, and spaces join the run before them: each run costs a colour code."""
    runs: _Runs = []
    for text, ink, _ in line:
        if not text:
            continue
        text = to_ascii(harmless(text)) if only_ascii else harmless(text)
        last = runs[-1][1] if runs else None
        if ink == last or (last and text.isspace() and not {ink, last} & {"cursor", "face"}):
            runs[-1] = (runs[-1][0] + text, runs[-1][1])
        else:
            runs.append((text, ink))
    return runs


def _shared_width(these: _Runs, those: _Runs) -> int:
    width = 0
    for one, other in zip(these, those, strict=False):
        if one != other:
            break
        width += text_width(one[0])
    return width
