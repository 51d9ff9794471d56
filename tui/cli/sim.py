"""`kostlivec sim`: bots against bots."""

import secrets
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from time import monotonic
from typing import TYPE_CHECKING, Any

import click

from kostlivec.rules.game import BOT_LEVELS, BOT_PREFIX, Setup
from kostlivec.rules.simulate import Tally, confidence_interval
from kostlivec.tui.cli.common import (
    CallError,
    InputError,
    display_options,
    echo,
    echo_json,
    house_option,
    json_option,
    lives_option,
    seed_option,
    translator,
)
from kostlivec.tui.cli.tally import tally_lines
from kostlivec.tui.games import DICE, DUEL
from kostlivec.tui.locale import Translator
from kostlivec.tui.play.seats import shown_names
from kostlivec.tui.play.simulation import simulate, usable_cores
from kostlivec.tui.play.terms import Terms
from kostlivec.tui.play.workers import WorkerFailed
from kostlivec.tui.widgets.face import Face

if TYPE_CHECKING:
    from kostlivec.rules.duel.cards import Deck

_BOTS = [BOT_PREFIX + level for level in BOT_LEVELS]
_USUAL_PLAYERS = (BOT_PREFIX + "normal",) * 2
_MOST_GAMES = 100_000_000
_MOST_JOBS = 256
_SECONDS_BETWEEN_LINES = 5


@click.group()
@display_options
def sim() -> None:
    """Play bots and decks against each other."""


def _sim_command(face: Face) -> Callable[[Callable[..., None]], click.Command]:
    decorators: list[Callable[[Any], Any]] = [
        click.argument("players", nargs=-1, type=click.Choice(_BOTS), metavar="PLAYER..."),
        click.option("--games", type=click.IntRange(1, _MOST_GAMES), default=1000, show_default=True, help="How many."),
        seed_option,
        lives_option,
        house_option(tuple(face.house_rules)),
        click.option("--jobs", type=click.IntRange(1, _MOST_JOBS), help="Processes; one a core if left out."),
        json_option,
        display_options,
    ]

    def decorate(function: Callable[..., None]) -> click.Command:
        for decorator in reversed(decorators):
            function = decorator(function)
        return sim.command(face.name)(function)

    return decorate


@_sim_command(DICE)
def _dice(players: tuple[str, ...], lives: int | None, house: tuple[str, ...], **run: Any) -> None:
    """Play the dice game between 2 to 64 bots.

    A PLAYER is bot:random, bot:easy, bot:normal or bot:hard. They take turns to go first.
    """
    setup = _setup(DICE, players, lives, house)
    _run(DICE, "123456", setup, shown_names(setup.players), **run)


@_sim_command(DUEL)
@click.option("--deck", "decks", multiple=True, metavar="DECK", help="One for both players, or one for each.")
def _duel(
    players: tuple[str, ...], lives: int | None, house: tuple[str, ...], decks: tuple[str, ...], **run: Any
) -> None:
    """Play duels between two bots.

    A PLAYER is bot:random, bot:easy, bot:normal or bot:hard. They take turns to go first.
    """
    from kostlivec.rules.duel.combat import ATTACK_KINDS
    from kostlivec.rules.duel.deckfile.stock import FIRST_DECK
    from kostlivec.tui.duel.deck_files import find_deck
    from kostlivec.tui.duel.wording.problems import problem_json, problems_text

    tr = translator()
    if len(decks) > 2:
        raise CallError(tr("Give --deck once for both players, or once for each."))
    names = (decks[0], decks[-1]) if decks else (FIRST_DECK, FIRST_DECK)
    loaded = {name: find_deck(name) for name in dict.fromkeys(names)}
    setup = _setup(DUEL, players, lives, house, [deck for name in names if (deck := loaded[name].deck)])
    problems = [problem for one in loaded.values() for problem in one.problems]
    if not all(one.deck for one in loaded.values()):
        if run["as_json"]:
            echo_json({"ok": False, "problems": [problem_json(tr, problem) for problem in problems]})
        raise InputError(problems_text(tr, problems))
    if problems:
        echo(problems_text(tr, problems), err=True)
    labels = [f"{player}, {name}" for player, name in zip(setup.players, names, strict=True)]
    _run(DUEL, ATTACK_KINDS, setup, shown_names(labels), **run)


def _setup(
    face: Face, players: tuple[str, ...], lives: int | None, house: Sequence[str], decks: "Sequence[Deck]" = ()
) -> Setup:
    game, tr = face.rules, translator()
    players = players or _USUAL_PLAYERS
    if not 2 <= len(players) <= game.max_players:
        raise CallError(
            tr("A duel takes two bots, not {given}.", given=len(players))
            if game.max_players == 2
            else tr("Name 2 to {most} bots, not {given}.", most=game.max_players, given=len(players))
        )
    return face.setup(Terms(lives=lives or game.default_lives, house=tuple(dict.fromkeys(house))), players, decks)


def _run(
    face: Face,
    attack_kinds: Sequence[str],
    setup: Setup,
    labels: Sequence[str],
    *,
    games: int,
    seed: int | None,
    jobs: int | None,
    as_json: bool,
) -> None:
    tr = translator()
    seed = secrets.randbelow(1_000_000_000) if seed is None else seed
    try:
        with _progress_bar(tr, games) as show_progress:
            tally = simulate(face.name, setup, seed, games, min(games, jobs or usable_cores()), show_progress)
    except WorkerFailed as failure:
        cause = str(failure).strip().splitlines()[-1]
        raise InputError(tr("A process that was playing the games has failed: {cause}", cause=cause)) from None
    if as_json:
        echo_json(_as_json(tally, seed, attack_kinds))
    else:
        echo("\n".join(tally_lines(tr, tally, labels, seed)))


def _as_json(tally: Tally, seed: int, kinds: Sequence[str]) -> dict[str, object]:
    return {
        "games": tally.games,
        "wins": tally.wins,
        "draws": tally.draws,
        "first_player_wins": tally.first_player_wins,
        "median_rounds": tally.median_rounds,
        "decisions": tally.decisions,
        "attacks": {kind: tally.attacks[kind] for kind in kinds},
        "win_intervals": [[round(end, 4) for end in confidence_interval(n, tally.games)] for n in tally.wins],
        "seed": seed,
    }


@contextmanager
def _progress_bar(tr: Translator, games: int) -> Iterator[Callable[[Tally], None]]:
    """On standard error: a bar on a terminal, and elsewhere a line now and then."""
    if not sys.stderr.isatty():
        yield _line_printer(tr, games)
        return
    # Click's bar, unlike Rich's, is plain ASCII and needs no thread beside the games.
    with click.progressbar(length=games, show_pos=True, file=sys.stderr) as bar:
        yield lambda so_far: bar.update(so_far.games - bar.pos)


def _line_printer(tr: Translator, games: int) -> Callable[[Tally], None]:
    printed = monotonic()

    def print_now_and_then(so_far: Tally) -> None:
        nonlocal printed
        if so_far.games == games or monotonic() - printed >= _SECONDS_BETWEEN_LINES:
            printed = monotonic()
            echo(tr("Games played: {done}/{all}", done=so_far.games, all=games), err=True)

    return print_now_and_then
