"""`kostlivec deck weigh`."""

import asyncio
import secrets
import textwrap
from contextlib import closing
from time import monotonic

import click

from kostlivec.rules.duel.deckfile.stock import stock_decks
from kostlivec.rules.simulate import confidence_interval
from kostlivec.tui.cli.common import (
    InputError,
    display_options,
    echo,
    echo_json,
    echo_table,
    json_option,
    seed_option,
    translator,
)
from kostlivec.tui.cli.deck_edits import playable
from kostlivec.tui.duel.wording.cards import card_name, effect_text
from kostlivec.tui.locale import Translator
from kostlivec.tui.play.simulation import usable_cores
from kostlivec.tui.play.workers import WorkerFailed, Workers
from kostlivec.tui.terminal.text import harmless
from kostlivec.tui.wording.common import percent
from kostlivec.tui.workshop import wording
from kostlivec.tui.workshop.trials import Trial

_SECONDS_BETWEEN_LINES = 4
_WIDTH = 79


@click.command()
@click.argument("name", metavar="DECK")
@click.option("--against", multiple=True, metavar="DECK", help="An opponent; repeatable. All stock decks if left out.")
@click.option(
    "--games", type=click.IntRange(1, 1_000_000), default=300, show_default=True, help="Games for each figure."
)
@click.option("--jobs", type=click.IntRange(1, 64), help="Processes; one a core if left out.")
@seed_option
@json_option
@display_options
def weigh(name: str, against: tuple[str, ...], games: int, jobs: int | None, seed: int | None, as_json: bool) -> None:
    """Say what each card of a deck is worth, and which effects never matter."""
    tr, deck = translator(), playable(name)
    opponents = [playable(other) for other in against] or list(stock_decks().values())
    trial = Trial(deck, opponents, secrets.randbits(32) if seed is None else seed)
    jobs, shown = min(games, jobs or usable_cores()), monotonic()

    def show_progress() -> None:
        nonlocal shown
        if monotonic() - shown >= _SECONDS_BETWEEN_LINES:
            shown = monotonic()
            echo(_so_far(tr, trial, games), err=True)

    try:
        with closing(Workers(jobs if jobs > 1 else 0)) as workers:
            asyncio.run(trial.run(workers, jobs, games, 0, show_progress))
    except WorkerFailed as failure:
        cause = str(failure).strip().splitlines()[-1]
        raise InputError(tr("A process that was playing the games has failed: {cause}", cause=cause)) from None
    except KeyboardInterrupt:
        if trial.weights.games and not as_json:
            _report(tr, trial)
        raise
    if as_json:
        echo_json(_as_json(tr, trial))
    else:
        _report(tr, trial)


def _wins(tr: Translator, trial: Trial) -> str:
    wins, games = trial.weights.wins, trial.weights.games
    return tr("wins {share} ({range})", share=percent(tr, wins / games, 0), range=wording.share_range(tr, wins, games))


def _so_far(tr: Translator, trial: Trial, games: int) -> str:
    best = trial.weights.worths(trial.deck)[0]
    worth = f"{card_name(tr, best.card)} {wording.points(best.worth.value)} ({wording.points_range(best.worth)})"
    return harmless(f"{trial.weights.games}/{games}: {_wins(tr, trial)}; {tr('best so far: {card}', card=worth)}")


def _report(tr: Translator, trial: Trial) -> None:
    weights, deck = trial.weights, trial.deck
    games = tr.plural("{n} game, seed {seed}", "{n} games, seed {seed}", weights.games, seed=trial.seed)
    echo(harmless(f"{deck.name.in_language(tr.language)}: {_wins(tr, trial)}. {games}.") + "\n")
    rows = [
        (
            each.count,
            card_name(tr, each.card),
            f"{percent(tr, each.played, 0):>5}",
            f"{wording.points(each.worth.value):>4}",
            wording.points_range(each.worth),
            tr(wording.VERDICTS[each.verdict]) if each.verdict else "",
        )
        for each in weights.worths(deck)
    ]
    echo_table(("", *map(tr, wording.COLUMNS), ""), rows)
    if idle := weights.idle_effects(deck):
        echo("\n" + tr("Effects that never mattered"))
        for each in idle:
            line = harmless(wording.idle_text(tr, each, deck))
            echo(textwrap.fill(line, _WIDTH, initial_indent="  ", subsequent_indent="    "))
    echo("\n" + textwrap.fill(tr(wording.WORTH), _WIDTH))


def _interval(*ends: float) -> list[float]:
    return [round(end, 4) for end in ends]


def _as_json(tr: Translator, trial: Trial) -> dict[str, object]:
    weights, deck = trial.weights, trial.deck
    idle = weights.idle_effects(deck)
    cards = [
        {
            "id": each.card.id,
            "name": card_name(tr, each.card),
            "count": each.count,
            "played": round(each.played, 4),
            "played_interval": _interval(*confidence_interval(weights.played[each.card.id], weights.games)),
            "worth": round(each.worth.value, 4),
            "interval": _interval(each.worth.low, each.worth.high),
            "verdict": each.verdict,
            "idle_effects": [effect_text(tr, one.effect, deck.cards) for one in idle if one.card is each.card],
        }
        for each in weights.worths(deck)
    ]
    return {
        "games": weights.games,
        "seed": trial.seed,
        "wins": round(weights.wins / weights.games, 4),
        "interval": _interval(*confidence_interval(weights.wins, weights.games)),
        "cards": cards,
    }
