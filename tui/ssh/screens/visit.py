"""What the screens of one guest share."""

from collections.abc import Awaitable, Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Any, Protocol, cast

from kostlivec.rules.game import Refused
from kostlivec.tui.play.workers import WorkerFailed
from kostlivec.tui.ssh.hall.audience import Audience
from kostlivec.tui.ssh.hall.guestbook import Member
from kostlivec.tui.ssh.hall.hall import Hall
from kostlivec.tui.ssh.hall.room import Guest
from kostlivec.tui.ssh.screens.wording import hall_text
from kostlivec.tui.widgets.dialog import ChoiceDialog
from kostlivec.tui.widgets.menu import Item, Menu
from kostlivec.tui.widgets.screen import BaseScreen
from kostlivec.tui.workshop import shelf


class Listener(Protocol):
    """Where the server can be reached."""

    @property
    def is_loopback(self) -> bool: ...

    @property
    def fingerprint(self) -> str: ...

    def command_for(self, login: str = "") -> str:
        """The whole line that a friend types."""

    async def open_to_network(self, is_open: bool) -> None:
        """Raises `OSError`."""


@dataclass
class Visit:
    hall: Hall
    guest: Guest
    listener: Listener
    shelf: shelf.Shelf | None
    """None for one who may reach nothing but a seat."""

    @property
    def member(self) -> Member:
        return self.guest.member


def attempt(screen: BaseScreen, step: Callable[[], object]) -> None:
    """Does something in the hall, and says so if that is refused."""
    try:
        step()
    except Refused as refusal:
        screen.say(hall_text(screen.tr, refusal.reason))


def attempt_slowly(screen: BaseScreen, step: Callable[[], Awaitable[object]]) -> None:
    """As `attempt`, for what takes a while. A screen's next such step calls off its last."""

    async def work() -> None:
        try:
            await step()
        except Refused as refusal:
            screen.say(hall_text(screen.tr, refusal.reason))
        except shelf.Refused as refusal:
            screen.say(refusal.text(screen.tr))
        except WorkerFailed:
            screen.say(screen.tr("The server could not do that. Try again."))
        screen.redraw()

    screen.run_worker(cast(Any, work), group="hall", exclusive=True)


def tell_news(screen: BaseScreen, guest: Guest) -> None:
    """Over whichever screen is on top."""
    tr = screen.tr
    while guest.news:
        news = guest.news.popleft()
        if news.code == "stood-in":
            items = [Item(tr("I see"), lambda: None)]
            screen.open(ChoiceDialog(tr("While you were away"), hall_text(tr, news), items))
        else:
            screen.say(hall_text(tr, news))
        if screen.settings.bell:
            screen.app.bell()


class Following(BaseScreen):
    """A screen that is nudged at each change that its audience hears of, while it is on top."""

    _stop_following: Callable[[], None] | None = None

    @property
    def audience(self) -> Audience:
        raise NotImplementedError

    def on_screen_resume(self) -> None:
        self._stop_following = self._stop_following or self.audience.watch(self.nudge)

    def on_screen_suspend(self) -> None:
        if self._stop_following:
            self._stop_following()
            self._stop_following = None

    def on_unmount(self) -> None:
        self.on_screen_suspend()


Offer = tuple[object, Item]
"""An item, with what tells it from the others however its words change."""


def grouped(*groups: Iterable[Offer]) -> list[Offer]:
    """With a rule between each group and the next."""
    offers: list[Offer] = []
    for group in filter(None, map(list, groups)):
        offers[-1:] = [*((mark, item._replace(ends_group=True)) for mark, item in offers[-1:]), *group]
    return offers


class LiveMenu(Menu):
    """The cursor stays on its item as others come and go. At the top, it stays there, on the best offer."""

    def __init__(self, offers: Callable[[], Sequence[Offer]], *, numbered: bool = False) -> None:
        super().__init__(self._items_on_offer, numbered=numbered)
        self._offers = offers
        self._marks: list[object] = []

    def _items_on_offer(self) -> list[Item]:
        offers = self._offers()
        self._marks = [mark for mark, _ in offers]
        return [item for _, item in offers]

    def reload(self) -> None:
        here = self._marks[self.highlighted] if self.highlighted else None
        super().reload()
        if here is not None:
            self.go_to(here)

    def go_to(self, mark: object) -> None:
        self.highlighted = self._marks.index(mark) if mark in self._marks else 0
