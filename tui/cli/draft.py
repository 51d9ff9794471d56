"""`kostlivec draft`."""

from importlib.resources import files
from pathlib import Path
from typing import Any

import click

from kostlivec.rules.duel.deckfile.graveyards import Draft, load_graveyard
from kostlivec.rules.duel.deckfile.problems import Problem, Unreadable
from kostlivec.tui.cli.common import CallError, InputError, echo, house_option, translator
from kostlivec.tui.cli.play import play, table_options
from kostlivec.tui.duel.deck_files import includes_beside, read_file
from kostlivec.tui.duel.face import DuelFace
from kostlivec.tui.duel.wording.problems import problems_text
from kostlivec.tui.games import DUEL


@click.command()
@click.option("--graveyard", type=Path, metavar="FILE", help="Dig in a graveyard of your own.")
@click.option("--example", is_flag=True, help="Print the stock graveyard, to start one of your own from.")
@house_option(tuple(DUEL.house_rules))
@table_options
def draft(graveyard: Path | None, example: bool, **choices: Any) -> None:
    """Rob graves for two decks, and duel with them.

    A PLAYER is a name, or bot:random, bot:easy, bot:normal or bot:hard. With none, set-up opens.
    """
    if example:
        return click.echo((files("kostlivec.decks") / "graveyard.yaml").read_bytes(), nl=False)
    tr = translator()
    face = DuelFace(_own_draft(graveyard)) if graveyard else DUEL
    if graveyard and not choices["players"]:
        raise CallError(tr("The graveyard is sound. To dig in it, name two players."))
    return play(face, draft=True, **choices)


def _own_draft(path: Path) -> Draft:
    try:
        found, problems = load_graveyard(read_file(path), str(path), includes_beside(path))
    except Unreadable as fault:
        found, problems = None, (Problem("error", str(path), 0, "", fault.code, fault.params),)
    if not found:
        raise InputError(problems_text(translator(), problems))
    if problems:
        echo(problems_text(translator(), problems), err=True)
    return found
