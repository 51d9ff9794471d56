"""A guest's choice of deck."""

from collections.abc import Callable
from functools import partial

from kostlivec.rules.duel.cards import Deck
from kostlivec.rules.duel.deckfile.stock import stock_decks
from kostlivec.tui.duel.wording.decks import size_text
from kostlivec.tui.ssh.hall.guestbook import name_key
from kostlivec.tui.ssh.screens.visit import Visit, attempt_slowly
from kostlivec.tui.widgets.dialog import ChoiceDialog
from kostlivec.tui.widgets.menu import Item
from kostlivec.tui.widgets.screen import BaseScreen


async def own_decks(visit: Visit, language: str) -> dict[str, Deck]:
    """Those that can be played. What was sent under their name before they took it joins them now."""
    if not visit.shelf:
        return {}
    sent, member = visit.hall.sent_decks, visit.member
    for each in [each for each in sent if each[0] == name_key(member.name)]:
        if each in sent:
            sent.remove(each)
            member.deck = await visit.shelf.keep(each[1], language)
            visit.hall.book.save(member)
    return {name: loaded.deck for name, loaded in (await visit.shelf.survey()).items() if loaded.deck}


def ask_for_deck(screen: BaseScreen, visit: Visit, words: str, then: Callable[[Deck], object], *, own: bool) -> None:
    """The choice of their `own` deck is remembered."""
    tr, member = screen.tr, visit.member

    def take(name: str, deck: Deck) -> None:
        if own and visit.shelf:
            member.deck = name
            visit.hall.book.save(member)
        then(deck)

    async def ask() -> None:
        decks = await own_decks(visit, tr.language)
        titles = {name: name for name in decks}
        for name, deck in stock_decks().items():
            if name not in decks:
                decks[name], titles[name] = deck, deck.name.in_language(tr.language)
        items = [
            Item(titles[name], partial(take, name, deck), size_text(tr, deck), about=_about(deck, tr.language))
            for name, deck in decks.items()
        ]
        cursor = list(decks).index(member.deck) if own and member.deck in decks else 0
        if screen.is_active:
            screen.open(ChoiceDialog(tr("Your deck") if own else tr("The bot's deck"), words, items, cursor))

    attempt_slowly(screen, ask)


def _about(deck: Deck, language: str) -> str:
    return deck.description.in_language(language)
