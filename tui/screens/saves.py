"""The saved games."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Vertical
from textual.content import Content

from kostlivec.tui.locale import later
from kostlivec.tui.screens import saves_wording as words
from kostlivec.tui.screens.history import HistoryScreen, history_lines
from kostlivec.tui.screens.local import LocalScreen
from kostlivec.tui.store.database import StoreError
from kostlivec.tui.store.store import PAGE
from kostlivec.tui.store.summary import Summary
from kostlivec.tui.widgets.canvas import Canvas
from kostlivec.tui.widgets.content import Piece, fit, shorten, text
from kostlivec.tui.widgets.dialog import ChoiceDialog
from kostlivec.tui.widgets.footer import Footer, TitleBar
from kostlivec.tui.widgets.menu import About, Item, Menu
from kostlivec.tui.widgets.screen import BaseScreen, ShownKey
from kostlivec.tui.widgets.theme import styles_beside
from kostlivec.tui.wording.common import player_names

_HISTORY_WIDTH = 42


class SavesScreen(LocalScreen):
    """Reads a page at a time, as the cursor nears the end."""

    DEFAULT_CSS = styles_beside(__file__)
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("r", "replay", later("replay")),
        Binding("h", "history", later("history")),
        Binding("x,delete", "delete", later("delete")),
    ]

    def __init__(self) -> None:
        super().__init__()
        self._games: list[Summary] = []
        self._has_more = True
        self._fault = ""
        self._menu = Menu(self._items, numbered=False)

    def compose(self) -> ComposeResult:
        yield TitleBar()
        yield Vertical(self._menu, About(self._menu), id="games")
        yield Canvas(self._history, id="history")
        yield Footer()

    def heading(self) -> tuple[Piece, Piece]:
        return self.tr("Saved games"), ""

    def catch_up(self) -> None:
        """A game may have gone on since the list was last on the screen."""
        self._games, self._has_more = [], True

    def on_resize(self) -> None:
        self._menu.redraw()

    def on_option_list_option_highlighted(self) -> None:
        if self._needs_more:
            self._menu.reload()

    @property
    def _needs_more(self) -> bool:
        return self._has_more and len(self._games) <= (self._menu.highlighted or 0) + self.app.size.height

    @property
    def _game(self) -> Summary | None:
        index = self._menu.highlighted or 0
        return self._games[index] if index < len(self._games) else None

    def _items(self) -> list[Item]:
        while self._needs_more:
            try:
                page = self.app.store.games(before=self._games[-1].id if self._games else None)
            except StoreError as error:
                page, self._fault = [], words.store_text(self.tr, error.reason)
            self._games += page
            self._has_more = len(page) == PAGE
        about = self._fault or self.tr("No game yet. Every game is saved by itself, move by move.")
        return list(map(self._item, self._games)) or [Item(self.tr("Back"), self.close, about=about)]

    def _item(self, game: Summary) -> Item:
        tr, when = self.tr, words.when_text(game)
        names = player_names(tr, game.players, game.aliases)
        players, state = words.players_text(game, tr), words.state_text(tr, game, names)
        room = self.app.size.width - 5 - _HISTORY_WIDTH * self.has_class("-wide")
        start = Content.assemble((f"{when:18}" if room >= 70 else "", "$muted"), fit(words.game_text(tr, game), 7))
        end = shorten(text(state, "$muted" if game.finished else "$accent"), (room - start.cell_length) // 2)
        label = shorten(Content.assemble(start, text(players)), room - end.cell_length)
        opener = self.app.replay if game.finished else self.app.resume
        return Item(label, partial(self._open, opener, game.id), end, about=f"#{game.id}  {when}  {players}: {state}")

    def _history(self, width: int, height: int) -> Sequence[Content]:
        with suppress(StoreError):  # The list says what is wrong.
            return history_lines(self.tr, self.app.store.history(), width)[:height]
        return ()

    def _open(self, opener: Callable[[int], BaseScreen], game_id: int) -> None:
        self.attempt(lambda: self.open(opener(game_id)))

    def shown_keys(self) -> list[ShownKey]:
        """A narrow footer does better without the arrows than without the keys that nobody would guess."""
        return sorted(super().shown_keys(), key=lambda key: key.name == "down")

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action not in ("replay", "history", "delete") or self._game is not None

    def action_replay(self) -> None:
        if game := self._game:
            self._open(self.app.replay, game.id)

    def action_history(self) -> None:
        self.attempt(lambda: self.open(HistoryScreen(self.app.store.history())))

    def action_delete(self) -> None:
        if game := self._game:
            tr, delete = self.tr, partial(self.attempt, partial(self.app.store.delete, game.id))
            question = tr("Delete game {id} ({players}) for good?", id=game.id, players=words.players_text(game, tr))
            items = [Item(tr("Keep it"), lambda: None), Item(tr("Delete"), delete)]
            self.open(ChoiceDialog(tr("Delete"), question, items))
