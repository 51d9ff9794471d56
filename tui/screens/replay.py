"""The viewer of stored games."""

from collections.abc import Callable
from functools import partial

from kostlivec.tui.play.replay import Replay
from kostlivec.tui.screens.board_screen import BoardScreen
from kostlivec.tui.widgets.keys import Key
from kostlivec.tui.widgets.lines import Piece

_ALL_THE_WAY = 10**9


class ReplayScreen(BoardScreen):
    def __init__(self, replay: Replay) -> None:
        super().__init__(replay.game, replay.sight())
        self._replay = replay

    def _go(self, move: Callable[[int], None], by: int) -> None:
        move(by)
        self.show(self._replay.sight())

    def headline(self) -> tuple[Piece, Piece]:
        left, right = super().headline()
        step, steps = self._replay.progress
        return left, self.tr("replay {step}/{steps}", step=step, steps=steps) + f" · {right}"

    def keys(self) -> list[Key]:
        tr, others = self.tr, super().keys()
        if any("escape" in key.names.split() for key in others):
            return others  # The board is showing something that takes the arrows.
        step, jump = partial(self._go, self._replay.step), partial(self._go, self._replay.jump)
        return [
            Key("right enter space", tr("step"), partial(step, 1), "←→"),
            Key("left backspace", "", partial(step, -1)),
            Key("down pagedown", tr("turn"), partial(jump, 1), "↑↓"),
            Key("up pageup", "", partial(jump, -1)),
            Key("home", "", partial(step, -_ALL_THE_WAY)),
            Key("end", tr("last"), partial(step, _ALL_THE_WAY)),
            *others,
        ]
