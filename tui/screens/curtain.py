"""What hides the hand while the keyboard changes hands."""

from collections.abc import Callable, Sequence
from time import monotonic
from typing import ClassVar

from textual.binding import Binding, BindingType
from textual.content import Content

from kostlivec.tui.locale import later
from kostlivec.tui.widgets.canvas import Canvas
from kostlivec.tui.widgets.content import BLANK, CURSOR, clickable, fit, padded, player_style, shorten, text, wrap
from kostlivec.tui.widgets.game_board import AnyBoard
from kostlivec.tui.widgets.log import log_tail

# A held key first repeats after up to two thirds of a second, and then many times a second.
_FIRST_REPEAT, _LATER_REPEATS = 0.7, 0.13

_SKULL = r"""
  .-----.
 /       \
|  -   -  |
|    ^    |
 \ ,,,,, /
  `-----'
""".strip("\n").splitlines()


class Curtain(Canvas, can_focus=True):
    DEFAULT_CSS = "Curtain { display: none; }"
    BINDINGS: ClassVar[list[BindingType]] = [Binding("space", "lift", later("show my hand")), Binding("enter", "knock")]

    def __init__(self, board: AnyBoard, lift: Callable[[], object]) -> None:
        super().__init__()
        self._board, self._lift = board, lift
        self._quiet_from = 0.0

    def fall(self) -> None:
        self._quiet_from = monotonic() + _FIRST_REPEAT

    def action_lift(self) -> None:
        self._lift()

    def action_knock(self) -> None:
        """Enter lifts it too, unless it may come from a key that is held down."""
        now = monotonic()
        is_fresh = now >= self._quiet_from
        self._quiet_from = max(self._quiet_from, now + _LATER_REPEATS)
        if is_fresh:
            self._lift()
        else:
            self.app.say(self.tr("Let go of Enter and press it again, or press Space."))

    def draw(self, width: int, height: int) -> Sequence[Content]:
        tr, seat = self.tr, self._board.sight.asked
        if seat is None:
            return ()
        folds = text("░▒" * (width // 26) + "░", player_style(seat))
        inner, rows = width - 2 * folds.cell_length, height // 4
        name = shorten(self._board.sight.names[seat], inner - 22).plain
        middle = [
            *(text(line.ljust(11)) for line in _SKULL),
            BLANK,
            *wrap(text(tr("Pass the keyboard to {name}. No peeking.", name=name), "bold"), inner - 2),
            BLANK,
            clickable(text(f"› {tr('I am {name}: show my hand', name=name)} ", CURSOR), "lift"),
        ]
        lines = padded([*[BLANK] * ((height - rows - len(middle)) // 2), *middle], height - rows)
        return [
            *(Content.assemble(folds, fit(line, inner, "center"), folds) for line in lines),
            *(line.pad_left(1) for line in log_tail(self._board, width - 2, rows)),
        ]
