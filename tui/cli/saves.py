"""`games`, `resume`, `export` and `replay`."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path

import click

from kostlivec.rules.match import Match
from kostlivec.tui.cli.common import InputError, display_options, echo, echo_json, echo_table, json_option, translator
from kostlivec.tui.cli.launch import open_app
from kostlivec.tui.games import FACES
from kostlivec.tui.play.seats import shown_names
from kostlivec.tui.screens import saves_wording as words
from kostlivec.tui.store.database import StoreError
from kostlivec.tui.store.export import export_text, read_export
from kostlivec.tui.store.rebuild import BadRecord
from kostlivec.tui.store.store import PAGE, Store, open_store
from kostlivec.tui.terminal.text import harmless
from kostlivec.tui.wording.common import log_turns


@contextmanager
def opened_store() -> Iterator[Store]:
    with open_store() as store:
        try:
            yield store
        except (StoreError, BadRecord) as error:
            raise InputError(words.store_text(translator(), error.reason)) from None
        finally:
            for notice in store.take_notices():
                echo(words.store_text(translator(), notice), err=True)


def _is_id(text: str) -> bool:
    return text.isascii() and text.isdigit() and len(text) < 20


def _id_of(text: str) -> int:
    if not _is_id(text):
        raise InputError(
            translator()("There is no saved game {id}. `kostlivec games` lists them.", id=harmless(text[:40]))
        )
    return int(text)


def match_from(source: str) -> Match:
    """By its id among the saved games, or from an exported file."""
    if _is_id(source) and not os.path.isfile(source):
        with opened_store() as store:
            return store.load(int(source)).match
    try:
        return read_export(Path(source))[0]
    except BadRecord as error:
        raise InputError(f"{harmless(source)}: {words.store_text(translator(), error.reason)}") from None


@click.command()
@click.option("--all", "everything", is_flag=True, help="List them all.")
@click.option("--limit", type=click.IntRange(1), help=f"How many. {PAGE} if left out, but all with --json.")
@click.option("--before", type=click.IntRange(1), metavar="ID", help="Only games older than this one.")
@json_option
@display_options
def games(everything: bool, limit: int | None, before: int | None, as_json: bool) -> None:
    """List the saved games, newest first."""
    tr = translator()
    limit = None if everything else limit or (None if as_json else PAGE)
    with opened_store() as store:
        found = store.games(limit and limit + 1, before=before)
    shown = found[:limit]
    if as_json:
        echo_json([game.as_json() for game in shown])
    elif not shown:
        echo(tr("No game yet. Every game is saved by itself, move by move."))
    else:
        rows = [
            (g.id, words.when_text(g), words.game_text(tr, g), words.players_text(g), g.moves, words.state_text(tr, g))
            for g in shown
        ]
        echo_table(("ID", tr("Last played"), tr("Game"), tr("Players"), tr("Moves"), ""), rows)
        if len(found) > len(shown):
            echo(tr("Older games: kostlivec games --before {id}", id=shown[-1].id))


@click.command()
@click.argument("game_id", required=False, metavar="[ID]")
@display_options
def resume(game_id: str | None) -> None:
    """Go on with a saved game: the last one played, if no ID is given."""
    with opened_store() as store:
        if game_id is not None:
            number = _id_of(game_id)
        elif last := store.to_continue():
            number = last.id
        else:
            raise InputError(translator()("There is no unfinished game."))
        store.load(number)
    open_app(lambda app: [app.resume(number)])


@click.command()
@click.argument("game_id", metavar="ID")
@display_options
def export(game_id: str) -> None:
    """Write a saved game to standard output, as JSON."""
    with opened_store() as store:
        saved = store.load(_id_of(game_id))
        text = export_text(saved.match, saved.terms)
    if saved.match.game.has_secrets and not saved.match.outcome:
        warning = translator()("Warning: this game is unfinished, and the file reveals both decks and hands.")
        echo(warning, err=True)
    click.echo(text, nl=False)


@click.command()
@click.argument("source", metavar="ID-OR-FILE")
@click.option("--text", is_flag=True, help="Print the log.")
@display_options
def replay(source: str, text: bool) -> None:
    """Step through a saved or exported game."""
    match = match_from(source)
    if text:
        _print_log(match)
        return
    from kostlivec.tui.play.replay import Replay
    from kostlivec.tui.screens.replay import ReplayScreen

    open_app(lambda app: [ReplayScreen(Replay(match))])


def _print_log(match: Match) -> None:
    tr, names = translator(), shown_names(match.setup.players)
    lines = [f"{tr(FACES[match.game.name].title)}: {', '.join(names)}"]
    event_text = partial(FACES[match.game.name].event_text, tr, names=names)
    for heading, texts in log_turns(tr, match.log(), names, event_text):
        lines += ["", heading] if heading else []
        lines += [f"  {text}" for text in texts]
    if not match.outcome:
        lines += ["", tr("The game is unfinished.")]
    echo("\n".join(map(harmless, lines)))
