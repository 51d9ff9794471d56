"""After a duel: the chance of winning, the turning point, and each player's costliest choices beside better ones."""

from collections.abc import Sequence
from functools import partial
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Container
from textual.content import Content

from kostlivec.rules.match import Match
from kostlivec.tui.duel.review.comparison import comparison_lines
from kostlivec.tui.duel.review.findings import Findings
from kostlivec.tui.duel.review.moments import Moment, costly_moments, names_in, turning_moment
from kostlivec.tui.duel.review.on_board import MomentScreen
from kostlivec.tui.duel.review.practice import practice_table
from kostlivec.tui.locale import later
from kostlivec.tui.play.workers import WorkerFailed
from kostlivec.tui.widgets.canvas import Canvas
from kostlivec.tui.widgets.chart import ChanceChart
from kostlivec.tui.widgets.content import Piece, centred, player_style, shorten, wrap
from kostlivec.tui.widgets.footer import Footer, TitleBar
from kostlivec.tui.widgets.menu import Item, Menu
from kostlivec.tui.widgets.screen import BaseScreen
from kostlivec.tui.widgets.theme import styles_beside
from kostlivec.tui.wording.common import percent

HELP = later(
    "All chances here are estimates. The chart reads them off the open table before each turn. A choice is judged "
    "by what its player could know: it and a few others are played on by bots, in many deals of the unseen cards. "
    "Enter shows the moment on the board, and g plays on from there against a bot, as practice that is not saved."
)


class ReviewScreen(BaseScreen):
    """The work goes on in other processes while the first results are read, and stops when this screen is left."""

    DEFAULT_CSS = styles_beside(__file__)
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("g", "practise", later("play on")),
        Binding("right,left,tab", "turn", later("player"), key_display="←→"),
        Binding("v", "back"),
    ]
    game = "duel"

    def __init__(self, match: Match, seat: int) -> None:
        super().__init__()
        self._match, self._findings = match, Findings(match)
        self._reader = self._charted = seat
        self._has_failed = False
        self._rows: list[Moment | None] = []
        """For each row of the menu."""
        self._chart, self._menu = ChanceChart(), _Moments(self._items, numbered=False)
        self._compared: tuple[object, Sequence[Content]] = (None, ())

    def compose(self) -> ComposeResult:
        yield from (TitleBar(), Container(self._chart, self._menu, id="overview"))
        yield from (Canvas(self._comparison, id="comparison"), Footer())

    def on_mount(self) -> None:
        self.run_worker(self._work_out())

    async def _work_out(self) -> None:
        try:
            async for _ in self._findings.gather(self.app.workers_pool, self._reader):
                self._catch_up_with_findings()
        except WorkerFailed:
            self._has_failed = True
            self._catch_up_with_findings()

    def _catch_up_with_findings(self) -> None:
        """The cursor stays on its moment while others are put in above it."""
        before = self._moment
        self._menu.reload()
        rows = [index for index, row in enumerate(self._rows) if row]
        self._menu.highlighted = next(
            (index for index in rows if self._rows[index] == before), rows[0] if rows else None
        )
        self.redraw()
        self.refresh_bindings()

    @property
    def _moment(self) -> Moment | None:
        index = self._menu.highlighted
        return self._rows[index] if index is not None and index < len(self._rows) else None

    def _items(self) -> list[Item]:
        tr, findings = self.tr, self._findings
        rows: list[Moment | Item] = [*filter(None, [turning_moment(tr, findings, self._charted)])]
        for number, seat in enumerate((self._reader, 1 - self._reader) if findings.chart else ()):
            moments = costly_moments(tr, findings, seat)
            if findings.progress >= (number + 1) / 2:
                state = tr("Costliest choices").lower() if moments else tr("no costly choice")
            else:
                state = tr("not judged") if self._has_failed else tr("thinking…")
            rows += [Item(shorten(names_in(tr, self._match)[seat], 18), None, state), *moments]
        self._rows = [row if isinstance(row, Moment) else None for row in rows]
        return [self._item(row) if isinstance(row, Moment) else row for row in rows]

    def _item(self, moment: Moment) -> Item:
        room = self._menu.size.width - moment.figure.cell_length - 4
        return Item(shorten(moment.label, room), partial(self._show_on_board, moment), moment.figure)

    def _show_on_board(self, moment: Moment) -> None:
        moments = [row for row in self._rows if row]
        self.open(MomentScreen(self._match, moments, moments.index(moment)))

    def _comparison(self, width: int, height: int) -> Sequence[Content]:
        tr, moment = self.tr, self._moment
        if not moment:
            state = tr("The game ended before it began.") if self._findings.chart else tr("The coach is thinking…")
            state = tr("The coach could not work this out.") if self._has_failed else state
            return centred(wrap(state, width), width, height)
        if self._compared[0] != (key := (moment, width, height)):
            self._compared = (key, comparison_lines(tr, self._match, moment, width, height))
        return self._compared[1]

    def redraw(self) -> None:
        tr, chart, moment = self.tr, self._findings.chart, self._moment
        rounds = (tr("round {round}", round=number) for number in (1, max(1, self._match.state.round)))
        chances = [1 - chance if self._charted else chance for chance in chart]
        self._chart.show(chances, player_style(self._charted), moment.turn + 1 if moment else None, tuple(rounds))
        super().redraw()

    def on_option_list_option_highlighted(self) -> None:
        self.redraw()

    def heading(self) -> tuple[Piece, Piece]:
        name = shorten(names_in(self.tr, self._match)[self._charted], self.size.width - 38).plain
        return self.tr("{name}: the chance of winning", name=name), self.tr("estimated")

    def notes(self) -> Sequence[Piece]:
        is_working = self._findings.progress < 1 and not self._has_failed
        return [self.tr("{share} done", share=percent(self.tr, self._findings.progress, 0))] * is_working

    def help_text(self) -> str:
        return self.tr(HELP)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "practise" or self._moment is not None

    def action_turn(self) -> None:
        self._charted = 1 - self._charted
        self.redraw()

    def action_practise(self) -> None:
        if moment := self._moment:
            length = moment.takes[0].length
            self.app.practise(practice_table(self._match, moment.seat, length, (), self.app.workers_pool))


class _Moments(Menu):
    """The cursor passes over the players' names."""

    def action_cursor_down(self) -> None:
        self._move(1)

    def action_cursor_up(self) -> None:
        self._move(-1)

    def _move(self, by: int) -> None:
        count = len(self.items)
        ahead = (((self.highlighted or 0) + by * step) % count for step in range(1, count + 1))
        self.highlighted = next((index for index in ahead if self.items[index].action), None)

    def on_resize(self) -> None:
        self.redraw()

    def describe_action(self, action: str) -> str | None:
        """Anyone tries the arrows, and a narrow footer has better uses for the room."""
        return self.app.tr("on the board") if action == "select" and self.current and self.current.action else ""
