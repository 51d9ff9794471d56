"""The first screen. It imports the others only when they are opened, to start quickly."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any, ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, Vertical
from textual.screen import Screen

from kostlivec.tui.games import DUEL, FACES
from kostlivec.tui.locale import later
from kostlivec.tui.screens import saves_wording as words
from kostlivec.tui.screens.lineup import quick_game, usual_players
from kostlivec.tui.screens.local import DeckChosen, LocalScreen
from kostlivec.tui.screens.pastimes import PASTIMES
from kostlivec.tui.screens.title import CANDLE_BEARER, DICE_THROWER, Graveyard, Mascot, Title
from kostlivec.tui.store.summary import Summary
from kostlivec.tui.widgets.content import text
from kostlivec.tui.widgets.footer import Footer
from kostlivec.tui.widgets.menu import About, Item, Menu
from kostlivec.tui.widgets.theme import styles_beside
from kostlivec.tui.wording.common import player_names


class _KeyedMenu(Menu):
    """Each item has a key of its own, which stays the same when Continue comes and goes."""

    def marks(self, index: int) -> tuple[str, str]:
        return f"{self.items[index].key} ", ""


class MenuScreen(LocalScreen):
    DEFAULT_CSS = styles_beside(__file__)
    BINDINGS: ClassVar[list[BindingType]] = [Binding("escape", "go_to_quit")]

    def __init__(self, host_page: Callable[[], Screen[None]] | None = None) -> None:
        """`host_page` makes the screen that invites a friend, which lives a layer above this one."""
        super().__init__()
        self._host_page = host_page
        self._menu = _KeyedMenu(self._items, numbered=False)
        self._unfinished: Summary | None = None

    def compose(self) -> ComposeResult:
        self.catch_up()
        yield Title()
        yield Horizontal(
            Mascot(CANDLE_BEARER, id="left"),
            Vertical(self._menu, About(self._menu), id="choices"),
            Mascot(DICE_THROWER, id="right"),
            id="middle",
        )
        yield Graveyard()
        yield Footer()

    def catch_up(self) -> None:
        before = self._unfinished
        self.attempt(lambda: setattr(self, "_unfinished", self.app.store.to_continue()))
        if self._unfinished != before and self._menu.is_mounted:
            self._menu.highlighted = 0
        for notice in self.app.store.take_notices():
            self.say(words.store_text(self.tr, notice))

    def _items(self) -> list[Item]:
        ways = [item._replace(key=str(number)) for number, item in enumerate(self._ways_to_play(), 1)]
        ways[-1] = ways[-1]._replace(ends_group=True)
        return [*self._at_once(), *ways, *self._the_rest()]

    def _at_once(self) -> Iterator[Item]:
        tr = self.tr
        if game := self._unfinished:
            about = f"{words.players_text(game, tr)}: {words.game_text(tr, game)}, {words.state_text(tr, game)}."
            yield Item(tr("Continue"), partial(self._continue, game.id), about=about, key="c")
        face, lineup = quick_game(self.settings)
        names = player_names(tr, lineup.players if lineup else usual_players(tr))
        about = tr("Straight to the table: {players}.", players=", ".join(names))
        yield Item(tr("Quick game"), partial(self._start, face.name), text(tr(face.word), "$muted"), None, about, "g")

    def _ways_to_play(self) -> Iterator[Item]:
        tr = self.tr
        for face in FACES.values():
            yield Item(tr(face.menu_title), partial(self._set_up, face.name), about=tr(face.about))
        about = tr("A draft: take turns to dig up packets of cards, and duel with them.")
        yield Item(tr("Grave robbing"), partial(self._set_up, DUEL.name, draft=True), about=about)
        if self._host_page:
            about = tr("One line for a friend elsewhere, who needs only ssh.")
            yield Item(tr("Invite a friend"), partial(self._open_new, self._host_page), about=about)
        for pastime in PASTIMES:
            yield Item(tr(pastime.title), partial(self._open_new, pastime.screen), about=tr(pastime.about))

    def _the_rest(self) -> Iterator[Item]:
        tr = self.tr
        is_new = not (self.settings.tutorial_offered or self.settings.last_setup or self._unfinished)
        nudge = text(tr("← new here? Press t"), "bold $accent") if is_new else ""
        about = tr("Learn either game in a minute, by playing it.")
        yield Item(tr("Tutorial"), self._offer_tutorials, nudge, about=about, key="t")
        for key, label, action, about in (
            ("s", later("Saved games"), self._saves, later("Continue or replay any game, and see who has won most.")),
            ("w", later("Deck workshop"), self._workshop, later("Make, check and try out decks of your own.")),
            ("o", later("Settings"), self._preferences, later("Language, colours, animation and suggestions.")),
            ("q", later("Quit"), self.close, later("The dead can wait.")),
        ):
            yield Item(tr(label), action, about=tr(about), key=key)

    def action_go_to_quit(self) -> None:
        self._menu.action_last()

    def _open_new(self, screen: Callable[[], Screen[Any]]) -> None:
        self.open(screen())

    def _continue(self, game_id: int) -> None:
        self.attempt(lambda: self.open(self.app.resume(game_id)))

    def _start(self, game: str, players: list[str] | None = None) -> None:
        from kostlivec.tui.screens.setup import start_at_once

        start_at_once(self.app, game, players)

    def _offer_tutorials(self) -> None:
        from kostlivec.tui.screens.tutorial import offer_tutorials

        offer_tutorials(self, self.tr("Red"), self.app.workers_pool, self._start)

    def _saves(self) -> None:
        from kostlivec.tui.screens.saves import SavesScreen

        self.open(SavesScreen())

    def _set_up(self, game: str, **terms: object) -> None:
        from kostlivec.tui.screens.setup import SetupScreen

        self.open(SetupScreen(game, given=terms))

    def on_deck_chosen(self, chosen: DeckChosen) -> None:
        from kostlivec.tui.screens.setup import SetupScreen

        self.open(SetupScreen(DUEL.name, given={"decks": [chosen.name, DUEL.usual_decks[1]], "fair_decks": False}))

    def _workshop(self) -> None:
        self.open(self.app.workshop())

    def _preferences(self) -> None:
        from kostlivec.tui.screens.preferences import SettingsScreen

        self.open(SettingsScreen())
