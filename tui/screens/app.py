"""The app with its help, which a guest has too."""

from typing import TYPE_CHECKING

from textual.screen import Screen

from kostlivec.tui.widgets.app import HelpTopic, KostlivecApp

if TYPE_CHECKING:
    from kostlivec.rules.duel.cards import Deck
    from kostlivec.tui.workshop.shelf import Shelf


class GamesApp(KostlivecApp):
    def help_screen(self, topic: HelpTopic) -> Screen[None]:
        from kostlivec.tui.screens.help import HelpScreen

        return HelpScreen(topic)

    def shelf(self) -> "Shelf | None":
        """Where this person's decks are kept."""
        return None

    def workshop(self) -> Screen[None]:
        from kostlivec.tui.workshop.door import ShelfScreen

        shelf = self.shelf()
        assert shelf
        return ShelfScreen(shelf)

    def play_with(self, name: str, deck: "Deck") -> None:
        """Opens the way to a game with a deck from the workshop."""
        raise NotImplementedError
