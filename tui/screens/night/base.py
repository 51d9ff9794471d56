"""What the night's screens share."""

from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager
from datetime import date

from kostlivec.rules.duel.cards import Text
from kostlivec.rules.game import bot_level
from kostlivec.tui.games import DUEL
from kostlivec.tui.locale import Translator, later
from kostlivec.tui.screens.lineup import usual_lineup
from kostlivec.tui.screens.saves_wording import store_text
from kostlivec.tui.store.database import StoreError
from kostlivec.tui.store.nights import KeptNight, Nights
from kostlivec.tui.widgets.content import Piece
from kostlivec.tui.widgets.dialog import ChoiceDialog
from kostlivec.tui.widgets.menu import Item
from kostlivec.tui.widgets.screen import BaseScreen
from kostlivec.tui.widgets.theme import styles_beside

ScreenOf = Callable[[KeptNight], BaseScreen]
"""Makes the screen for wherever a night stands."""

_HELP = later(
    "Beat each rival in turn, starting with a poor deck. After a win, dig: take one of three finds, or bury every "
    "copy of one of your cards. A loss ends the night, and a draw is dealt again. You may leave at any moment: the "
    "night waits. The date gives everyone the same night, and a night's number repeats it."
)


def date_text(tr: Translator, day: date) -> str:
    return tr("{year}-{month:02}-{day:02}", year=day.year, month=day.month, day=day.day)


def night_text(tr: Translator, kept: KeptNight) -> str:
    if kept.day:
        return tr("The night of {date}", date=date_text(tr, kept.day))
    return tr("Night no. {seed}", seed=kept.night.seed)


class GraveyardScreen(BaseScreen):
    DEFAULT_CSS = styles_beside(__file__)
    game = DUEL.name

    @property
    def nights(self) -> Nights:
        return Nights(self.app.home)

    @property
    def player(self) -> str:
        """A guest's name, or that of the first person in the last duel set up here."""
        lineup = usual_lineup(DUEL, self.tr, self.settings.last_setup.get(DUEL.name))
        return self.app.home.name or next((name for name in lineup.players if not bot_level(name)), self.tr("Red"))

    def said(self, words: Text) -> str:
        return words.in_language(self.tr.language)

    def help_text(self) -> str:
        return self.tr(_HELP)

    @contextmanager
    def at_the_store(self) -> Iterator[None]:
        """Says so if what is done within fails."""
        try:
            yield
        except StoreError as error:
            self.say(store_text(self.tr, error.reason))

    def soon(self, step: Callable[[], Awaitable[object]]) -> None:
        """Does something slow with the store. Keys wait for it."""

        async def attempt() -> None:
            with self.at_the_store():
                await step()

        self.call_later(attempt)

    def ask_to_give_up(self, give_up: Callable[[], Awaitable[object]]) -> None:
        tr = self.tr
        items = [Item(tr("Play on"), lambda: None), Item(tr("Give up the night"), lambda: self.soon(give_up))]
        self.open(
            ChoiceDialog(tr("Give up the night"), tr("It counts as lost. What has won stays in the ossuary."), items)
        )


class NightScreen(GraveyardScreen):
    """Shows one place in a night."""

    def __init__(self, kept: KeptNight, screen_of: ScreenOf) -> None:
        super().__init__()
        self.kept, self.night, self.screen_of = kept, kept.night, screen_of

    def heading(self) -> tuple[Piece, Piece]:
        night, tr = self.night, self.tr
        return night_text(tr, self.kept), tr("{wins} of {rivals} beaten", wins=night.wins, rivals=len(night.meetings))

    def go_on(self) -> None:
        """To wherever the night stands now."""
        with self.at_the_store():
            if kept := self.nights.present():
                self.replace_with(self.screen_of(kept))
            else:
                self.close()
