"""A review's moments on the whole board, with the hand that the player held."""

from collections.abc import Sequence
from dataclasses import replace
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.content import Content

from kostlivec.rules.game import Move
from kostlivec.rules.match import Match
from kostlivec.tui.duel.board import DuelBoard
from kostlivec.tui.duel.review.moments import Moment, Take, sight_at
from kostlivec.tui.duel.review.practice import practice_table
from kostlivec.tui.duel.scene import DuelSight
from kostlivec.tui.locale import later
from kostlivec.tui.widgets.canvas import Canvas
from kostlivec.tui.widgets.content import CURSOR, Piece, clickable, fit, restyled, text
from kostlivec.tui.widgets.footer import Footer
from kostlivec.tui.widgets.screen import BaseScreen
from kostlivec.tui.wording.common import percent


class _StillBoard(DuelBoard, can_focus=False):
    """It shows a move, and takes none."""

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action in ("figures", "creatures", "decks")


class MomentScreen(BaseScreen):
    """The `BoardHost` of such a board."""

    DEFAULT_CSS = "MomentScreen #takes { height: 2; background: $surface; }"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter,g", "practise", later("play on")),
        Binding("down,up,tab,space", "switch", later("compare"), key_display="↑↓"),
        Binding("right", "step(1)", later("next"), key_display="←→"),
        Binding("left", "step(-1)"),
        *(replace(each, action=f"on_board({each.action!r})") for each in DuelBoard.READING_BINDINGS),
    ]
    game = "duel"
    table = score = None
    hints_allowed = suggests = teaches = False
    remarks: Sequence[tuple[int, Content]] = ()

    def __init__(self, match: Match, moments: Sequence[Moment], index: int) -> None:
        super().__init__()
        self._match, self._moments, self._index = match, moments, index
        self._shown = 0
        self.board = _StillBoard(self, self._sight)

    def compose(self) -> ComposeResult:
        yield from (Canvas(self._takes, id="takes"), self.board, Footer())

    @property
    def _moment(self) -> Moment:
        return self._moments[self._index]

    @property
    def _take(self) -> Take:
        return self._moment.takes[self._shown]

    @property
    def _sight(self) -> DuelSight:
        return sight_at(self.tr, self._match, self._moment.seat, self._take, asked=True)

    def on_mount(self) -> None:
        self._show(self._shown)

    def _show(self, shown: int) -> None:
        self._shown = shown
        self.board.present(self._sight, staged=False)
        if self._take.line:
            self.board.show_move(*self._take.line)
        self.redraw()

    def _takes(self, width: int, height: int) -> Sequence[Content]:
        takes, lines = self._moment.takes, []
        for number, take in enumerate(takes):
            label = fit(take.label, max(each.label.cell_length for each in takes))
            chance = text(f" {percent(self.tr, take.chance, 0):>5}  ", "bold")
            said = ". ".join(filter(None, (take.words, take.sequel)))
            head = Content.assemble("›" if number == self._shown else " ", label, chance)
            story = Content("").join(self._moment.story_lines(width - head.cell_length, 1))
            line = fit(head + text(said or (story if number else self._moment.label)), width)
            lines.append(clickable(restyled(line, CURSOR) if number == self._shown else line, f"look_at({number})"))
        return lines

    def play(self, move: Move) -> None:
        """Never asked for."""

    def notes(self) -> Sequence[Piece]:
        return [f"{self._index + 1}/{len(self._moments)}"]

    def help_text(self) -> str:
        return self.board.help_text()

    def action_look_at(self, number: int) -> None:
        self._show(number)

    def action_switch(self) -> None:
        self._show(1 - self._shown)

    def action_step(self, by: int) -> None:
        self._index = (self._index + by) % len(self._moments)
        self._show(0)

    def action_practise(self) -> None:
        take = self._moment.takes[0] if self.board.sight.outcome else self._take
        seat = self._moment.seat
        self.app.practise(practice_table(self._match, seat, take.length, take.line, self.app.workers_pool))

    async def action_on_board(self, action: str) -> None:
        await self.app.run_action(action, self.board)
