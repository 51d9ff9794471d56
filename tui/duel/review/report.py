"""A duel's whole review at once, for the command line."""

import asyncio

from kostlivec.rules.match import Match
from kostlivec.tui.duel.review.findings import Findings
from kostlivec.tui.duel.wording.board import line_text
from kostlivec.tui.locale import Translator
from kostlivec.tui.play.workers import Workers
from kostlivec.tui.wording.review import CostlyChoice, Report


def report_of(tr: Translator, match: Match) -> Report:
    findings = Findings(match)

    async def gather() -> None:
        async for _ in findings.gather(Workers(0)):
            pass

    asyncio.run(gather())
    choices = []
    for mistake in findings.mistakes:
        view = mistake.decision.view
        played, better = (line_text(tr, view, line) for line in (mistake.decision.played, mistake.better))
        choices.append(CostlyChoice(view.actor, view.round, mistake.cost, played, better))
    return Report(findings.chart, choices, is_exact=False)
