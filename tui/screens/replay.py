"""The viewer of stored games."""

from collections.abc import Sequence
from typing import ClassVar

from textual.binding import Binding, BindingType

from kostlivec.tui.locale import later
from kostlivec.tui.play.replay import Replay
from kostlivec.tui.screens.board_screen import BoardScreen
from kostlivec.tui.widgets.content import Piece
from kostlivec.tui.widgets.screen import ShownKey

_ALL_THE_WAY = 10**9


class ReplayScreen(BoardScreen):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("right,enter,space", "step(1)", later("step"), key_display="←→"),
        Binding("left,backspace", "step(-1)"),
        Binding("down,pagedown", "jump(1)", later("turn"), key_display="↑↓"),
        Binding("up,pageup", "jump(-1)"),
        Binding("home", f"step({-_ALL_THE_WAY})"),
        Binding("end", f"step({_ALL_THE_WAY})", later("last")),
    ]

    def __init__(self, replay: Replay) -> None:
        super().__init__(replay.game, replay.sight())
        self._replay = replay

    def notes(self) -> Sequence[Piece]:
        step, steps = self._replay.progress
        return [self.tr("replay {step}/{steps}", step=step, steps=steps)]

    def shown_keys(self) -> list[ShownKey]:
        """The footer may not have room for all, and these matter more than the board's."""
        return sorted(super().shown_keys(), key=lambda key: key.name not in ("right", "down", "end"))

    def action_step(self, by: int) -> None:
        self._replay.step(by)
        self.show(self._replay.sight(), staged=by == 1)

    def action_jump(self, by: int) -> None:
        self._replay.jump(by)
        self.show(self._replay.sight(), staged=False)
