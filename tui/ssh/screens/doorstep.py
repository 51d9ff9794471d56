"""Before the lobby: a newcomer gives a name, and a remembered key is asked whose it is."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import ClassVar

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import VerticalGroup
from textual.content import Content
from textual.widgets import Input, Static

from kostlivec.rules.game import MAX_NAME, Refused
from kostlivec.tui.games import FACES
from kostlivec.tui.ssh.hall import seats
from kostlivec.tui.ssh.hall.door import Admission
from kostlivec.tui.ssh.hall.hall import Hall
from kostlivec.tui.ssh.screens.lobby import LobbyScreen
from kostlivec.tui.ssh.screens.visit import Visit, tell_news
from kostlivec.tui.ssh.screens.waiting import screen_of
from kostlivec.tui.ssh.screens.wording import hall_text
from kostlivec.tui.widgets.canvas import Canvas
from kostlivec.tui.widgets.content import Piece, beside, padded, text, wrap
from kostlivec.tui.widgets.dialog import TextDialog, TextField
from kostlivec.tui.widgets.footer import Footer, TitleBar
from kostlivec.tui.widgets.menu import Item, Menu
from kostlivec.tui.widgets.screen import BaseScreen
from kostlivec.tui.widgets.theme import styles_beside

_PORTER = r"""
  .---.
 ( o O )  )
  \_^_/  (_)
   |||   | |
o-=====-o|_|
""".strip("\n").splitlines()
_PORTER_WIDTH = 13


def first_screen(hall: Hall, admission: Admission, arrive: Callable[[], Visit], invite_to: str | None) -> BaseScreen:
    """`arrive` is called once it is known who has come."""
    if admission.member and admission.member.name:
        return SeatOnlyScreen(arrive()) if admission.only_seat else LobbyScreen(arrive(), invite_to)
    return DoorstepScreen(hall, admission, partial(first_screen, hall, admission, arrive, invite_to))


class DoorstepScreen(BaseScreen):
    DEFAULT_CSS = styles_beside(__file__)
    BINDINGS: ClassVar[list[BindingType]] = [Binding("down", "app.focus_next")]

    def __init__(self, hall: Hall, admission: Admission, inside: Callable[[], BaseScreen]) -> None:
        super().__init__()
        self._hall, self._door, self._admission, self._inside = hall, hall.door, admission, inside
        self._field, self._fault = TextField(most=MAX_NAME), Static(id="fault")
        self._menu = Menu(self._items, numbered=False)
        self._has_entered = False

    def heading(self) -> tuple[Piece, Piece]:
        return "Kostlivec", self.tr("at the door")

    def compose(self) -> ComposeResult:
        yield TitleBar()
        yield VerticalGroup(Canvas(self._greeting, id="porter"), self._field, self._fault, self._menu, id="door")
        yield Footer()

    def on_mount(self) -> None:
        self._ask_for_name()

    @property
    def _wants_name(self) -> bool:
        return not self._admission.candidates and bool(self._admission.may_join or self._admission.member)

    def _ask_for_name(self) -> None:
        self._field.display = self._wants_name
        self.set_focus(self._field if self._wants_name else self._menu)
        if self._wants_name and (name := self._admission.wished_name):
            self._attempt(partial(self._check_name, name))

    def on_descendant_focus(self, event: events.DescendantFocus) -> None:
        """One cursor at a time: in the field, or in the menu."""
        self._menu.highlighted = None if self.focused is self._field else self._menu.highlighted or 0

    def _check_name(self, name: str) -> None:
        if why := self._hall.book.name_fault(name):
            raise Refused(why)
        self._field.value = name
        self._field.select_all()

    def _greeting(self, width: int, height: int) -> Sequence[Content]:
        tr, line, welcome = self.tr, self._admission.line, self.tr("Come in, come in.")
        if line and (maker := self._hall.book.members.get(line.maker)) and (room := self._hall.rooms.get(line.room)):
            welcome = tr("{name} invites you: {game}.", name=maker.name, game=tr(FACES[room.plan.game].title))
        if self._admission.candidates:
            question = tr("I know this SSH key. Who is it?")
        else:
            question = (
                tr("What shall we call you?") if self._wants_name else tr("Then I need the invite, or your code.")
            )
        room_for_words = width - _PORTER_WIDTH - 1
        words = [*wrap(text(welcome, "bold $accent"), room_for_words), text(""), *wrap(question, room_for_words)]
        words = [*[text("")] * (height - len(words)), *words]
        return beside((padded([text(row) for row in _PORTER], height), _PORTER_WIDTH), (words, room_for_words))

    def _items(self) -> list[Item]:
        tr, admission = self.tr, self._admission
        if admission.candidates:
            comings = [(each, partial(self._door.come_as, admission, each)) for each in admission.candidates]
            items = [Item(tr("I am {name}", name=each.name), partial(self._attempt, come)) for each, come in comings]
            return [*items, Item(tr("Not me"), self._disown)]
        label = tr("I have been here, and have a code") if self._wants_name else tr("Type the invite or a code")
        can_type = self._door.invite is not None and not admission.is_host and not admission.member
        return [*[Item(label, self._ask_for_code)] * can_type, Item(tr("Leave"), self.close)]

    def _disown(self) -> None:
        self._door.disown(self._admission)
        self._menu.highlighted = 0
        self._ask_for_name()

    def _attempt(self, step: Callable[[], object]) -> None:
        try:
            step()
        except Refused as refusal:
            self._fault.update(text(hall_text(self.tr, refusal.reason)))
        else:
            self.catch_up()

    def _ask_for_code(self) -> None:
        def accept(code: str) -> str | None:
            try:
                self._door.type_code(self._admission, code)
            except Refused as refusal:
                return hall_text(self.tr, refusal.reason)
            self.call_later(self._ask_for_name)
            return None

        self.open(TextDialog(self.tr("Your code"), "", accept))

    def on_input_submitted(self, event: Input.Submitted) -> None:
        self._attempt(partial(self._door.take_name, self._admission, event.value.strip()))

    def catch_up(self) -> None:
        if not self.is_active:
            return
        if self._has_entered:
            self.close()
        elif self._admission.member and self._admission.member.name:
            self._has_entered = True
            self.open(self._inside())

    def action_back(self) -> None:
        self._menu.focus()
        self._menu.action_last()


class SeatOnlyScreen(BaseScreen):
    """Lies under the table of one who came back by a line without a key. Leaving the table ends their visit."""

    def __init__(self, visit: Visit) -> None:
        super().__init__()
        self._visit = visit
        self._is_seated = False

    def on_mount(self) -> None:
        self._visit.guest.on_news = self.nudge
        self.run_worker(self._sit_down())

    async def _sit_down(self) -> None:
        visit, line = self._visit, self._visit.guest.admission.line
        assert line
        try:
            room = await seats.follow_line(visit.hall, visit.guest, line)
        except Refused:
            room = None
        self._is_seated = True
        if room:
            self.open(screen_of(visit, room))
        self.nudge()

    def catch_up(self) -> None:
        if self._is_seated and self.is_active:
            self.close()
        elif self._is_seated:
            tell_news(self, self._visit.guest)
