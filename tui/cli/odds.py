"""`kostlivec odds`: the keeps of a dice roll, ranked."""

import re

import click

from kostlivec.rules.dice.coach.findings import EXACT_LIVES
from kostlivec.rules.dice.game import GAME
from kostlivec.rules.dice.moves import AIMS, DICE, FACES, Direction, Faces
from kostlivec.rules.dice.view import DiceView, Turn
from kostlivec.tui.cli.common import (
    CallError,
    display_options,
    echo,
    echo_json,
    echo_table,
    house_option,
    json_option,
    translator,
)
from kostlivec.tui.dice.coach import coach
from kostlivec.tui.dice.wording import call_word, faces_text
from kostlivec.tui.locale import Translator
from kostlivec.tui.wording.common import percent

_MOST_LIVES = 9999
_SEPARATORS = re.compile(r"[\s,]+")


@click.command()
@click.option("--lives", required=True, metavar="A,B", help="Everyone's lives in turn order, the roller's first.")
@click.option("--roll", required=True, metavar="FACES", help="The dice just rolled, such as 652324.")
@click.option("--kept", default="", metavar="FACES", help="The dice kept earlier in the turn.")
@click.option("--call", type=click.Choice(list(AIMS)), help="The call, if it has been made.")
@house_option(GAME.house_rules)
@json_option
@display_options
def odds(lives: str, roll: str, kept: str, call: Direction | None, house: tuple[str, ...], as_json: bool) -> None:
    """Rank the keeps of a dice roll by the chance of winning the game."""
    tr = translator()
    view = DiceView(house, _lives(tr, lives), round=1, roller=0, turn=_turn(tr, roll, kept, call))
    choices, exact = coach().choices(view), coach().advise(view).exact
    if as_json:
        options = [{"call": one.call, "keep": one.keep.faces, "win": round(one.win, 6)} for one in choices]
        echo_json({"exact": exact, "options": options})
        return
    rows = [
        (
            call_word(tr, one.call),
            faces_text(one.keep.faces),
            percent(tr, one.win, 2).rjust(8),
            percent(tr, choices[0].win - one.win, 2).rjust(8) if place else "",
        )
        for place, one in enumerate(choices)
    ]
    echo_table((tr("Call"), tr("Keep"), tr("Chance").rjust(8), tr("Cost").rjust(8)), rows)
    if not exact:
        echo(
            tr(
                "These are estimates: the game is solved for two players on up to {most} lives.",
                most=EXACT_LIVES,
            )
        )


def _lives(tr: Translator, text: str) -> tuple[int, ...]:
    words = _SEPARATORS.split(text.strip())
    if not 2 <= len(words) <= GAME.max_players:
        raise CallError(tr("--lives takes the lives of 2 to {most} players, such as 30,25.", most=GAME.max_players))
    for word in words:
        if not (re.fullmatch(r"[0-9]{1,9}", word) and 1 <= int(word) <= _MOST_LIVES):
            raise CallError(tr("--lives: “{word}” is not a number from 1 to {most}.", word=word[:20], most=_MOST_LIVES))
    return tuple(map(int, words))


def _faces(tr: Translator, option: str, text: str) -> Faces:
    digits = _SEPARATORS.sub("", text)
    for digit in digits:
        if digit not in map(str, FACES):
            raise CallError(tr("{option}: “{digit}” is not a face from 1 to 6.", option=option, digit=digit))
    return tuple(map(int, digits))


def _turn(tr: Translator, roll: str, kept: str, call: Direction | None) -> Turn:
    rolled, held = _faces(tr, "--roll", roll), _faces(tr, "--kept", kept)
    if not rolled:
        raise CallError(tr("--roll needs at least one die."))
    if len(rolled) + len(held) != DICE:
        raise CallError(
            tr(
                "--roll and --kept must make six dice, but have {rolled} and {kept}.",
                rolled=len(rolled),
                kept=len(held),
            )
        )
    if held and not call:
        raise CallError(tr("--kept needs --call, because the call comes before the first keep."))
    return Turn("keep" if call else "call", call, held, rolled)
