"""`review`."""

import sys
from collections.abc import Sequence

import click

from kostlivec.rules.game import bot_level
from kostlivec.rules.match import Match
from kostlivec.tui.cli.common import InputError, display_options, echo, echo_json, echo_table, json_option, translator
from kostlivec.tui.cli.launch import open_app
from kostlivec.tui.cli.saves import match_from
from kostlivec.tui.games import FACES
from kostlivec.tui.play.seats import shown_names
from kostlivec.tui.wording.common import percent
from kostlivec.tui.wording.review import Report

_PRINTED_CHOICES = 10


@click.command()
@click.argument("source", metavar="ID-OR-FILE")
@click.option("--text", is_flag=True, help="Print the review.")
@json_option
@display_options
def review(source: str, text: bool, as_json: bool) -> None:
    """Review a finished game: the chance of winning, and the costliest choices."""
    tr, match = translator(), match_from(source)
    if not match.outcome:
        raise InputError(tr("This game is not finished, and only a finished one can be reviewed."))
    face, names = FACES[match.game.name], shown_names(match.setup.players)
    if not (text or as_json) and sys.stdout.isatty():
        seat = next((seat for seat, player in enumerate(match.setup.players) if not bot_level(player)), 0)
        return open_app(lambda app: [face.review_screen(app.tr, match, seat)])
    if sys.stderr.isatty():
        echo(tr("The coach is thinking…"), err=True)
    report = face.review_report(tr, match, names)
    return echo_json(_as_json(report, names)) if as_json else _print(report, match, names)


def _as_json(report: Report, names: Sequence[str]) -> dict[str, object]:
    mistakes = [
        {"player": names[seat], "round": round_, "cost": round(cost, 4), "played": played, "better": better}
        for seat, round_, cost, played, better in report.choices
        if round(cost, 4)
    ]
    start, *chances = (round(chance, 4) for chance in report.chart)
    return {"players": names, "exact": report.is_exact, "start": start, "chances": chances, "mistakes": mistakes}


def _print(report: Report, match: Match, names: Sequence[str]) -> None:
    tr = translator()
    accuracy = tr("exact") if report.is_exact else tr("estimated")
    echo(f"{tr('{name}: the chance of winning', name=names[0])} ({accuracy})")
    turns = [
        (match.states[length].round, names[seat], percent(tr, before, 0), percent(tr, after, 0))
        for (length, seat), before, after in zip(match.turns, report.chart, report.chart[1:], strict=False)
    ]
    echo_table((tr("Round"), tr("Player"), tr("Before"), tr("After")), turns)
    echo(f"\n{tr('Costliest choices')}")
    rows = [
        (round_, names[seat], percent(tr, -cost), played, better)
        for seat, round_, cost, played, better in report.choices[:_PRINTED_CHOICES]
    ]
    if rows:
        echo_table((tr("Round"), tr("Player"), "", tr("As played"), tr("Better")), rows)
    else:
        echo(tr("no costly choice"))
