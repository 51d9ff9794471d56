"""`kostlivec cards`."""

import click

from kostlivec.rules.duel.cards import Card
from kostlivec.rules.duel.deckfile.stock import card_set, stock_cards
from kostlivec.rules.duel.deckfile.writing import card_fields
from kostlivec.tui.cli.common import display_options, echo, echo_json, json_option, translator
from kostlivec.tui.duel.wording.cards import card_line, card_name
from kostlivec.tui.duel.wording.decks import KIND_HEADINGS
from kostlivec.tui.locale import Translator
from kostlivec.tui.widgets.lines import plain, wrap


def card_json(tr: Translator, card: Card) -> dict[str, object]:
    texts = {name: getattr(card, name).in_language(tr.language) for name in ("text", "nickname")}
    return card_fields(card) | texts | {"name": card_name(tr, card)}


@click.command()
@json_option
@display_options
def cards(as_json: bool) -> None:
    """List the stock cards with their ids."""
    tr, stock = translator(), stock_cards()
    if as_json:
        echo_json([{"id": card.id, "set": card_set(card.id), **card_json(tr, card)} for card in stock.values()])
        return
    margin = max(map(len, stock)) + 2
    for kind, heading in KIND_HEADINGS.items():
        echo(tr(heading))
        for card in (card for card in stock.values() if card.kind == kind):
            lines = wrap(f"{card_name(tr, card)}: {card_line(tr, card, stock)}", 77 - margin)
            for number, line in enumerate(lines):
                echo(f"  {'' if number else card.id:{margin}}{plain(line)}")
        echo()
