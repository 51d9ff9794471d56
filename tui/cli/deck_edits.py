"""`kostlivec deck add`, `remove`, `undo`, `pack` and `import`."""

import asyncio
import os
import shlex
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import click
from msgspec.structs import replace

from kostlivec.rules.duel.cards import MAX_DECK, MIN_DECK, Card, Deck
from kostlivec.rules.duel.deckfile.cards import suggest_card
from kostlivec.rules.duel.deckfile.decks import Loaded
from kostlivec.rules.duel.deckfile.decoding import MAX_BYTES
from kostlivec.rules.duel.deckfile.editing import Change, edit_counts
from kostlivec.rules.duel.deckfile.problems import Report, Source, Unreadable
from kostlivec.rules.duel.deckfile.stock import catalogue
from kostlivec.tui.cli.common import InputError, display_options, echo, translator
from kostlivec.tui.duel.deck_files import deck_path, find_deck, includes_beside, read_file
from kostlivec.tui.duel.wording.cards import card_name
from kostlivec.tui.duel.wording.problems import problems_text
from kostlivec.tui.locale import Translator
from kostlivec.tui.terminal.text import harmless
from kostlivec.tui.workshop import shelf as shelving
from kostlivec.tui.workshop.folder import FolderShelf
from kostlivec.tui.workshop.shelf import Overtaken, Refused, unreadable

_TRIES = 20
_count_argument = click.argument("count", type=click.IntRange(1, MAX_DECK), default=1)


def playable(name: str) -> Deck:
    loaded = find_deck(name)
    if not loaded.deck:
        raise InputError(problems_text(translator(), loaded.problems))
    return loaded.deck


def _sound(name: str) -> Loaded:
    """It may have too few cards to play."""
    loaded = find_deck(name)
    if not loaded.is_editable:
        raise InputError(problems_text(translator(), loaded.faults))
    return loaded


@contextmanager
def refusals() -> Iterator[None]:
    try:
        yield
    except Refused as fault:
        raise InputError(fault.text(translator())) from None
    except Unreadable as fault:
        raise InputError(problems_text(translator(), unreadable(fault, str(fault.params["name"])).problems)) from None


def what_next(tr: Translator, name: str) -> str:
    name = harmless(f'"{name}"' if " " in name else name)
    return f"  kostlivec deck edit {name}\n  kostlivec duel {tr('Red')} bot:normal --deck {name}"


def _own(shelf: FolderShelf, name: str) -> str:
    if deck_path(name) is None:
        command = f"kostlivec deck new mine --from {shlex.quote(name)}"
        raise InputError(translator()("A stock deck stays as it is. Make a copy first: {command}", command=command))
    return shelf.find(name)


def _change(shelf: FolderShelf, name: str, loaded: Loaded, word: str, copies: int) -> Change:
    """A word means what it would in the deck's file, or else a card of the player's sets."""
    tr, known = translator(), catalogue()
    for card in (*loaded.known, *loaded.cards):
        known.define(card.id, card)
    sets: dict[str, str] = {}
    if copies > 0:
        for set_name, one in asyncio.run(shelf.survey()).items():
            for card in one.cards if one.is_set else ():
                if not known.is_older(card.id) and card.id not in {own.id for own in loaded.cards}:
                    known.define(card.id, card)
                    sets[card.id] = set_name
    ids = known.named(word.strip().lower())
    if len(ids) > 1:
        raise InputError(tr("Several cards are called that. Give an id: {ids}", ids=harmless(", ".join(ids))))
    if not ids or not isinstance(found := known.cards[ids[0]], Card):
        meant = suggest_card(word[:100], known, Source("", Report()))
        advice = tr("Did you mean `{meant}`?", meant=meant) if meant else tr("`kostlivec cards` lists them.")
        raise InputError(harmless(f"{tr('There is no card `{card}`.', card=word)} {advice}"))
    return Change(found, copies, shelf.include_name(name, sets[found.id]) if found.id in sets else None)


def _count(loaded: Loaded, card: Card) -> int:
    return sum(entry.count for entry in loaded.entries if entry.card.id == card.id)


def _recount(typed: str, word: str, copies: int) -> None:
    tr, shelf = translator(), FolderShelf()
    name, loaded = _own(shelf, typed), _sound(typed)
    change = _change(shelf, name, loaded, word, copies)
    title = harmless(card_name(tr, change.card))
    if (had := _count(loaded, change.card)) < -copies:
        raise InputError(tr("{card}: the deck has {had}, so {n} cannot be removed.", card=title, had=had, n=-copies))
    with refusals():
        for tries_left in reversed(range(_TRIES)):  # After an edit made meanwhile, the change is made to that.
            with suppress(*[Overtaken] * bool(tries_left)):
                edited = edit_counts(data := shelf.read(name), loaded.file, shelf.include(name), [change])
                if edited.refusal:
                    raise InputError(problems_text(tr, [edited.refusal]))
                shelf.write(name, edited.data, data)
                break
    size, now = edited.loaded.size, _count(edited.loaded, change.card)
    echo(f"{title}: {now - copies} → {now}. " + tr.plural("The deck has {n} card.", "The deck has {n} cards.", size))
    if size < MIN_DECK:
        echo(tr("A game takes at least {least}.", least=MIN_DECK))


@click.command()
@click.argument("name", metavar="DECK")
@click.argument("card")
@_count_argument
@display_options
def add(name: str, card: str, count: int) -> None:
    """Add copies of a card, by its id or name. Nothing else in the file changes."""
    _recount(name, card, count)


@click.command()
@click.argument("name", metavar="DECK")
@click.argument("card")
@_count_argument
@display_options
def remove(name: str, card: str, count: int) -> None:
    """Remove copies of a card. Nothing else in the file changes."""
    _recount(name, card, -count)


@click.command()
@click.argument("name", metavar="DECK")
@display_options
def undo(name: str) -> None:
    """Take back the last change that the game made to a deck's file."""
    shelf = FolderShelf()
    with refusals():
        shelf.undo(_own(shelf, name))
    echo(translator().plural("The deck has {n} card.", "The deck has {n} cards.", find_deck(name).size))


@click.command()
@click.argument("name", metavar="DECK")
@display_options
def pack(name: str) -> None:
    """Write a deck with its own cards as one file, to standard output."""
    loaded = _sound(name)
    click.echo(shelving.pack(loaded).encode(), nl=False)  # As bytes: a file is UTF-8 on any terminal.


@click.command("import")
@click.argument("file")
@click.option("--name", metavar="NAME", help="What to call it.")
@display_options
def import_deck(file: str, name: str | None) -> None:
    """Save a deck, a card set or a typed list among your own. A FILE of - is standard input."""
    tr, shelf, path = translator(), FolderShelf(), Path(os.path.expanduser(file))
    with refusals():
        if file == "-":
            data, include = sys.stdin.buffer.read(MAX_BYTES + 1), None
        else:
            data, include = read_file(path), includes_beside(path)
        label = tr("pasted") if file == "-" else str(path)
        saved, loaded = asyncio.run(shelf.take_in(data, name and name.strip(), label, include))
    if saved is None:
        raise InputError(problems_text(tr, loaded.faults or loaded.problems))
    if problems := loaded.faults if loaded.is_set else loaded.problems:
        echo(problems_text(tr, (replace(problem, severity="warning") for problem in problems)), err=True)
    echo(harmless(tr("Saved as {name}, in {file}.", name=saved, file=shelf.path(saved))))
    if not loaded.is_set:
        echo(what_next(tr, saved))
