"""The app of the person at this machine, who has settings, decks and saved games here."""

from collections.abc import Callable
from functools import cached_property
from random import Random
from typing import TYPE_CHECKING

from textual import getters
from textual.message import Message

from kostlivec.tui.games import FACES, bot_move
from kostlivec.tui.play.table import Table
from kostlivec.tui.play.terms import Terms
from kostlivec.tui.screens.app import GamesApp
from kostlivec.tui.screens.saves_wording import store_text
from kostlivec.tui.store.database import StoreError
from kostlivec.tui.store.home import Home
from kostlivec.tui.store.settings import save_settings
from kostlivec.tui.store.store import Store, open_store
from kostlivec.tui.widgets.screen import BaseScreen

if TYPE_CHECKING:
    from kostlivec.rules.duel.cards import Deck
    from kostlivec.rules.game import Setup
    from kostlivec.tui.workshop.shelf import Shelf


class DeckChosen(Message, bubble=False):
    """For the menu, which sets a duel up with it."""

    def __init__(self, name: str) -> None:
        super().__init__()
        self.name = name


class LocalApp(GamesApp):
    @cached_property
    def store(self) -> Store:
        return open_store()

    @property
    def home(self) -> Home:
        return Home(self.store, self.workers_pool, bot_move)

    def on_unmount(self) -> None:
        self.store.close()

    def settings_changed(self) -> None:
        super().settings_changed()
        save_settings(self.settings)

    def shelf(self) -> "Shelf":
        from kostlivec.tui.workshop.folder import FolderShelf

        return FolderShelf()

    def play_with(self, name: str, deck: "Deck") -> None:
        self.screen_stack[0].post_message(DeckChosen(name))

    def rehearse(self, game: str, setup: "Setup") -> None:
        from kostlivec.tui.screens.rehearsal import RehearsalScreen

        self.push_screen(RehearsalScreen(game, setup, self.workers_pool))

    def practise(self, table: Table) -> None:
        from kostlivec.tui.screens.rehearsal import PracticeScreen

        self.push_screen(PracticeScreen(table))

    def new_game(self, game: str, setup: "Setup", terms: Terms, seed: int | None = None) -> BaseScreen:
        """The screen of a new game at this terminal. Raises `BadSetup`."""
        rng = None if seed is None else Random(seed)
        return _screen_of(
            Table.new(
                FACES[game].rules,
                setup,
                self.workers_pool,
                terms=terms.among(setup.players),
                archive=self.store,
                rng=rng,
                bot_move=bot_move,
            )
        )

    def resume(self, game_id: int) -> BaseScreen:
        """Raises `StoreError`."""
        table = self.store.resume(game_id, self.workers_pool, bot_move)
        if any(table.setup.aliases):
            from kostlivec.tui.screens.night.route import resumed_night

            return resumed_night(self.home, table) or _screen_of(table)
        return _screen_of(table)

    def replay(self, game_id: int) -> BaseScreen:
        """Raises `StoreError`."""
        from kostlivec.tui.play.replay import Replay
        from kostlivec.tui.screens.replay import ReplayScreen

        return ReplayScreen(Replay(self.store.load(game_id).match))


def _screen_of(table: Table) -> BaseScreen:
    from kostlivec.tui.screens.play import PlayScreen

    return PlayScreen(table, table.people)


class LocalScreen(BaseScreen):
    """A screen that may touch this machine's files, and so is never a guest's."""

    app = getters.app(LocalApp)

    def attempt(self, step: Callable[[], object]) -> None:
        """Does something with the store, and says so if that fails."""
        try:
            step()
        except StoreError as error:
            self.say(store_text(self.tr, error.reason))
