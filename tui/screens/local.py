"""The app of the person at this machine, who has settings, decks and saved games here."""

from random import Random
from typing import TYPE_CHECKING

from kostlivec.tui.screens.app import KostlivecApp
from kostlivec.tui.settings import save_settings

if TYPE_CHECKING:
    from kostlivec.rules.game import Setup
    from kostlivec.tui.screens.page import Page
    from kostlivec.tui.table import Archive, TableRules


class LocalApp(KostlivecApp):
    @property
    def archive(self) -> "Archive | None":
        return None

    def settings_changed(self) -> None:
        super().settings_changed()
        save_settings(self.settings)

    def new_game(self, game: str, setup: "Setup", rules: "TableRules", seed: int | None = None) -> "Page":
        """The screen of a new game at this terminal. Raises `BadSetup`."""
        from kostlivec.rules.games import game_named
        from kostlivec.tui.screens.play import PlayScreen
        from kostlivec.tui.table import Table

        rng = None if seed is None else Random(seed)
        table = Table.new(
            game_named(game), setup, self.workers_pool, rules=rules, archive=self.archive, rng=rng
        )
        return PlayScreen(table, table.people)
