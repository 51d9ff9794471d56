"""`night` and `rival`."""

from collections.abc import Sequence
from typing import Any, TypeVar

import click

from kostlivec.rules.duel.deckfile.problems import Problem
from kostlivec.tui.cli.common import InputError, display_options, echo, seed_option, translator
from kostlivec.tui.cli.launch import open_app
from kostlivec.tui.games import DUEL
from kostlivec.tui.widgets.face import UnplayableDeck

_Value = TypeVar("_Value")


def _sound(value: _Value | None, problems: Sequence[Problem]) -> _Value:
    from kostlivec.tui.duel.wording.problems import problems_text

    if value is None:
        raise InputError(problems_text(translator(), problems))
    if problems:
        echo(problems_text(translator(), problems), err=True)
    return value


@click.command()
@click.argument("file", required=False)
@seed_option
@display_options
def night(file: str | None, seed: int | None) -> None:
    """Start a night in the graveyard, or go on with the unfinished one.

    Without --seed it is tonight's, the same for everyone. FILE is a night of your own.
    """
    from kostlivec.tui.duel.rival_files import find_plan

    plan = None if file is None else _sound(*find_plan(file))

    def screens(app: object) -> list[Any]:
        from kostlivec.tui.screens.night.gate import GateScreen

        return [GateScreen(plan, seed, enters=True)]

    open_app(screens)


@click.command()
@click.argument("name", required=False, metavar="[NAME-OR-FILE]")
@click.option("--deck", metavar="DECK", help="Your deck: a path or a name.")
@seed_option
@display_options
def rival(name: str | None, deck: str | None, seed: int | None) -> None:
    """Meet one of the graveyard's rivals, or one of your own, for a single duel."""
    from kostlivec.tui.duel.rival_files import find_rival

    chosen = None if name is None else _sound(*find_rival(name))
    try:
        own = None if deck is None else DUEL.decks_named(translator(), [deck], DUEL.usual_terms())[0]
    except UnplayableDeck as fault:
        raise InputError(str(fault)) from None

    def screens(app: object) -> list[Any]:
        from kostlivec.tui.screens.night.challenge import ChallengeScreen

        return [ChallengeScreen(chosen, own, seed)]

    open_app(screens)
