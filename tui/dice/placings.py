"""Everyone's place at the end of a dice game, and how they went out."""

from collections.abc import Sequence
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.content import Content

from kostlivec.tui.dice.records import Records
from kostlivec.tui.dice.scene import DiceSight
from kostlivec.tui.dice.widgets.finale import placing_lines
from kostlivec.tui.widgets.content import Piece
from kostlivec.tui.widgets.footer import Footer, TitleBar
from kostlivec.tui.widgets.reading import Reading
from kostlivec.tui.widgets.screen import BaseScreen


class PlacingsScreen(BaseScreen):
    BINDINGS: ClassVar[list[BindingType]] = [Binding("enter,p", "back")]
    game = "dice"

    def __init__(self, sight: DiceSight, records: Records) -> None:
        super().__init__()
        self._sight, self._falls = sight, tuple(records.falls)

    def compose(self) -> ComposeResult:
        yield from (TitleBar(), Reading(self._lines), Footer())

    def heading(self) -> tuple[Piece, Piece]:
        return self.tr("All placings"), ""

    def _lines(self, width: int) -> Sequence[Content]:
        return list(placing_lines(self.tr, self._sight, self._falls, width))
