"""After a dice game: how the chances moved, the costliest choices, and luck against skill."""

from kostlivec.rules.dice.coach.findings import Mistake, Review
from kostlivec.tui.dice.coach import review_game
from kostlivec.tui.dice.wording import faces_text, move_text
from kostlivec.tui.play.table import Table
from kostlivec.tui.play.workers import WorkerFailed
from kostlivec.tui.widgets.choices import Scroll
from kostlivec.tui.widgets.keys import Key
from kostlivec.tui.widgets.lines import Line, Piece, Span, centred, fit, row, rule, shorten, wrap
from kostlivec.tui.widgets.page import Page
from kostlivec.tui.wording.common import percent

_COSTLIEST = 4
_AXIS = 6
_COLUMNS = (9, 11, 13, 14, 10)


def chart(values: list[float], width: int, height: int) -> list[Line]:
    """Columns from 0 to 1, in steps of half a line."""
    room = width - _AXIS
    columns = [values[x * len(values) // room] for x in range(room - 1)] + values[-1:]
    lines = []
    for y in reversed(range(height)):
        halves = (round(value * 2 * height) - 2 * y for value in columns)
        empty = "·" if y == height // 2 else " "
        label = {height - 1: "100%", height // 2: "50%", 0: "0%"}.get(y, "")
        bars = "".join("█" if half >= 2 else "▄" if half == 1 else empty for half in halves)
        lines.append([Span(f"{label:>4} │", "dim"), Span(bars, "accent")])
    return lines


class ReviewScreen(Page):
    game = "dice"

    def __init__(self, table: Table, seat: int) -> None:
        super().__init__()
        self._setup, self._moves = table.setup, table.finished_moves()
        self._names = table.sight(None).names
        self._seat = seat
        self._review: Review | None = None
        self._scroll = Scroll()

    def on_mount(self) -> None:
        self.spawn(self._work_out())

    async def _work_out(self) -> None:
        try:
            self._review = await self.home.workers_pool.run(review_game, self._setup, self._moves)
        except WorkerFailed:
            self.say(self.tr("The coach could not work this out."))

    def _turn(self, by: int) -> None:
        self._seat = (self._seat + by) % len(self._names)

    def headline(self) -> tuple[Piece, Piece]:
        tr, review = self.tr, self._review
        note = "" if not review else tr("exact") if review.exact else tr("estimated")
        return tr("Review: the chance of winning for {name}", name=shorten(self._names[self._seat], 24)), note

    def keys(self) -> list[Key]:
        return [
            Key("right tab", self.tr("player"), lambda: self._turn(1), "←→"),
            Key("left", "", lambda: self._turn(-1)),
            *self._scroll.keys(self.tr),
            Key("enter v", "", self.leave),
        ]

    def draw(self, width: int, height: int) -> list[Line]:
        tr, review = self.tr, self._review
        if not review:
            return centred([row(tr("The coach is thinking…"))], width, height)
        width -= 3
        own = [mistake for mistake in review.mistakes if mistake.seat == self._seat][:_COSTLIEST]
        lines = [
            rule(width, Span(tr("Costliest choices"), "bold")),
            *(line for mistake in own for line in wrap(self._mistake(mistake), width, indent=9)),
            *([] if own else [row(tr("None: no choice gave any chance away."))]),
            rule(width, Span(tr("Luck and skill"), "bold")),
            *self._shares(review),
        ]
        if review.unseen_choices:
            lines += wrap(Span(tr("Turns that were typed as totals count as luck."), "dim"), width)
        rows = max(8, height - len(lines)) // 2 * 2
        lines = [*chart([chances[self._seat] for chances in review.chart], width, rows), *lines]
        return self._scroll.draw([row(" ", line) for line in lines], width + 3, height)

    def _mistake(self, mistake: Mistake) -> Line:
        tr, view = self.tr, mistake.view
        where = tr("Round {round}", round=view.round)
        where += f", {faces_text(view.turn.rolled)}" if view.turn.rolled and mistake.better else ""
        text = f"{where}: {move_text(tr, mistake.played, self._names)}"
        if mistake.better:
            text += "; " + tr("better: {move}", move=move_text(tr, mistake.better, self._names))
        return row(fit(Span(percent(tr, -mistake.cost, 2), "bad"), 8, "right"), " ", text)

    def _shares(self, review: Review) -> list[Line]:
        def line(name: Piece, *cells: Piece) -> Line:
            return row(fit(name, 19), *(fit(cell, size, "right") for cell, size in zip(cells, _COLUMNS, strict=True)))

        tr = self.tr
        headings = (tr("start"), tr("luck"), tr("own play"), tr("others' play"), tr("result"))
        lines = [line("", *(Span(heading, "dim") for heading in headings))]
        for seat, share in enumerate(review.shares):
            changes = (percent(tr, part, sign=True) for part in (share.luck, share.own_choices, share.others_choices))
            name = Span(self._names[seat], "title" if seat == self._seat else "")
            lines.append(line(name, percent(tr, share.start), *changes, percent(tr, review.chart[-1][seat], 0)))
        return lines
