"""The whole log of a game. Only the lines on the screen are worded and wrapped, however long it is."""

from collections.abc import Iterator, Sequence
from itertools import islice
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.content import Content

from kostlivec.tui.locale import later
from kostlivec.tui.widgets.canvas import Canvas
from kostlivec.tui.widgets.content import Piece, fit, text, wrap
from kostlivec.tui.widgets.footer import Footer, TitleBar
from kostlivec.tui.widgets.game_board import AnyBoard
from kostlivec.tui.widgets.log import entries_at
from kostlivec.tui.widgets.screen import BaseScreen

_WIDEST = 100

_Place = tuple[int, int]
"""An event's index in the log, and a line of what is said of it."""


class LogScreen(BaseScreen):
    """Opens at the end, and follows the game until it is scrolled."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("down", "lines(1)", later("scroll"), key_display="↑↓"),
        Binding("up", "lines(-1)"),
        Binding("pagedown,space", "pages(1)", later("page")),
        Binding("pageup", "pages(-1)"),
        Binding("home", "first"),
        Binding("end", "last"),
        Binding("l,enter", "back"),
    ]

    def __init__(self, game: str, board: AnyBoard) -> None:
        super().__init__()
        self.game, self._board = game, board
        self._page = Canvas(self._draw)
        self._top: _Place | None = None
        """None at the end."""

    def compose(self) -> ComposeResult:
        yield from (TitleBar(), self._page, Footer())

    def heading(self) -> tuple[Piece, Piece]:
        return self.tr("The log"), ""

    @property
    def _length(self) -> int:
        return len(self._board.sight.log)

    @property
    def _width(self) -> int:
        return max(1, min(self._page.size.width - 3, _WIDEST))

    def _lines_of(self, index: int) -> list[tuple[_Place, Content]]:
        entries = entries_at(self._board, index, headings=True)
        lines = (line for entry in entries for line in wrap(entry, self._width, indent=2))
        return [((index, number), line) for number, line in enumerate(lines)]

    def _from(self, place: _Place) -> Iterator[tuple[_Place, Content]]:
        return (each for index in range(place[0], self._length) for each in self._lines_of(index) if each[0] >= place)

    def _before(self, place: _Place) -> Iterator[tuple[_Place, Content]]:
        """The newest first."""
        indices = reversed(range(min(place[0] + 1, self._length)))
        return (each for index in indices for each in reversed(self._lines_of(index)) if each[0] < place)

    def _shown(self, height: int) -> list[tuple[_Place, Content]]:
        """Having reached the end, it follows the game again."""
        if self._top is not None and len(lines := list(islice(self._from(self._top), height + 1))) > height:
            return lines[:height]
        self._top = None
        return list(islice(self._before((self._length, 0)), height))[::-1]

    def _draw(self, width: int, height: int) -> Sequence[Content]:
        shown, margin = self._shown(height), (width - self._width) // 2
        lines = [line.pad_left(margin) for _, line in shown]
        if len(shown) < height:
            return lines
        # The log's height is never worked out, so the scrollbar counts events.
        first, last = shown[0][0][0], shown[-1][0][0] if self._top else self._length - 1
        thumb = range(first * height // self._length, last * height // self._length + 1)
        marks = (text("█", "$muted") if row in thumb else text("│", "$faint") for row in range(height))
        return [fit(line, width - 1) + mark for line, mark in zip(lines, marks, strict=True)]

    def _go_to(self, top: _Place | None) -> None:
        self._top = top
        self._page.redraw()

    def action_lines(self, count: int) -> None:
        if shown := self._shown(self._page.size.height):
            top = shown[0][0]
            passed = list(islice(self._from(top), count + 1) if count > 0 else islice(self._before(top), -count))
            self._go_to(passed[-1][0] if passed else top)

    def action_pages(self, count: int) -> None:
        self.action_lines(count * self._page.size.height)

    def action_first(self) -> None:
        self._go_to((0, 0))

    def action_last(self) -> None:
        self._go_to(None)
