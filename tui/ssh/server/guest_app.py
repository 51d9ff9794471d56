"""A guest's app, and the driver that joins it to their channel."""

from typing import TYPE_CHECKING

from kostlivec.tui.screens.app import GamesApp
from kostlivec.tui.terminal.driver import ENTER, LEAVE, StreamDriver
from kostlivec.tui.terminal.internals import SharingApp

if TYPE_CHECKING:
    from kostlivec.tui.ssh.server.session import Session


class GuestApp(SharingApp, GamesApp):
    session: "Session"

    @property
    def takes_pasted_files(self) -> bool:
        return bool(self.is_running and self.screen_stack and getattr(self.screen, "takes_pasted_files", False))


class GuestDriver(StreamDriver):
    @property
    def _session(self) -> "Session":
        assert isinstance(self._app, GuestApp)
        return self._app.session

    def write(self, data: str) -> None:
        self._session.send_frame(data)

    def start_application_mode(self) -> None:
        self._session.send(ENTER)
        self._session.take_driver(self)

    def disable_input(self) -> None:
        self._session.take_driver(None)

    def stop_application_mode(self) -> None:
        self.disable_input()
        self._session.send(LEAVE)
