"""Meeting the next rival, and the duel with them."""

from collections.abc import Sequence
from functools import partial

from textual.app import ComposeResult
from textual.containers import Center
from textual.content import Content

from kostlivec.rules.duel.night.rivals import PLAYER
from kostlivec.tui.duel.deck_lists import DeckListsScreen
from kostlivec.tui.duel.wording.decks import size_text
from kostlivec.tui.play.table import Table
from kostlivec.tui.screens.night.base import NightScreen, ScreenOf
from kostlivec.tui.screens.night.rival_view import meeting_lines
from kostlivec.tui.screens.night.scenery import under_the_sky
from kostlivec.tui.screens.play import PlayScreen
from kostlivec.tui.screens.saves_wording import store_text
from kostlivec.tui.store.database import StoreError
from kostlivec.tui.store.nights import Nights
from kostlivec.tui.widgets.canvas import Canvas
from kostlivec.tui.widgets.content import text
from kostlivec.tui.widgets.footer import Footer, TitleBar
from kostlivec.tui.widgets.menu import Item, Menu
from kostlivec.tui.wording.common import player_names

_ROWS_ABOVE_WHEN_TALL = 11


class MeetingScreen(NightScreen):
    def compose(self) -> ComposeResult:
        yield from (TitleBar(), Canvas(self._draw, id="scene"), Center(Menu(self._items), id="choices"), Footer())

    def _draw(self, width: int, height: int) -> Sequence[Content]:
        tr, night = self.tr, self.night
        rival, twist, setup = night.meeting.rival, night.meeting.twist, night.duel(self.player)
        room = height - (_ROWS_ABOVE_WHEN_TALL if self.has_class("-tall") else 1)
        lines = meeting_lines(tr, rival, twist, setup, night.seed, width, room)
        return under_the_sky(tr, night, lines, width, height)

    def _items(self) -> list[Item]:
        tr, deck = self.tr, self.night.deck
        fight = tr("Go on with the duel") if self.kept.game_id else tr("To the duel")
        own = tr("Your deck: {name}", name=self.said(deck.name))
        return [
            Item(text(fight, "bold"), partial(self.soon, self._fight)),
            Item(own, self._show_decks, text(size_text(tr, deck), "$muted"), key="d"),
            Item(tr("Give up the night"), partial(self.ask_to_give_up, self._give_up)),
        ]

    async def _fight(self) -> None:
        if table := await self.nights.duel(self.kept, self.player):
            self.replace_with(NightDuelScreen(table, self.screen_of))
        else:
            self.go_on()

    def _show_decks(self) -> None:
        setup = self.night.duel(self.player)
        self.open(DeckListsScreen(player_names(self.tr, setup.players, setup.aliases), setup.decks, are_brought=False))

    async def _give_up(self) -> None:
        await self.nights.give_up()
        self.go_on()


class NightDuelScreen(PlayScreen):
    """The ordinary table, but for the rematch: its end leads on through the night."""

    def __init__(self, table: Table, screen_of: ScreenOf) -> None:
        super().__init__(table, [PLAYER])
        self._screen_of = screen_of

    def end_items(self) -> list[Item]:
        tr, outcome = self.tr, self.table.outcome
        label = tr("Deal again") if outcome and outcome.winner is None else tr("On through the night")
        if outcome and outcome.winner not in (None, PLAYER):
            label = tr("That is the end of the night")
        return [Item(label, self.leave), *self.items_of_the_game()]

    def leave(self) -> None:
        try:
            kept = Nights(self.app.home).present() if self.table.outcome else None
        except StoreError as error:
            return self.say(store_text(self.tr, error.reason))
        return self.replace_with(self._screen_of(kept)) if kept else self.close()
