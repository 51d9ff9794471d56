"""The host's list of guests."""

from collections.abc import Callable
from functools import partial

from kostlivec.tui.ssh.hall.guestbook import Member
from kostlivec.tui.ssh.hall.hall import Hall
from kostlivec.tui.ssh.screens.account import CodeDialog
from kostlivec.tui.widgets.content import Piece
from kostlivec.tui.widgets.dialog import ChoiceDialog
from kostlivec.tui.widgets.form import FormScreen
from kostlivec.tui.widgets.menu import Item


class GuestsScreen(FormScreen):
    NUMBERED = False

    def __init__(self, hall: Hall, end_visits: Callable[[], object]) -> None:
        super().__init__()
        self._hall, self._end_visits = hall, end_visits

    def heading(self) -> tuple[Piece, Piece]:
        return self.tr("Your guests"), ""

    def items(self) -> list[Item]:
        tr, here = self.tr, {guest.member for guest in self._hall.guests}
        items = [
            Item(member.name, partial(self._offer, member), tr("here") if member in here else member.last_seen)
            for member in self._hall.book.guests()
        ]
        return items or [Item(tr("Nobody has come yet."))]

    def _offer(self, member: Member) -> None:
        tr = self.tr
        about_code = tr("For a guest who has lost theirs, or their key. The old code stops working.")
        about_removal = tr("Ends their keys, code, lines and connections, and deletes their decks.")
        items = [
            Item(tr("Make a new code"), partial(self._give_code, member), about=about_code),
            Item(tr("Remove this guest"), partial(self._ask_to_remove, member), about=about_removal),
        ]
        self.open(ChoiceDialog(member.name, "", items))

    def _give_code(self, member: Member) -> None:
        words = self.tr("Send it to them. It works as their password.")
        self.open(CodeDialog(self, member.name, self._hall.book.give_code(member), words))

    def _ask_to_remove(self, member: Member) -> None:
        def remove() -> None:
            self._hall.book.remove(member)
            self._end_visits()

        tr = self.tr
        items = [Item(tr("Let them stay"), lambda: None), Item(tr("Remove this guest"), remove)]
        self.open(ChoiceDialog(member.name, tr("This cannot be undone."), items))
