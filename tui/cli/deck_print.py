"""`kostlivec deck print`."""

from collections.abc import Sequence
from difflib import get_close_matches
from pathlib import Path

import click

from kostlivec.rules.duel.cards import Deck
from kostlivec.tui.cli.common import CallError, InputError, display_options, echo, translator
from kostlivec.tui.duel.deck_files import SUFFIXES, find_deck
from kostlivec.tui.duel.wording.problems import problems_text
from kostlivec.tui.locale import Translator
from kostlivec.tui.terminal.text import harmless
from kostlivec.tui.workshop.sheets.choice import cards_since, own_cards


@click.command("print")
@click.argument("name", metavar="DECK")
@click.option("-o", "--output", required=True, metavar="FILE", help="The HTML file to write.")
@click.option("--only", multiple=True, metavar="CARD", help="Only this card, by its id or name. May be repeated.")
@click.option("--changed", is_flag=True, help="Only the cards that you made or changed.")
@click.option("--since", metavar="DECK", help="Only what this deck, which you have printed before, lacks.")
@click.option("--one-sided", is_flag=True, help="Leave out the backs.")
@display_options
def print_deck(name: str, output: str, only: Sequence[str], changed: bool, since: str | None, one_sided: bool) -> None:
    """Make A4 sheets to cut out. Open the file in a browser, and print it from there."""
    from kostlivec.tui.workshop.sheets.sheets import sheets_html

    tr = translator()
    if output.lower().endswith((*SUFFIXES, ".pdf")):
        raise CallError(tr("The sheets are HTML, so name the file *.html. A browser can save it as a PDF."))
    if bool(only) + changed + (since is not None) > 1:
        raise CallError(tr("Choose one of --only, --changed and --since."))
    deck, chosen = _deck(tr, name), None
    if only:
        chosen = _named_cards(tr, deck, only)
    elif changed:
        chosen = own_cards(deck)
    elif since is not None:
        chosen = cards_since(deck, _deck(tr, since))
    if chosen == []:
        raise InputError(tr("No card is new or changed, so there is nothing to print."))
    html = sheets_html(tr, deck, chosen, backs=not one_sided)
    try:
        Path(output).write_text(html, "utf-8")
    except OSError as error:
        raise InputError(tr("{file} cannot be written: {why}.", file=harmless(output), why=error.strerror)) from None
    echo(tr("Wrote {file}. Open it in a browser, and print it on A4.", file=harmless(output)))


def _deck(tr: Translator, name: str) -> Deck:
    loaded = find_deck(name)
    if not loaded.deck:
        raise InputError(problems_text(tr, loaded.problems))
    return loaded.deck


def _named_cards(tr: Translator, deck: Deck, names: Sequence[str]) -> list[str]:
    """Every copy of each."""
    ids = {name.casefold(): card.id for card in deck.cards.values() for name in (card.name.en, card.name.cs) if name}
    ids |= {card_id.casefold(): card_id for card_id in deck.cards}
    for name in names:
        if name.casefold() not in ids:
            nearest = ids[get_close_matches(name.casefold(), ids, 1, 0)[0]]
            message = tr("The deck has no card `{card}`. The nearest is `{nearest}`.", card=name, nearest=nearest)
            raise CallError(harmless(message))
    wanted = {ids[name.casefold()] for name in names}
    return [card_id for card_id in deck.card_ids if card_id in wanted]
