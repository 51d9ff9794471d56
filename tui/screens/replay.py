"""The viewer of stored games."""

from collections.abc import Sequence
from typing import ClassVar

from textual.binding import Binding, BindingType

from kostlivec.tui.games import FACES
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
        Binding("v", "review", later("review")),
    ]

    def __init__(self, replay: Replay) -> None:
        super().__init__(replay.game, replay.sight())
        self._replay = replay

    def notes(self) -> Sequence[Piece]:
        step, steps = self._replay.progress
        return [self.tr("replay {step}/{steps}", step=step, steps=steps)]

    def shown_keys(self) -> list[ShownKey]:
        """The footer may not have room for all, and these matter more than the board's."""
        return sorted(super().shown_keys(), key=lambda key: key.name not in ("right", "down", "v", "end"))

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "review" or self._replay.finished_match is not None

    def action_review(self) -> None:
        if match := self._replay.finished_match:
            self.open(FACES[self.game].review_screen(self.tr, match, self.sight.seat or 0))

    def action_step(self, by: int) -> None:
        self._replay.step(by)
        self.show(self._replay.sight(), staged=by == 1)

    def action_jump(self, by: int) -> None:
        self._replay.jump(by)
        self.show(self._replay.sight(), staged=False)
