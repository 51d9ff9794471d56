"""The whole log of a game."""

from collections.abc import Sequence
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.content import Content

from kostlivec.tui.widgets.content import Piece, wrap
from kostlivec.tui.widgets.footer import Footer, TitleBar
from kostlivec.tui.widgets.game_board import AnyBoard
from kostlivec.tui.widgets.log import entries_at
from kostlivec.tui.widgets.reading import Reading
from kostlivec.tui.widgets.screen import BaseScreen


class LogScreen(BaseScreen):
    """Opens at the end, and follows the game until it is scrolled."""

    BINDINGS: ClassVar[list[BindingType]] = [Binding("l,enter", "back")]

    def __init__(self, game: str, board: AnyBoard) -> None:
        super().__init__()
        self.game, self._board = game, board

    def compose(self) -> ComposeResult:
        yield from (TitleBar(), Reading(self._lines), Footer())

    def on_mount(self) -> None:
        self.query_one(Reading).anchor()

    def heading(self) -> tuple[Piece, Piece]:
        return self.tr("The log"), ""

    def _lines(self, width: int) -> Sequence[Content]:
        indices = range(len(self._board.sight.log))
        entries = (entry for index in indices for entry in entries_at(self._board, index, headings=True))
        return [line for entry in entries for line in wrap(entry, width, indent=2)]
