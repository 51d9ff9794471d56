"""What the screens of one guest share."""

from dataclasses import dataclass

from kostlivec.tui.play.workers import Workers
from kostlivec.tui.ssh.hall.door import Door
from kostlivec.tui.ssh.hall.hall import Hall
from kostlivec.tui.ssh.hall.room import Guest
from kostlivec.tui.widgets.page import Page


@dataclass
class Visit:
    hall: Hall
    guest: Guest
    door: Door
    deck_reader: Workers
    """Apart from the bots' workers, since a file at the limits takes seconds."""


class HallPage(Page):
    """Redrawn whenever the hall changes."""

    def __init__(self, visit: Visit) -> None:
        super().__init__()
        self.visit, self.hall, self.guest = visit, visit.hall, visit.guest
        self._is_on_top = False

    def on_mount(self) -> None:
        self._stop_watching = self.hall.watch(self._hall_changed)

    def on_unmount(self) -> None:
        self._stop_watching()

    def _hall_changed(self) -> None:
        # `self.app` would be the app of whoever made the change.
        if self._is_on_top:
            self.nudge()

    def on_screen_resume(self) -> None:
        self._is_on_top = True

    def on_screen_suspend(self) -> None:
        self._is_on_top = False

    def code_note(self) -> str:
        return self.tr("seat code {code}", code=self.guest.code) if self.guest.code else ""
