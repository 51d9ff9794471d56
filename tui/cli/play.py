"""`dice` and `duel`: straight into a game."""

from collections.abc import Sequence
from typing import Any

import click
from msgspec.structs import replace

from kostlivec.rules.game import BadSetup
from kostlivec.tui.cli.common import (
    CallError,
    InputError,
    display_options,
    house_option,
    lives_option,
    seed_option,
    translator,
)
from kostlivec.tui.cli.launch import open_app
from kostlivec.tui.games import DICE, DUEL
from kostlivec.tui.widgets.face import Face, UnplayableDeck


def table_options(command: Any) -> Any:
    for option in (
        display_options,
        seed_option,
        click.option("--hints", is_flag=True, help="Allow hints at a table of several people."),
        click.option("--practice", is_flag=True, help="Against bots: undo freely; the game does not count."),
        click.option("--first", metavar="PLAYER", help="Who begins. Otherwise it is drawn by lot."),
        lives_option,
        click.argument("players", nargs=-1, metavar="[PLAYER]..."),
    ):
        command = option(command)
    return command


@click.command()
@click.option("--real-dice", is_flag=True, help="Roll real dice, and type what fell.")
@house_option(tuple(DICE.house_rules))
@table_options
def dice(**choices: Any) -> None:
    """Play Spiteful Dice.

    A PLAYER is a name, or bot:random, bot:easy, bot:normal or bot:hard. With none, set-up opens.
    """
    play(DICE, **choices)


@click.command()
@click.option("--deck", "decks", multiple=True, metavar="DECK", help="A path or a name: one for both, or one each.")
@click.option("--fair-decks", is_flag=True, help="Insist on 40 unchanged stock cards, at most four of each.")
@house_option(tuple(DUEL.house_rules))
@table_options
def duel(decks: Sequence[str], **choices: Any) -> None:
    """Play the duel of lousy necromancers.

    A PLAYER is a name, or bot:random, bot:easy, bot:normal or bot:hard. With none, set-up opens.
    """
    if len(decks) > 2:
        raise CallError(translator()("Give --deck once for both players, or once for each."))
    play(DUEL, decks=(*decks, *decks)[:2], **choices)


def play(face: Face, players: Sequence[str], first: str | None, seed: int | None, **choices: Any) -> None:
    tr = translator()
    choices["house"] = tuple(dict.fromkeys(choices["house"]))
    given = {name: value for name, value in choices.items() if value}
    terms = replace(face.usual_terms(), **{name: value for name, value in given.items() if name != "decks"})
    if first is not None and first not in players:
        raise CallError(tr("--first must name one of the players, and '{name}' is not among them.", name=first))
    try:
        if players:
            decks = face.decks_named(tr, given.get("decks", face.usual_decks), terms)
            setup = face.setup(terms, players, decks, None if first is None else players.index(first))
            face.rules.start(setup)
        elif "decks" in given:
            face.decks_named(tr, given["decks"], face.usual_terms())
    except UnplayableDeck as fault:
        raise InputError(str(fault)) from None
    except BadSetup as refused:
        raise CallError(face.refusal(tr, refused.reason)) from None
    if players:
        open_app(lambda app: [app.new_game(face.name, setup, terms, seed)])
    else:
        open_app(lambda app: [_setup_screen(face.name, seed, given)])


def _setup_screen(game: str, seed: int | None, given: dict[str, object]) -> Any:
    from kostlivec.tui.screens.setup import SetupScreen

    return SetupScreen(game, seed, given)
