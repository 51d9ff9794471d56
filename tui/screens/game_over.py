"""The end of a game: who won, the running score, and a rematch."""

from collections.abc import Callable, Sequence

from textual.app import ComposeResult
from textual.containers import Center, Vertical
from textual.content import Content

from kostlivec.tui.widgets.canvas import Canvas
from kostlivec.tui.widgets.content import fit, player_style, shorten, text
from kostlivec.tui.widgets.game_board import AnyBoard
from kostlivec.tui.widgets.log import GameLog
from kostlivec.tui.widgets.menu import Item, Menu
from kostlivec.tui.widgets.theme import styles_beside
from kostlivec.tui.wording.common import outcome_text


class GameOver(Vertical):
    """Takes the board's place on the play screen, so that a rematch or an undo simply brings that back."""

    DEFAULT_CSS = styles_beside(__file__)

    def __init__(self, board: AnyBoard, items: Callable[[], Sequence[Item]]) -> None:
        super().__init__()
        self._board = board
        self.menu = Menu(lambda: items() if board.sight.outcome else ())

    def compose(self) -> ComposeResult:
        yield Canvas(self._verdict, id="verdict")
        yield Canvas(lambda width, height: self._board.finale(width, height) if self._board.sight.outcome else ())
        yield Canvas(self._score, id="score")
        yield Center(self.menu)
        yield GameLog(self._board)

    def _verdict(self, width: int, height: int) -> Sequence[Content]:
        tr, sight = self._board.tr, self._board.sight
        if not sight.outcome:
            return ()
        names, winner = [shorten(name, width - 28).plain for name in sight.names], sight.outcome.winner
        verdict = tr("Game over. {outcome}.", outcome=outcome_text(tr, sight.outcome, names))
        colour = "$accent" if winner is None else player_style(winner)
        return [fit(text(f"★ {verdict} ★", f"bold {colour}"), width, "center")]

    def _score(self, width: int, height: int) -> Sequence[Content]:
        board, score = self._board, self._board.host.score
        if not score or len(score) != 2:
            return ()
        label, wins = board.tr("All their games: {score}", score=""), f" {score[0]} : {score[1]} "
        red, blue = (board.name_of(seat, (width - len(label + wins)) // 2) for seat in (0, 1))
        return [fit(Content.assemble((label, "$muted"), red, (wins, "bold"), blue), width, "center")]
