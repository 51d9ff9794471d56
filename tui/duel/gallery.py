"""Both sides' portraits, facing each other."""

from typing import TYPE_CHECKING

from kostlivec.tui.duel.widgets.portraits import framed_portrait
from kostlivec.tui.widgets.keys import Key
from kostlivec.tui.widgets.lines import Line, Piece, Span, beside, row, shorten
from kostlivec.tui.widgets.page import Page

if TYPE_CHECKING:
    from kostlivec.tui.screens.board_screen import BoardScreen


class GalleryScreen(Page):
    game = "duel"

    def __init__(self, source: "BoardScreen") -> None:
        super().__init__()
        self._source = source
        self._alone: int | None = None
        """The seat that has the whole screen."""

    def _turn(self) -> None:
        self._alone = {None: 0, 0: 1, 1: None}[self._alone]

    def headline(self) -> tuple[Piece, Piece]:
        sight = self._source.sight
        left, right = (
            Span(f"{shorten(name, 28)} ♥ {max(0, side.lives)}", "title")
            for name, side in zip(sight.names, sight.view.sides, strict=True)
        )
        return "" if self._alone == 1 else left, "" if self._alone == 0 else right

    def keys(self) -> list[Key]:
        return [
            Key("right left tab", self.tr("closer"), self._turn, "←→"),
            Key("p enter space", "", self.leave),
        ]

    def draw(self, width: int, height: int) -> list[Line]:
        seats = (0, 1) if self._alone is None else (self._alone,)
        room, sides = (width - 2) // len(seats) - 1, self._source.sight.view.sides
        columns = [
            (framed_portrait(self.tr, sides[seat].skeletons, room, height, faces_left=bool(seat)), room)
            for seat in seats
        ]
        return [row(" ", line) for line in beside(*columns, gap="  ")]
