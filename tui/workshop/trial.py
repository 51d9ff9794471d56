"""A deck's trial: bots play it against the stock decks, and the figures sharpen as they go."""

import secrets
from time import monotonic
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal
from textual.content import Content

from kostlivec.rules.duel.cards import Deck
from kostlivec.rules.duel.deckcraft.weighing import GAMES_TO_JUDGE, Difference, Worth
from kostlivec.rules.duel.deckfile.stock import stock_decks
from kostlivec.tui.duel.widgets.card import kind_colour
from kostlivec.tui.duel.wording.cards import card_name
from kostlivec.tui.play.workers import WorkerFailed
from kostlivec.tui.widgets.content import BLANK, Piece, fit, flow, shorten, spread, text, wrap
from kostlivec.tui.widgets.footer import Footer, TitleBar
from kostlivec.tui.widgets.reading import Reading
from kostlivec.tui.widgets.screen import BaseScreen
from kostlivec.tui.wording.common import percent
from kostlivec.tui.workshop import wording
from kostlivec.tui.workshop.trials import Trial

WEIGHED_DEALS, RECORDED_DEALS = 500, 2000
_JOBS = 2
_SECONDS_BETWEEN_FRAMES = 0.7
_NAME_CELLS, _FIGURE_CELLS, _VERDICT_CELLS = 24, 26, 8


class TrialScreen(BaseScreen):
    DEFAULT_CSS = """
    TrialScreen #aside { display: none; width: 46; }
    TrialScreen.-wide #aside { display: block; }
    """
    BINDINGS: ClassVar[list[BindingType]] = [Binding("enter", "back")]
    game = "duel"

    def __init__(self, deck: Deck, earlier: Deck | None = None) -> None:
        super().__init__()
        self._trial = Trial(deck, list(stock_decks().values()), secrets.randbits(32), earlier)
        self._shown_at = 0.0

    def compose(self) -> ComposeResult:
        yield TitleBar()
        yield Horizontal(Reading(self._main_lines), Reading(self._other_lines, id="aside"))
        yield Footer()

    def on_mount(self) -> None:
        self.run_worker(self._run())

    async def _run(self) -> None:
        try:
            await self._trial.run(self.app.workers_pool, _JOBS, WEIGHED_DEALS, RECORDED_DEALS, self._show_progress)
        except WorkerFailed:
            self.say(self.tr("The trial has failed."))
        self.redraw()

    def _show_progress(self) -> None:
        if monotonic() - self._shown_at >= _SECONDS_BETWEEN_FRAMES:
            self._shown_at = monotonic()
            self.redraw()

    def heading(self) -> tuple[Piece, Piece]:
        tr, trial = self.tr, self._trial
        progress = tr("deals: {done}/{all}", done=trial.weights.games, all=WEIGHED_DEALS)
        title = tr("Trial: {deck}", deck=trial.deck.name.in_language(tr.language))
        return shorten(title, self.app.size.width - len(progress) - 4), progress

    def _verdict_lines(self, width: int) -> list[Content]:
        tr, trial, record = self.tr, self._trial, self._trial.record
        if not (games := record.games.total()):
            return [text(tr("The bots are sitting down…"), "$muted")]
        wins = record.wins.total()
        share = tr("Wins {share} against the stock decks", share=percent(tr, wins / games, 0))
        lines = flow([text(share, "bold"), text(f"({wording.share_range(tr, wins, games)})", "$muted")], width, " ")
        if trial.earlier:
            gain = record.gain
            words = tr("better") if gain.low > 0 else tr("worse") if gain.high < 0 else tr("no clear change")
            figure = f"{wording.points(gain.value)} ({wording.points_range(gain)})"
            lines.append(
                Content.assemble(tr("Since it was last saved:"), f" {figure}, ", text(words, f"bold {_colour(gain)}"))
            )
        for verdict, label in wording.VERDICTS.items():
            if names := [
                card_name(tr, each.card) for each in trial.weights.worths(trial.deck) if each.verdict == verdict
            ]:
                lines.append(text(f"{tr(label).capitalize()}: {', '.join(names)}"))
        if trial.weights.games >= GAMES_TO_JUDGE and (idle := trial.weights.idle_effects(trial.deck)):
            lines.append(text(f"{tr('Effects that never mattered')}: {len(idle)}", "$muted"))
        return [row for line in lines for row in wrap(line, width, indent=2)]

    def _main_lines(self, width: int) -> list[Content]:
        tr, trial = self.tr, self._trial
        worths = trial.weights.worths(trial.deck) if trial.weights.games else []
        scale = min([0, *(each.worth.low for each in worths)]), max([0.1, *(each.worth.high for each in worths)])
        headings = [text(tr(heading), "$muted") for heading in wording.COLUMNS]
        lines = [*self._verdict_lines(width), BLANK, self._row(width, *headings)]
        lines += [self._card_row(each, width, scale) for each in worths]
        return lines if self.has_class("-wide") else [*lines, BLANK, *self._other_lines(width)]

    def _row(self, width: int, name: Piece, played: Piece, worth: Piece, interval: Piece, chart: Piece = "") -> Content:
        figures = Content.assemble(fit(played, 9, "right"), fit(worth, 7, "right"), fit(interval, 10, "right"))
        name = fit(name, min(_NAME_CELLS, width - figures.cell_length))
        return Content.assemble(name, figures, fit(chart, max(0, width - _NAME_CELLS - figures.cell_length)))

    def _card_row(self, each: Worth, width: int, scale: tuple[float, float]) -> Content:
        tr, worth = self.tr, each.worth
        label = tr(wording.VERDICTS[each.verdict]) if each.verdict else ""
        cells = width - _NAME_CELLS - _FIGURE_CELLS - _VERDICT_CELLS
        chart = Content.assemble(" ", _chart(worth, scale, cells) if cells > 8 else "", " ", (label, "bold"))
        return self._row(
            width,
            Content.assemble(f"{each.count}× ", text(card_name(tr, each.card), kind_colour(each.card))),
            percent(tr, each.played, 0),
            text(wording.points(worth.value), f"bold {_colour(worth)}"),
            text(wording.points_range(worth), "$muted"),
            chart if width >= _NAME_CELLS + _FIGURE_CELLS + _VERDICT_CELLS else "",
        )

    def _other_lines(self, width: int) -> list[Content]:
        tr, trial, record = self.tr, self._trial, self._trial.record
        lines = [text(tr("Wins by opponent"), "bold")]
        for number, deck in enumerate(trial.opponents):
            wins, games = record.wins[number], record.games[number]
            share = percent(tr, wins / games, 0) if games else ""
            figures = Content.assemble(share, fit(text(wording.share_range(tr, wins, games), "$muted"), 10, "right"))
            lines.append(spread(deck.name.in_language(tr.language), figures, min(width, 49)))
        if trial.weights.games >= GAMES_TO_JUDGE:
            idle = [wording.idle_text(tr, each, trial.deck) for each in trial.weights.idle_effects(trial.deck)]
            lines += [BLANK, text(tr("Effects that never mattered"), "bold")]
            lines += [line for each in idle or [tr("There is none.")] for line in wrap(each, width, indent=2)]
        return [*lines, BLANK, *wrap(text(tr(wording.WORTH), "$muted"), width)]


def _colour(difference: Difference) -> str:
    return "$good" if difference.low > 0 else "$bad" if difference.high < 0 else "$foreground"


def _chart(worth: Difference, scale: tuple[float, float], cells: int) -> Content:
    """Its interval as a line, beside an axis at zero."""
    low, value, high, zero = (
        round((share - scale[0]) / (scale[1] - scale[0]) * (cells - 1))
        for share in (worth.low, worth.value, worth.high, 0)
    )
    marks = {zero: "│"} | {x: "┼" if x == zero else "─" for x in range(low, high + 1)} | {value: "●"}
    line = text("".join(marks.get(x, " ") for x in range(cells)), "$faint")
    return line.stylize(_colour(worth) if worth.low > 0 or worth.high < 0 else "$muted", low, high + 1)
