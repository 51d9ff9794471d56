"""A chart of one player's chance of winning, from the first turn to the last."""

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

    def show(self, chances: Sequence[float], colour: str = "$accent") -> None:
        """Each chance is from 0 to 1: one before each turn, and last the result."""
        self._chances, self._colour = chances, colour
        self.redraw()

    def draw(self, width: int, height: int) -> Sequence[Content]:
        tr, chances, room, rows = self.tr, self._chances, width - _AXIS, (height - 2) | 1
        if not chances or room < 2 or rows < 1:
            return ()
        columns = [*(chances[x * len(chances) // room] for x in range(room - 1)), chances[-1]]
        labels = {rows // 2: 0.5, 0: 0, rows - 1: 1}  # The rows are odd in number, so that one is the middle.
        lines = []
        for y in reversed(range(rows)):
            bars = "".join(_EIGHTHS[max(0, min(8, round(chance * rows * 8) - 8 * y))] for chance in columns)
            label = percent(tr, labels[y], 0) if y in labels else ""
            lines.append(Content.assemble((f"{label:>5} │", "$muted"), (bars, self._colour)))
        ends = spread(tr("turn {n}", n=1), tr("turn {n}", n=max(1, len(chances) - 1)), room)
        return [*lines, text(ends, "$muted").pad_left(_AXIS)]
