"""A puzzle being played."""

from collections.abc import Awaitable, Callable, Sequence
from functools import partial
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Center
from textual.content import Content

from kostlivec.rules.duel.puzzles.files import stock_puzzles
from kostlivec.rules.duel.puzzles.puzzle import YOU, Puzzle
from kostlivec.rules.duel.puzzles.solver import SearchLimit
from kostlivec.tui.duel.board import DuelBoard
from kostlivec.tui.duel.puzzle_table import PuzzleTable, Slip
from kostlivec.tui.duel.wording import puzzles as words
from kostlivec.tui.duel.wording.board import move_text
from kostlivec.tui.locale import later
from kostlivec.tui.screens.game_over import GameOver
from kostlivec.tui.screens.play import PlayScreen
from kostlivec.tui.screens.preferences import SettingsScreen
from kostlivec.tui.screens.saves_wording import store_text
from kostlivec.tui.store.database import StoreError
from kostlivec.tui.store.progress import mark_solved, solved_puzzles
from kostlivec.tui.widgets.app import KostlivecApp
from kostlivec.tui.widgets.canvas import Canvas
from kostlivec.tui.widgets.content import Piece, fit, text, wrap
from kostlivec.tui.widgets.dialog import ChoiceDialog
from kostlivec.tui.widgets.game_board import AnyBoard
from kostlivec.tui.widgets.log import GameLog
from kostlivec.tui.widgets.menu import Item
from kostlivec.tui.widgets.screen import ShownKey

_WIDEST_TEXT = 72
_FIRST_KEYS = {"enter": 0, "h": 1, "a": 2, "s": 2, "n": 2, "e": 2, "u": 3}


class _Ending(GameOver):
    """In the place of a duel's end: the winning creature, or why the try failed."""

    DEFAULT_CSS = """
    _Ending #why { height: 2; padding: 0 1; }
    _Ending.-failed #why { height: 7; }
    _Ending.-failed #finale { display: none; }
    _Ending.-failed GameLog { height: 1fr; margin-top: 1; }
    """

    def __init__(
        self, board: AnyBoard, items: Callable[[], Sequence[Item]], why: Callable[[], Sequence[Piece]]
    ) -> None:
        super().__init__(board, items)
        self._why = why

    def compose(self) -> ComposeResult:
        yield Canvas(self._verdict, id="verdict")
        yield Canvas(lambda *size: self._board.finale(*size) if self._board.sight.outcome else (), id="finale")
        yield Canvas(self._explanation, id="why")
        yield Center(self.menu)
        yield GameLog(self._board)

    def _verdict(self, width: int, height: int) -> Sequence[Content]:
        tr, is_failed = self._board.tr, self.has_class("-failed")
        verdict = text(tr("Not this way."), "bold $bad") if is_failed else text(f"★ {tr('Solved!')} ★", "bold $good")
        return [fit(verdict, width, "center")]

    def _explanation(self, width: int, height: int) -> Sequence[Content]:
        lines = [line for piece in self._why() for line in wrap(piece, min(width, _WIDEST_TEXT))][:height]
        return [fit(line, width, "center") for line in [text("")] * ((height - len(lines)) // 2) + lines]


class PuzzleScreen(PlayScreen):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("h", "hint", later("hint")),
        Binding("r", "restart", later("start again")),
    ]

    def __init__(self, app: KostlivecApp, puzzle: Puzzle) -> None:
        self.puzzle = puzzle
        self._puzzle_table = PuzzleTable(puzzle, app.home.name or app.tr("Red"), app.workers_pool)
        self._was_hinted = False
        self._is_judged = False
        self._slip: Slip | None = None
        self._slip_text = ""
        super().__init__(self._puzzle_table, [YOU])

    def game_over(self) -> GameOver:
        self._ending = _Ending(self.board, self.end_items, self._why)
        return self._ending

    def banner(self) -> Piece:
        if self._ending.display:
            return ""
        tr, puzzle = self.tr, self.puzzle
        title = text(f"{puzzle.id}. " * bool(puzzle.id) + words.puzzle_name(tr, puzzle), "bold")
        goal, held = text(words.goal_text(tr, puzzle), "bold $accent"), text(words.their_hand_text(tr, puzzle))
        choices = ([title, goal, held], [goal, held])
        lines = [Content("  ").join(filter(None, shown)) for shown in choices]
        return next((line for line in lines if line.cell_length + 2 <= self.app.size.width), lines[-1])

    @property
    def _has_moved(self) -> bool:
        return self._puzzle_table.can_undo(YOU)

    def notes(self) -> Sequence[Piece]:
        return ()

    def shown_keys(self) -> list[ShownKey]:
        """The puzzle's own keys come early, so that a narrow footer has room for them."""
        return sorted(super().shown_keys(), key=lambda key: _FIRST_KEYS.get(key.name, len(_FIRST_KEYS)))

    def help_text(self) -> str:
        tr = self.tr
        about = tr("Nothing is hidden, and the opponent finds whatever stops you. u takes back any move.")
        own = " ".join([words.goal_text(tr, self.puzzle), about, *words.open_cards(tr, self.puzzle)])
        return f"{own}\n\n{super().help_text()}"

    def catch_up(self) -> None:
        table = self._puzzle_table
        if table.outcome and not self._is_judged:
            self._slip, self._slip_text = None, ""
            self._ending.set_class(not table.is_solved, "-failed")
            if table.is_solved:
                self._keep_progress()
            else:
                self._search(self._find_slip)
        self._is_judged = table.outcome is not None
        super().catch_up()

    def _keep_progress(self) -> None:
        if self.puzzle.id:
            try:
                mark_solved(self.app.home, self.puzzle.id)
            except StoreError as error:
                self.say(store_text(self.tr, error.reason))

    def _search(self, job: Callable[[], Awaitable[None]]) -> None:
        """One at a time: a new one calls off the last."""

        async def search() -> None:
            try:
                await job()
            except SearchLimit:
                self.say(self.tr("This puzzle has too many lines to search."))

        self.run_worker(search(), group="search", exclusive=True)

    async def _find_slip(self) -> None:
        tr, self._slip = self.tr, await self._puzzle_table.slip()
        if self._slip:
            said = self._slip.said
            self._slip_text = tr("It went wrong with: {move}.", move=move_text(tr, said.view, said.move))
        else:
            self._slip_text = tr("This puzzle has no solution.")
        self.redraw()

    def _why(self) -> list[Piece]:
        sight = self.board.sight
        if not sight.outcome:
            return []
        if sight.outcome.winner == YOU:
            return [text(words.puzzle_name(self.tr, self.puzzle), "bold")]
        return [words.failure_text(self.tr, sight.view, sight.log), text(self._slip_text, "bold $accent")]

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        if action in ("hint", "restart"):
            return self.sight.prompt is not None and (action == "hint" or self._has_moved)
        return super().check_action(action, parameters)

    def action_restart(self) -> None:
        self.attempt(self._puzzle_table.go_back)

    def _take_back_slip(self) -> None:
        self.attempt(partial(self._puzzle_table.go_back, self._slip.length if self._slip else None))

    def action_hint(self) -> None:
        """The first is the puzzle's own words, and the rest are moves."""
        if (hint := self.puzzle.hint.in_language(self.tr.language)) and not self._was_hinted:
            self._was_hinted = True
            self.say(self.tr("{hint} (h again shows a move)", hint=hint))
        else:
            self._search(self._show_good_move)

    async def _show_good_move(self) -> None:
        tr, sight = self.tr, self.sight
        moves = await self._puzzle_table.good_moves()
        if self.sight.prompt is not sight.prompt:
            return
        if moves and isinstance(self.board, DuelBoard):
            self.board.show_move(*moves)
            self.refresh_bindings()
            self.say(tr("Try: {move}.", move=", ".join(move_text(tr, sight.view, move) for move in moves)))
        elif self._has_moved:
            self.say(tr("No way leads on from here. u takes a move back, and r starts again."))
        else:
            self.say(tr("This puzzle has no solution."))

    async def _show_solution(self) -> None:
        tr, line = self.tr, await self._puzzle_table.solution()
        if line is None:
            self.say(tr("This puzzle has no solution."))
        elif self.is_current:
            items = [Item(tr("Try again"), self.action_restart)]
            self.open(ChoiceDialog(tr("A solution"), "\n".join(words.solution_lines(tr, line)), items))

    def menu_items(self) -> list[Item]:
        tr = self.tr
        return [
            Item(tr("Back to the game"), lambda: None),
            Item(tr("Leave the puzzle"), self.leave),
            Item(tr("Try again"), self.action_restart),
            Item(tr("Show a solution"), partial(self._search, self._show_solution)),
            Item(tr("Settings"), lambda: self.open(SettingsScreen())),
        ]

    def end_items(self) -> list[Item]:
        tr = self.tr
        again = Item(tr("Try again"), self.action_restart, key="r")
        leave = Item(tr("Leave the puzzle"), self.leave, text("Esc", "$accent"))
        if not self._puzzle_table.is_solved:
            solution = Item(tr("Show a solution"), partial(self._search, self._show_solution), key="s")
            return [again, Item(tr("Go back to the wrong move"), self._take_back_slip, key="w"), solution, leave]
        if following := self._following():
            return [Item(tr("Next puzzle"), partial(self._go_on, following), key="n"), again, leave]
        return [leave, again]

    def _following(self) -> Puzzle | None:
        """The next that is not solved, from the first again after the last."""
        if not self.puzzle.id:
            return None
        ids, solved = list(stock_puzzles()), solved_or_none(self.app)
        after = ids.index(self.puzzle.id) + 1
        return next((stock_puzzles()[id] for id in ids[after:] + ids[: after - 1] if id not in solved), None)

    def _go_on(self, puzzle: Puzzle) -> None:
        self.replace_with(PuzzleScreen(self.app, puzzle))


def solved_or_none(app: KostlivecApp) -> tuple[str, ...]:
    """The puzzles can be played while the store cannot be read."""
    try:
        return solved_puzzles(app.home)
    except StoreError:
        return ()
