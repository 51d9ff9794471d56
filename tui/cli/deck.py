"""`kostlivec deck`: the workshop's commands."""

import sys

import click

from kostlivec.rules.duel.cards import Deck
from kostlivec.rules.duel.deckfile.advice import chance_of_a_head
from kostlivec.rules.duel.deckfile.stock import FIRST_DECK, deck_set, stock_decks, unfairness
from kostlivec.tui.cli.cards import card_json
from kostlivec.tui.cli.common import (
    InputError,
    display_options,
    echo,
    echo_json,
    echo_table,
    json_option,
    translator,
)
from kostlivec.tui.cli.deck_print import print_deck
from kostlivec.tui.cli.launch import open_app
from kostlivec.tui.duel.deck_files import deck_names, find_deck, saved_decks
from kostlivec.tui.duel.wording.decks import deck_facts, fairness_text, size_text
from kostlivec.tui.duel.wording.problems import problem_json, problems_text
from kostlivec.tui.terminal.text import harmless
from kostlivec.tui.workshop.new_deck import NotWritten, schema_in, write_new_deck


@click.group()
@display_options
def deck() -> None:
    """Make, check and print decks. A DECK is a path, or the name of a stock or saved deck."""


def _playable(name: str) -> Deck:
    loaded = find_deck(name)
    if not loaded.deck:
        raise InputError(problems_text(translator(), loaded.problems))
    return loaded.deck


@deck.command("list")
@json_option
@display_options
def list_decks(as_json: bool) -> None:
    """List the stock and saved decks."""
    tr, saved = translator(), saved_decks()
    found = {name: find_deck(str(saved[name])).deck if name in saved else stock_decks()[name] for name in deck_names()}
    if as_json:
        echo_json(
            [
                {
                    "name": name,
                    "stock": name not in saved,
                    "set": None if name in saved else deck_set(name),
                    "ok": one is not None,
                    "title": one.name.in_language(tr.language) if one else None,
                    "file": str(saved[name]) if name in saved else None,
                }
                for name, one in found.items()
            ]
        )
        return
    rows = [
        (
            name,
            one.name.in_language(tr.language) if one else tr("has errors"),
            len(one.card_ids) if one else "",
            saved.get(name) or tr("stock"),
        )
        for name, one in found.items()
    ]
    echo_table((tr("Deck"), tr("Name"), tr("Cards"), tr("File")), rows)


@deck.command()
@click.argument("file")
@click.option("--from", "model", default=FIRST_DECK, metavar="DECK", help="The deck to copy.")
@display_options
def new(file: str, model: str) -> None:
    """Write a commented deck to start from.

    A FILE with no folder and no .yaml goes among the saved decks, which the game's set-up offers.
    """
    tr = translator()
    try:
        path = write_new_deck(tr, file, _playable(model))
    except NotWritten as fault:
        raise InputError(str(fault)) from None
    echo(tr("Wrote {file}. Edit it, and then:", file=harmless(str(path))))
    name = harmless(f'"{file}"' if " " in file else file)
    echo(f"  kostlivec deck edit {name}\n  kostlivec duel {tr('Red')} bot:normal --deck {name}")


@deck.command()
@click.argument("name", metavar="DECK")
@json_option
@display_options
def check(name: str, as_json: bool) -> None:
    """Report every problem of a deck, with its line."""
    tr, loaded = translator(), find_deck(name)
    found = loaded.deck
    if as_json:
        report: dict[str, object] = {"ok": found is not None}
        if found:
            counted = [*((entry.card, entry.count) for entry in found.entries), *((card, 0) for card in loaded.spare)]
            report |= {
                "name": found.name.in_language(tr.language),
                "size": len(found.card_ids),
                "fair": not unfairness(found),
                "head_chance": round(chance_of_a_head(found), 4),
                "cards": {card.id: {"count": count, **card_json(tr, card)} for card, count in counted},
            }
        echo_json(report | {"problems": [problem_json(tr, problem) for problem in loaded.problems]})
    else:
        if loaded.problems:
            echo(problems_text(tr, loaded.problems) + "\n")
        if found:
            echo(harmless(f"{found.name.in_language(tr.language)}: {size_text(tr, found)}. {fairness_text(tr, found)}"))
            echo("\n".join(f"  {label}: {figure}" for label, figure in deck_facts(tr, found)))
        else:
            errors = sum(problem.severity == "error" for problem in loaded.problems)
            echo(tr.plural("The deck has {n} error.", "The deck has {n} errors.", errors))
    sys.exit(0 if found else 1)


@deck.command()
@click.argument("name", metavar="DECK")
@display_options
def edit(name: str) -> None:
    """Open a deck in the workshop, which follows the file as you save it."""
    from kostlivec.tui.workshop.bench import WorkshopScreen

    open_app(lambda app: [WorkshopScreen(name)])


@deck.command()
@display_options
def schema() -> None:
    """Print the JSON Schema of deck files, for an editor's completion."""
    echo_json(schema_in(translator()))


deck.add_command(print_deck)
