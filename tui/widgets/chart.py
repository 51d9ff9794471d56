"""A chart of one player's chance of winning, from the first turn to the last."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence

from textual.content import Content

from kostlivec.tui.widgets.canvas import Canvas
from kostlivec.tui.widgets.content import spread, text
from kostlivec.tui.wording.common import percent

_AXIS = 7
_EIGHTHS = " ▁▂▃▄▅▆▇█"


class ChanceChart(Canvas):
    """Empty until `show` is called. Any number of turns fills its width."""

    def __init__(self, *, id: str | None = None) -> None:
        super().__init__(id=id)
        self._chances: Sequence[float] = ()
        self._colour = ""
        self._marked: int | None = None
        self._ends: Sequence[str] = ()

    def show(
        self, chances: Sequence[float], colour: str = "$accent", marked: int | None = None, ends: Sequence[str] = ()
    ) -> None:
        """Each chance is from 0 to 1: one before each turn, and last the result.

        `marked` is the index of one to point at. `ends` name both ends of the axis, which otherwise counts turns.
        """
        self._chances, self._colour, self._marked, self._ends = chances, colour, marked, ends
        self.redraw()

    def draw(self, width: int, height: int) -> Sequence[Content]:
        tr, chances, room, rows = self.tr, self._chances, width - _AXIS, (height - 2) | 1
        if not chances or room < 2 or rows < 1:
            return ()
        shown = [*(x * len(chances) // room for x in range(room - 1)), len(chances) - 1]
        start = 0 if self._marked is None else min(room - 1, bisect_left(shown, self._marked))
        end = 0 if self._marked is None else max(start + 1, bisect_right(shown, self._marked))
        labels = {rows // 2: 0.5, 0: 0, rows - 1: 1}  # The rows are odd in number, so that one is the middle.
        lines = []
        for y in reversed(range(rows)):
            bars = "".join(_EIGHTHS[max(0, min(8, round(chances[n] * rows * 8) - 8 * y))] for n in shown)
            line = text(bars.replace(" ", "·") if y == rows // 2 else bars, self._colour)
            line = line.stylize("$foreground", start, end).highlight_regex("·+", style="$faint")
            label = percent(tr, labels[y], 0) if y in labels else ""
            lines.append(Content.assemble((f"{label:>5} │", "$muted"), line))
        first, last = self._ends or (tr("turn {n}", n=1), tr("turn {n}", n=max(1, len(chances) - 1)))
        pointer = [text("▲").pad_left(_AXIS + (start + end - 1) // 2)] if end else []
        return [*lines, *pointer, text(spread(first, last, room), "$muted").pad_left(_AXIS)][:height]
