"""The moments that a review points out. Each is two tables to compare: played and better, or before and after."""

from bisect import bisect_right
from collections.abc import Sequence
from typing import NamedTuple

from msgspec.structs import replace
from textual.content import Content

from kostlivec.rules.duel.review.chances import turning_point
from kostlivec.rules.duel.review.choices import Line, Mistake
from kostlivec.rules.match import Match
from kostlivec.tui.duel.review.findings import Findings
from kostlivec.tui.duel.scene import DuelSight
from kostlivec.tui.duel.wording.board import brief_text, line_text
from kostlivec.tui.duel.wording.log import log_line
from kostlivec.tui.locale import Translator
from kostlivec.tui.play.table import sight_of
from kostlivec.tui.widgets.content import player_style, text, wrap, wrap_within
from kostlivec.tui.wording.common import percent, player_names

_COSTLIEST = 3


class Take(NamedTuple):
    label: Content
    chance: float
    length: int
    """The number of moves before it."""
    line: Line = ()
    words: str = ""
    sequel: str = ""


class Moment(NamedTuple):
    seat: int
    """Whose hand and chances are shown."""
    turn: int
    label: Content
    figure: Content
    takes: tuple[Take, Take]
    story: Sequence[Content] = ()
    """The sentences that tell the turn."""

    def story_lines(self, width: int, height: int) -> list[Content]:
        """A long turn loses its first sentences, since its attack comes last."""
        told = Content()
        for first in reversed(range(len(self.story))):
            longer = Content(" ").join([*[text("…", "$muted")] * (first > 0), *self.story[first:]])
            if told and len(wrap(longer, width)) > height:
                break
            told = longer
        return wrap_within(told, width, height)


def names_in(tr: Translator, match: Match) -> tuple[str, ...]:
    return player_names(tr, match.setup.players, match.setup.aliases)


def sight_at(tr: Translator, match: Match, seat: int, take: Take, *, asked: bool = False) -> DuelSight:
    prompt = match.game.prompt(match.states[take.length]) if asked and take.line else None
    return replace(sight_of(match, seat, take.length, prompt), names=names_in(tr, match))


def turning_moment(tr: Translator, findings: Findings, seat: int) -> Moment | None:
    """None in a game that ended before its first turn did."""
    if len(findings.chart) < 2:
        return None
    match, turn = findings.match, turning_point(findings.chart)
    start, end = findings.lengths[turn : turn + 2]
    before, after = (1 - chance if seat else chance for chance in findings.chart[turn : turn + 2])
    names, log, state = names_in(tr, match), match.log(end), match.states[start]
    told = (log_line(tr, log, index, names) for index in range(len(match.log(start)), len(log)))
    sentences = [line if line.plain.endswith((".", "!")) else line + "." for line in told if line]
    return Moment(
        seat,
        turn,
        text(f"★ {tr('Turning point: round {round}', round=state.round)}", "bold"),
        text(f"{percent(tr, before, 0)} → {percent(tr, after, 0)}", "$good" if after > before else "$bad"),
        (Take(text(tr("Before")), before, start), Take(text(tr("After")), after, end)),
        tuple(sentences),
    )


def costly_moments(tr: Translator, findings: Findings, seat: int) -> Sequence[Moment]:
    own = [mistake for mistake in findings.mistakes if mistake.decision.view.actor == seat]
    return [_moment_of(tr, findings, mistake) for mistake in own[:_COSTLIEST]]


def _moment_of(tr: Translator, findings: Findings, mistake: Mistake) -> Moment:
    decision, view = mistake.decision, mistake.decision.view
    played, better = (
        Take(label, chance, decision.length, line, line_text(tr, view, line))
        for label, chance, line in (
            (text(tr("As played"), "$bad"), mistake.chance_played, decision.played),
            (text(tr("Better"), "$good"), mistake.chance_better, mistake.better),
        )
    )
    if steps := [brief_text(tr, then, move) for then, move in mistake.sequel]:
        better = better._replace(sequel=tr("Then: {moves}", moves="; ".join(steps)))
    round_ = text(tr("round {round}", round=view.round), player_style(view.actor))
    shown_cost = round(mistake.chance_better, 2) - round(mistake.chance_played, 2)
    return Moment(
        view.actor,
        bisect_right(findings.lengths, decision.length) - 1,
        Content.assemble("  ", round_, text(f": {played.words}")),
        text(percent(tr, -shown_cost, 0), "$bad"),
        (played, better),
    )
