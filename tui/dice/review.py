"""After a dice game: how the chances moved, the costliest choices, and luck against skill."""

from collections.abc import Sequence
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.content import Content

from kostlivec.rules.dice.coach.findings import Mistake, Review
from kostlivec.rules.dice.view import DiceSetup
from kostlivec.rules.game import Move
from kostlivec.tui.dice.coach import review_game
from kostlivec.tui.dice.wording import faces_text, move_text
from kostlivec.tui.locale import later
from kostlivec.tui.play.workers import WorkerFailed
from kostlivec.tui.widgets.chart import ChanceChart
from kostlivec.tui.widgets.content import BLANK, Piece, fit, player_style, shorten, text, wrap
from kostlivec.tui.widgets.footer import Footer, TitleBar
from kostlivec.tui.widgets.reading import Reading
from kostlivec.tui.widgets.screen import BaseScreen
from kostlivec.tui.wording.common import percent

_COSTLIEST = 4
_COST_WIDTH = 8


class ReviewScreen(BaseScreen):
    """The coach works in another process, and stops when this screen is left."""

    DEFAULT_CSS = "ReviewScreen ChanceChart { height: 45%; padding: 1 2 0 1; }"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("right,tab", "turn(1)", later("player"), key_display="←→"),
        Binding("left", "turn(-1)"),
        Binding("enter,v", "back"),
    ]
    game = "dice"

    def __init__(self, setup: DiceSetup, moves: Sequence[Move], names: Sequence[str], seat: int = 0) -> None:
        super().__init__()
        self._setup, self._moves, self._names, self._seat = setup, moves, names, seat
        self._review: Review | None = None
        self._has_failed = False
        self._chart = ChanceChart()

    def compose(self) -> ComposeResult:
        yield from (TitleBar(), self._chart, Reading(self._findings), Footer())

    def on_mount(self) -> None:
        self.run_worker(self._work_out())

    async def _work_out(self) -> None:
        try:
            self._review = await self.app.workers_pool.run(review_game, self._setup, self._moves)
        except WorkerFailed:
            self._has_failed = True
        self.call_after_refresh(self.action_turn, 0)  # A change during the first layout would keep the old height.

    def action_turn(self, by: int) -> None:
        self._seat = (self._seat + by) % len(self._names)
        if self._review:
            self._chart.show([chances[self._seat] for chances in self._review.chart], player_style(self._seat))
        self.redraw()

    def heading(self) -> tuple[Piece, Piece]:
        tr, review = self.tr, self._review
        note = "" if not review else tr("exact") if review.exact else tr("estimated")
        return tr("{name}: the chance of winning", name=shorten(self._names[self._seat], 20).plain), note

    def _findings(self, width: int) -> Sequence[Content]:
        tr, review = self.tr, self._review
        if not review:
            state = tr("The coach could not work this out.") if self._has_failed else tr("The coach is thinking…")
            return [fit(state, width, "center")]
        own = [mistake for mistake in review.mistakes if mistake.seat == self._seat][:_COSTLIEST]
        return [
            text(tr("Costliest choices"), "bold $accent"),
            *(line for mistake in own for line in wrap(self._mistake(mistake), width, _COST_WIDTH + 1)),
            *wrap("" if own else tr("None: no choice gave any chance away."), width),
            BLANK,
            *self._shares(review, width),
            *wrap(text(tr("Turns that were typed as totals count as luck.") * review.unseen_choices, "$muted"), width),
        ]

    def _mistake(self, mistake: Mistake) -> Content:
        tr, view = self.tr, mistake.view
        where = tr("Round {round}", round=view.round)
        where += f", {faces_text(view.turn.rolled)}" if view.turn.rolled and mistake.better else ""
        story = f" {where}: {move_text(tr, mistake.played, self._names)}"
        better = tr("better: {move}", move=move_text(tr, mistake.better, self._names)) if mistake.better else ""
        cost = fit(text(percent(tr, -mistake.cost, 2), "$bad"), _COST_WIDTH, "right")
        return Content.assemble(cost, text(story + "; " * bool(better)), text(better, "$good"))

    def _shares(self, review: Review, width: int) -> list[Content]:
        """A narrow window leaves out the start and the result, which the chart shows."""
        tr, shown = self.tr, slice(None) if width >= 74 else slice(1, 4)
        headings = [tr("start"), tr("luck"), tr("own play"), tr("others' play"), tr("result")][shown]
        widths = [max(7, len(heading)) + 1 + (width >= 56) for heading in headings]

        def line(name: Piece, cells: Sequence[Piece]) -> Content:
            figures = (fit(cell, room, "right") for cell, room in zip(cells, widths, strict=True))
            return Content.assemble(fit(name, min(24, width - sum(widths))), *figures)

        title = text(tr("Luck and skill"), "bold $accent")
        lines = [title, line("", [text(heading, "$muted") for heading in headings])]
        for seat, share in enumerate(review.shares):
            changes = (percent(tr, part, sign=True) for part in (share.luck, share.own_choices, share.others_choices))
            cells = [percent(tr, share.start), *changes, percent(tr, review.chart[-1][seat], 0)][shown]
            name = text(f"{'›' if seat == self._seat else ' '}{self._names[seat]}", player_style(seat))
            lines.append(text(line(name, cells), "bold" if seat == self._seat else ""))
        return lines
