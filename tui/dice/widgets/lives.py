"""Everyone's lives: bars for a few players, and a grid for many."""

from collections.abc import Callable
from functools import partial

from kostlivec.tui.locale import Translator
from kostlivec.tui.play.table import Sight
from kostlivec.tui.widgets.lines import Ink, Line, Span, clickable, fit, inked, joined, row, text_width, window

_CELL = 19
_MOST_BARS = 4


def lives_lines(
    tr: Translator, sight: Sight, target: int | None, pick: Callable[[int], object], width: int, height: int
) -> list[Line]:
    """At most `height` lines, among them the target's, or else the roller's."""
    lives, roller = sight.view.lives, sight.view.roller

    def entry(seat: int, room: int) -> Line:
        mark = "›" if seat == target else "▶" if seat == roller else " "
        ink: Ink = "title" if seat == roller else "" if lives[seat] else "dim"
        count = Span(f"♥{lives[seat]:>3}", "bad" if lives[seat] <= 6 else "good")
        left = count if lives[seat] else fit(Span(tr("out"), "dim"), 4, "right")
        line = row(Span(mark, ink), left, " ", fit(Span(sight.names[seat], ink), room))
        return clickable(inked(line, "cursor") if seat == target else line, partial(pick, seat))

    if len(lives) <= min(height, _MOST_BARS):
        room = min(26, max(map(text_width, sight.names)))
        scale = min(2, (width - room - 10) / max(sight.setup.lives, *lives))
        bars = [Span("■" * (left and max(1, round(left * scale))), "dim") for left in lives]
        return [row(" ", entry(seat, room), " ", bar) for seat, bar in enumerate(bars)]
    across = (width - 2) // _CELL
    rows = [
        row(" ", joined(" ", (entry(seat, _CELL - 7) for seat in range(len(lives))[start : start + across])))
        for start in range(0, len(lives), across)
    ]
    return window(rows, (roller if target is None else target) // across, width, height)
