"""A game's board with the footer: what playing, watching and replaying have in common."""

from collections.abc import Sequence
from typing import ClassVar

from msgspec.structs import replace
from textual import events
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.content import Content

from kostlivec.rules.game import Move
from kostlivec.tui.games import FACES
from kostlivec.tui.locale import later
from kostlivec.tui.play.table import Sight, Table
from kostlivec.tui.screens.log import LogScreen
from kostlivec.tui.widgets.canvas import Canvas
from kostlivec.tui.widgets.content import Piece, wrap, wrap_within
from kostlivec.tui.widgets.footer import Footer
from kostlivec.tui.widgets.screen import BaseScreen
from kostlivec.tui.widgets.theme import styles_beside
from kostlivec.tui.wording.common import player_names

_MOST_BANNER_ROWS = 4


class BoardScreen(BaseScreen):
    """The `BoardHost` of a board that takes no moves. Call `show` with each new sight."""

    DEFAULT_CSS = styles_beside(__file__)
    AUTO_FOCUS = "GameBoard"
    BINDINGS: ClassVar[list[BindingType]] = [Binding("l", "log", later("log"))]

    game: str
    teaches = False

    def __init__(self, game: str, sight: Sight) -> None:
        super().__init__()
        self.game = game
        self.sight = self._with_shown_names(sight)
        """The newest. The board may still be staging what led to it."""
        self.board = FACES[game].board(self, self.sight)
        self._banner = Canvas(lambda width, height: wrap_within(self.banner(), width, height), id="banner")
        self._banner_rows = 0

    def compose(self) -> ComposeResult:
        yield self._banner
        yield self.board
        yield Footer()

    @property
    def table(self) -> Table | None:
        return None

    @property
    def hints_allowed(self) -> bool:
        return bool(self.table and self.table.terms.hints)

    @property
    def suggests(self) -> bool:
        return self.settings.suggestions and self.hints_allowed

    @property
    def score(self) -> tuple[int, ...] | None:
        return self.table.score() if self.table else None

    @property
    def remarks(self) -> Sequence[tuple[int, Content]]:
        return ()

    def play(self, move: Move) -> None:
        """Only a live table takes moves, and only its sights have prompts."""

    def banner(self) -> Piece:
        """What stands above the board, and takes its rows from it."""
        return ""

    def banner_rows(self) -> int:
        return min(_MOST_BANNER_ROWS, len(wrap(self.banner(), self.app.size.width - 2)))

    def help_text(self) -> str:
        return self.board.help_text()

    def show(self, sight: Sight, *, staged: bool = True) -> None:
        self.sight = self._with_shown_names(sight)
        self.board.present(self.sight, staged=staged)

    def _with_shown_names(self, sight: Sight) -> Sight:
        return replace(sight, names=player_names(self.tr, sight.setup.players, sight.setup.aliases))

    def before_input(self, event: events.Event) -> bool:
        self.board.skip_staging()
        return True

    def redraw(self) -> None:
        self.redraw_banner()
        super().redraw()

    def redraw_banner(self) -> None:
        if (rows := self.banner_rows()) != self._banner_rows:
            self._banner_rows = self._banner.styles.height = rows
            self._banner.display = bool(rows)
        self._banner.redraw()

    def on_resize(self) -> None:
        self.redraw_banner()

    def action_log(self) -> None:
        self.open(LogScreen(self.game, self.board))
