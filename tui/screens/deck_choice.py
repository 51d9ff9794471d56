"""The rows of set-up that choose decks, from this machine's."""

from collections.abc import Callable
from functools import cache, partial

from kostlivec.rules.duel.deckfile.decks import Loaded
from kostlivec.tui.duel.deck_files import deck_names, deck_path, find_deck, name_of
from kostlivec.tui.duel.wording.problems import problem_lines
from kostlivec.tui.widgets.content import Piece, shorten, text
from kostlivec.tui.widgets.dialog import ChoiceDialog, TextDialog
from kostlivec.tui.widgets.menu import Item
from kostlivec.tui.widgets.screen import BaseScreen
from kostlivec.tui.widgets.typed import dragged_path

_LONGEST_TITLE = 26


class DeckChoice:
    """Its items change `decks`, a name or path for each seat, in place."""

    def __init__(self, screen: BaseScreen, decks: list[str]) -> None:
        self._screen, self._decks = screen, decks
        self._find: Callable[[str], Loaded] = cache(find_deck)
        self._names = cache(deck_names)

    def item(self, seat: int) -> Item:
        name, label = self._decks[seat], "  " + self._screen.tr("deck")
        return Item(label, partial(self._offer, seat), self.title(name), partial(self._turn, seat), self.about(name))

    def title(self, name: str) -> Piece:
        """A player's own deck goes by its file, since several may have one name inside."""
        deck, path = self._find(name).deck, deck_path(name)
        title = (
            deck.name.in_language(self._screen.tr.language) if deck and not path else name_of(path) if path else name
        )
        return shorten(text(title, "" if deck else "$bad"), _LONGEST_TITLE)

    def about(self, name: str) -> str:
        tr, deck = self._screen.tr, self._find(name).deck
        if not deck:
            return self._fault(name)
        size = tr.plural("{n} card", "{n} cards", len(deck.card_ids))
        return f"{deck.description.in_language(tr.language) or deck.name.in_language(tr.language)} ({size})"

    def take(self, seat: int, typed: str) -> str | None:
        """A name or a path, typed or dragged in. Returns what is wrong with it."""
        self._find = cache(find_deck)  # The file may have been mended since the last try.
        name = dragged_path(typed) or self._decks[seat]
        if not self._find(name).deck:
            return self._fault(name)
        self._decks[seat] = name
        return None

    def _fault(self, name: str) -> str:
        tr, errors = self._screen.tr, [each for each in self._find(name).problems if each.severity == "error"]
        return " ".join(map(str.strip, problem_lines(tr, errors[0]))) if errors else tr("That deck cannot be played")

    def _ring(self) -> list[str]:
        return list(dict.fromkeys([*self._names(), *self._decks]))

    def _turn(self, seat: int, step: int) -> None:
        ring = self._ring()
        self._decks[seat] = ring[(ring.index(self._decks[seat]) + step) % len(ring)]

    def _offer(self, seat: int) -> None:
        tr, ring = self._screen.tr, self._ring()
        choose = partial(self._decks.__setitem__, seat)
        items = [Item(self.title(name), partial(choose, name), about=self.about(name)) for name in ring]
        about = tr("Type its path, or drag the file into the window.")
        items.append(Item(tr("From a file"), partial(self._ask_for_path, seat), about=about, key="f"))
        self._screen.open(ChoiceDialog(tr("Choose a deck"), "", items, cursor=ring.index(self._decks[seat])))

    def _ask_for_path(self, seat: int) -> None:
        title = self._screen.tr("A deck's name or path")
        self._screen.open(TextDialog(title, self._decks[seat], partial(self.take, seat), most=1000))
