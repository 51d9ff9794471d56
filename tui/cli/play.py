"""`dice` and `duel`: straight into a game."""

from collections.abc import Sequence
from typing import Any

import click

from kostlivec.rules.game import BadSetup
from kostlivec.rules.games import game_named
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
from kostlivec.tui.screens.lineup import FIRST_DECK, LineupFault, decks_of, setup_of, table_rules_of
from kostlivec.tui.store.settings import Lineup
from kostlivec.tui.wording.common import refusal_text


def _table_options(command: Any) -> Any:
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
@house_option(game_named("dice").house_rules)
@_table_options
def dice(**choices: Any) -> None:
    """Play Spiteful Dice.

    A PLAYER is a name, or bot:random, bot:easy, bot:normal or bot:hard. With none, set-up opens.
    """
    _play("dice", **choices)


@click.command()
@click.option("--deck", "decks", multiple=True, metavar="DECK", help="A path or a name: one for both, or one each.")
@click.option("--fair-decks", is_flag=True, help="Insist on 40 unchanged stock cards, at most four of each.")
@house_option(game_named("duel").house_rules)
@_table_options
def duel(decks: Sequence[str], **choices: Any) -> None:
    """Play the duel of lousy necromancers.

    A PLAYER is a name, or bot:random, bot:easy, bot:normal or bot:hard. With none, set-up opens.
    """
    if len(decks) > 2:
        raise CallError(translator()("Give --deck once for both players, or once for each."))
    _play("duel", decks=(*decks, *decks)[:2], **choices)


def _play(game: str, players: Sequence[str], first: str | None, seed: int | None, **choices: Any) -> None:
    tr, rules = translator(), game_named(game)
    given: dict[str, Any] = {
        name: list(value) if isinstance(value, tuple) else value for name, value in choices.items() if value
    }
    usual: dict[str, Any] = {
        "lives": rules.default_lives,
        "decks": [FIRST_DECK] * 2 if game == "duel" else [],
    }
    lineup = Lineup(players=list(players), **usual | given)
    if first is not None and first not in players:
        raise CallError(tr("--first must name one of the players, and '{name}' is not among them.", name=first))
    try:
        if players:
            setup = setup_of(tr, game, lineup, None if first is None else players.index(first))
            rules.start(setup)
        elif "decks" in given:
            decks_of(tr, lineup)
    except LineupFault as fault:
        raise InputError(str(fault)) from None
    except BadSetup as refused:
        raise CallError(refusal_text(tr, game, refused.reason)) from None
    if players:
        open_app(lambda app: [app.new_game(game, setup, table_rules_of(lineup), seed)])
    else:
        open_app(lambda app: [_setup_screen(game, seed, given)])


def _setup_screen(game: str, seed: int | None, given: dict[str, object]) -> Any:
    from kostlivec.tui.screens.setup import SetupScreen

    return SetupScreen(game, seed, given)
