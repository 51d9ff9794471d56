"""A game's log, a line for each action. It is read from the end, and costs only what is shown."""

from collections.abc import Iterator, Sequence

from textual.content import Content

from kostlivec.rules.game import GameEnded, TurnBegan
from kostlivec.tui.widgets.canvas import Canvas
from kostlivec.tui.widgets.content import BLANK, player_style, text, wrap, wrap_within
from kostlivec.tui.widgets.game_board import AnyBoard
from kostlivec.tui.wording.common import cause_text, outcome_text

_INDENT = 2
_HEADINGS_FROM = 6
"""Rows. A smaller log has no room to say whose turn began."""


def entries_at(board: AnyBoard, index: int, *, headings: bool) -> list[Content]:
    """What the log says of one event, and what was said at the table after it."""
    tr, sight = board.tr, board.sight
    event, entries = sight.log[index], []
    if isinstance(event, GameEnded):
        if event.outcome.cause != "puzzle":  # A puzzle's time runs out with both alive, and nobody has won a game.
            ending = tr("Game over. {outcome}.", outcome=outcome_text(tr, event.outcome, sight.names))
            entries.append(text(f"{cause_text(tr, event.outcome)} {ending}".lstrip(), "bold"))
    elif isinstance(event, TurnBegan):
        if headings:
            heading = tr("Round {round}: {name}", round=event.round, name=sight.names[event.seat])
            entries.append(text(f"── {heading}", "$muted"))
    elif line := board.log_line(sight.log, index):
        seat = getattr(event, "seat", None)
        entries.append(text(line, player_style(seat) if isinstance(line, str) and seat is not None else ""))
    entries += board.asides(sight.log, index)
    return entries + [remark for length, remark in board.host.remarks if max(1, length) == index + 1]


def entries_before(board: AnyBoard, end: int, *, headings: bool) -> Iterator[Content]:
    """The newest first."""
    for index in reversed(range(end)):
        yield from reversed(entries_at(board, index, headings=headings))


def log_tail(board: AnyBoard, width: int, rows: int) -> list[Content]:
    """The last entries. One that does not fit loses its end, so the log never starts in the middle of a sentence."""
    lines: list[Content] = []
    for entry in entries_before(board, len(board.sight.log), headings=rows >= _HEADINGS_FROM):
        wrapped = wrap(entry, width, _INDENT)
        if len(lines) + len(wrapped) > rows:
            return [*wrap_within(entry, width, rows - len(lines), _INDENT), *lines]
        lines[:0] = wrapped
        if len(lines) == rows:
            break
    return [*lines, *[BLANK] * (rows - len(lines))]


class GameLog(Canvas):
    """The end of the log."""

    def __init__(self, board: AnyBoard, *, id: str | None = None, classes: str | None = None) -> None:
        super().__init__(id=id, classes=classes)
        self._board = board
        self._tail: tuple[object, Sequence[Content]] = (None, ())

    def draw(self, width: int, height: int) -> Sequence[Content]:
        board = self._board
        shown = (len(board.sight.log), id(board.sight.log[-1]) if board.sight.log else 0, board.host.remarks[-1:])
        if self._tail[0] != (key := (shown, width, height, self.tr)):
            self._tail = (key, log_tail(board, width, height))
        return self._tail[1]
