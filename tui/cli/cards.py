"""`kostlivec cards`."""

import textwrap

import click

from kostlivec.rules.duel.cards import Card
from kostlivec.rules.duel.deckfile.stock import card_set, stock_cards
from kostlivec.rules.duel.deckfile.writing import card_fields
from kostlivec.tui.cli.common import display_options, echo, echo_json, json_option, translator
from kostlivec.tui.duel.deck_files import find_deck, saved_decks
from kostlivec.tui.duel.wording.cards import card_line, card_name
from kostlivec.tui.duel.wording.decks import KIND_HEADINGS
from kostlivec.tui.locale import Translator
from kostlivec.tui.terminal.text import harmless


def card_json(tr: Translator, card: Card) -> dict[str, object]:
    texts = {name: getattr(card, name).in_language(tr.language) for name in ("text", "nickname")}
    return card_fields(card) | texts | {"name": card_name(tr, card)}


@click.command()
@json_option
@display_options
def cards(as_json: bool) -> None:
    """List the stock cards with their ids, and those of your card sets."""
    tr, stock = translator(), stock_cards()
    sets = {name: loaded for name, path in saved_decks().items() if (loaded := find_deck(str(path))).is_set}
    if as_json:
        found = [(card, card_set(card.id)) for card in stock.values()]
        found += [(card, name) for name, loaded in sets.items() for card in loaded.cards]
        echo_json([{"id": card.id, "set": name, **card_json(tr, card)} for card, name in found])
        return
    groups = [(tr(words), [c for c in stock.values() if c.kind == kind]) for kind, words in KIND_HEADINGS.items()]
    groups += [(f"{tr('Card set')}: {harmless(name)}", list(loaded.cards)) for name, loaded in sets.items()]
    margin = max(map(len, stock)) + 1
    for heading, listed in groups:
        echo(heading)
        for card in listed:
            line = f"  {card.id:{margin}} {card_name(tr, card)}: {card_line(tr, card, stock)}"
            echo(textwrap.fill(harmless(line), 79, subsequent_indent=" " * (margin + 3), break_on_hyphens=False))
        echo()
