"""`kostlivec deck`: the workshop's commands."""

import os
import sys
from pathlib import Path

import click

from kostlivec.rules.duel.deckfile.advice import chance_of_a_head
from kostlivec.rules.duel.deckfile.stock import FIRST_DECK, newest_set, unfairness
from kostlivec.tui.cli.cards import card_json
from kostlivec.tui.cli.common import (
    display_options,
    echo,
    echo_json,
    echo_table,
    json_option,
    translator,
)
from kostlivec.tui.cli.deck_edits import add, import_deck, pack, playable, refusals, remove, undo, what_next
from kostlivec.tui.cli.deck_print import print_deck
from kostlivec.tui.cli.deck_weigh import weigh
from kostlivec.tui.cli.launch import open_app
from kostlivec.tui.duel.deck_files import STOCK_PREFIX, find_deck, saved_decks, stock_names
from kostlivec.tui.duel.wording.decks import deck_facts, fairness_text, size_text
from kostlivec.tui.duel.wording.problems import problem_json, problems_text
from kostlivec.tui.terminal.text import harmless
from kostlivec.tui.workshop.folder import FolderShelf, write_new
from kostlivec.tui.workshop.new_deck import deck_text, is_path, schema_in


@click.group()
@display_options
def deck() -> None:
    """Make, check, weigh, share and print decks. A DECK is a path, or the name of a stock or saved deck."""


for _command in (add, remove, undo, pack, import_deck, weigh, print_deck):
    deck.add_command(_command)


@deck.command("list")
@json_option
@display_options
def list_decks(as_json: bool) -> None:
    """List the stock and saved decks, and your card sets."""
    tr, saved = translator(), saved_decks()
    found = {name: find_deck(STOCK_PREFIX + stock) for name, stock in stock_names(saved).items()}
    found |= {name: find_deck(str(path)) for name, path in saved.items()}
    titles = {name: one.name.in_language(tr.language) for name, one in found.items() if one.is_editable}
    if as_json:
        echo_json(
            [
                {
                    "name": name,
                    "stock": name not in saved,
                    "kind": "set" if one.is_set else "deck",
                    "set": name if one.is_set else newest_set(one.cards),
                    "ok": one.is_editable if one.is_set else one.deck is not None,
                    "title": titles.get(name),
                    "file": str(saved[name]) if name in saved else None,
                }
                for name, one in found.items()
            ]
        )
        return
    for is_set, heading in ((False, tr("Deck")), (True, tr("Card set"))):
        rows = [
            (
                name,
                titles.get(name, tr("has errors")),
                len(one.cards) if is_set else one.size,
                saved.get(name) or tr("stock"),
            )
            for name, one in found.items()
            if one.is_set == is_set
        ]
        if rows and is_set:
            echo()
        if rows:
            echo_table((heading, tr("Name"), tr("Cards"), tr("File")), rows)


@deck.command()
@click.argument("file")
@click.option("--from", "model", default=STOCK_PREFIX + FIRST_DECK, metavar="DECK", help="The deck to copy.")
@display_options
def new(file: str, model: str) -> None:
    """Write a commented deck to start from.

    A FILE with no folder and no .yaml goes among the saved decks, which the game's set-up offers.
    """
    tr, shelf, copied = translator(), FolderShelf(), playable(model)
    with refusals():
        if is_path(file):
            path = Path(os.path.expanduser(file))
            write_new(path, deck_text(tr, path.stem, copied, shelf.schema(tr)).encode())
        else:
            shelf.create(file := file.strip(), deck_text(tr, file, copied, shelf.schema(tr)).encode())
            path = shelf.path(file)
    echo(tr("Wrote {file}. Edit it, and then:", file=harmless(str(path))))
    echo(what_next(tr, file))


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
        elif loaded.is_set and loaded.is_editable:
            echo(tr("This is a card set. It is not played by itself: decks take their cards from it."))
        else:
            errors = sum(problem.severity == "error" for problem in loaded.problems)
            echo(tr.plural("The deck has {n} error.", "The deck has {n} errors.", errors))
    sys.exit(0 if found else 1)


@deck.command()
@click.argument("name", metavar="[DECK]", required=False)
@display_options
def edit(name: str | None) -> None:
    """Open the workshop, or one deck in its builder, which follows the file as you save it."""
    from kostlivec.tui.workshop.door import builder_for

    open_app(lambda app: [app.workshop() if name is None else builder_for(app.shelf(), name)])


@deck.command()
@display_options
def schema() -> None:
    """Print the JSON Schema of deck files, for an editor's completion."""
    echo_json(schema_in(translator()))
