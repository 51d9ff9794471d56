"""A guest's app, and the driver that joins it to their channel."""

from typing import Protocol

from kostlivec.rules.duel.cards import Deck
from kostlivec.rules.game import Setup
from kostlivec.tui.play.table import Table
from kostlivec.tui.screens.app import GamesApp
from kostlivec.tui.screens.rehearsal import PracticeScreen, RehearsalScreen
from kostlivec.tui.ssh.hall.door import Admission
from kostlivec.tui.ssh.hall.guest_shelf import GuestShelf
from kostlivec.tui.ssh.hall.hall import Hall
from kostlivec.tui.ssh.screens.doorstep import first_screen
from kostlivec.tui.ssh.screens.visit import Listener, Visit
from kostlivec.tui.ssh.screens.waiting import open_table_with
from kostlivec.tui.store.home import Home
from kostlivec.tui.store.settings import Settings
from kostlivec.tui.terminal.driver import ENTER, LEAVE, StreamDriver
from kostlivec.tui.terminal.internals import SharingApp
from kostlivec.tui.widgets.app import Terminal
from kostlivec.tui.widgets.screen import BaseScreen
from kostlivec.tui.workshop.shelf import Shelf

_SETTINGS = "settings"


class Channel(Protocol):
    def send(self, text: str) -> None: ...
    def send_frame(self, text: str) -> None: ...
    def take_driver(self, driver: StreamDriver | None) -> None: ...


class GuestApp(SharingApp, GamesApp):
    def __init__(
        self, channel: Channel, hall: Hall, listener: Listener, admission: Admission, terminal: Terminal
    ) -> None:
        self.channel, self._hall, self._listener, self._admission = channel, hall, listener, admission
        self.visit: Visit | None = None
        super().__init__(
            lambda _: [first_screen(hall, admission, self._arrive, None)],
            self._stored_settings() or Settings(),
            terminal,
            hall.workers.share(),
            driver_class=GuestDriver,
        )

    @property
    def home(self) -> Home:
        member = self._admission.member
        assert member
        return self._hall.home_of(member, apart=self._admission.only_seat)

    def _stored_settings(self) -> Settings | None:
        return self.home.record(_SETTINGS, "", Settings) if self._admission.member else None

    def _arrive(self) -> Visit:
        guest = self._hall.arrive(self._admission)
        self.workers_pool = self._hall.share_of(guest.member.id)
        if (stored := self._stored_settings()) and stored != self.settings:
            self.settings = stored
            super().settings_changed()
        shelf = None if self._admission.only_seat else GuestShelf(self.home, self.workers_pool)
        self.visit = Visit(self._hall, guest, self._listener, shelf)
        return self.visit

    def shelf(self) -> Shelf | None:
        return self.visit.shelf if self.visit else None

    def play_with(self, name: str, deck: Deck) -> None:
        assert self.visit and isinstance(self.screen, BaseScreen)
        open_table_with(self.screen, self.visit, name, deck)

    def rehearse(self, game: str, setup: Setup) -> None:
        self.push_screen(RehearsalScreen(game, setup, self.workers_pool))

    def practise(self, table: Table) -> None:
        self.push_screen(PracticeScreen(table))

    def settings_changed(self) -> None:
        super().settings_changed()
        if self.visit and self._hall.book.knows(self.visit.member):
            self.home.keep(_SETTINGS, "", self.settings)

    @property
    def takes_pasted_files(self) -> bool:
        return bool(self.is_running and self.screen_stack and getattr(self.screen, "takes_pasted_files", False))


class GuestDriver(StreamDriver):
    @property
    def _channel(self) -> Channel:
        assert isinstance(self._app, GuestApp)
        return self._app.channel

    def write(self, data: str) -> None:
        self._channel.send_frame(data)

    def start_application_mode(self) -> None:
        self._channel.send(ENTER)
        self._channel.take_driver(self)

    def disable_input(self) -> None:
        self._channel.take_driver(None)

    def stop_application_mode(self) -> None:
        self.disable_input()
        self._channel.send(LEAVE)
