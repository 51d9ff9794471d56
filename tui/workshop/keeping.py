"""Keeping the other player's deck after a game."""

from collections.abc import Sequence
from functools import partial

from kostlivec.rules.duel.cards import Deck
from kostlivec.rules.duel.deckfile.stock import stock_decks
from kostlivec.rules.duel.view import View
from kostlivec.tui.play.table import Sight
from kostlivec.tui.play.workers import WorkerFailed
from kostlivec.tui.widgets.content import shorten
from kostlivec.tui.widgets.menu import Item
from kostlivec.tui.widgets.screen import BaseScreen
from kostlivec.tui.workshop.shelf import Refused, Shelf


def keeping_items(screen: BaseScreen, shelf: Shelf, sight: Sight, seats: Sequence[int]) -> list[Item]:
    """For each deck that these seats have played against or dug up, unless it comes with the game."""
    if not isinstance(view := sight.view, View) or view.turn.dig:
        return []
    tr, stock = screen.tr, stock_decks().values()
    decks = [view.setup.decks[1 - seat] for seat in seats]
    if sight.setup.graveyard:
        decks = [*(view.setup.decks[seat] for seat in seats), *decks]

    async def keep(deck: Deck) -> None:
        try:
            name = await shelf.keep(deck, tr.language)
        except Refused as fault:
            screen.say(fault.text(tr))
        except WorkerFailed:
            screen.say(tr("The deck could not be read."))
        else:
            screen.say(tr("It is among your decks, as {name}.", name=name))

    return [
        Item(
            tr("Keep the deck {name}", name=shorten(deck.name.in_language(tr.language), 16).plain),
            partial(screen.call_later, keep, deck),
            key="" if number else "k",
        )
        for number, deck in enumerate(deck for deck in dict.fromkeys(decks) if deck not in stock)
    ]
