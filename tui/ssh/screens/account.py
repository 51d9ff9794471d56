"""A guest's name, keys and code."""

from functools import partial

from textual.content import Content

from kostlivec.rules.game import MAX_NAME, Refused
from kostlivec.tui.screens.preferences import SettingsScreen
from kostlivec.tui.ssh.hall.codes import code_digest
from kostlivec.tui.ssh.hall.reasons import reason
from kostlivec.tui.ssh.screens.visit import Visit
from kostlivec.tui.ssh.screens.wording import hall_text
from kostlivec.tui.widgets.content import Piece, text
from kostlivec.tui.widgets.dialog import ChoiceDialog, TextDialog
from kostlivec.tui.widgets.form import FormScreen
from kostlivec.tui.widgets.menu import Item
from kostlivec.tui.widgets.screen import BaseScreen


class CodeDialog(ChoiceDialog):
    RELEASES_MOUSE = True

    def __init__(self, screen: BaseScreen, title: str, code: str, *words: str) -> None:
        lines = [text(code, "bold $good").pad_left(4), text(""), text(" ".join(words))]
        super().__init__(title, Content("\n").join(lines), [Item(screen.tr("I have it"), lambda: None)])


def show_code(screen: BaseScreen, visit: Visit) -> None:
    tr, admission = screen.tr, visit.guest.admission
    assert admission.code
    words = [tr("Keep it: as the password of {command}, it brings you back.", command=visit.listener.command_for())]
    if admission.key and admission.key in visit.member.keys:
        words.append(tr("From this machine, your SSH key does that too."))
    screen.open(CodeDialog(screen, tr("Your code"), admission.code, *words))


class AccountScreen(FormScreen):
    def __init__(self, visit: Visit) -> None:
        super().__init__()
        self._visit, self._book, self._admission = visit, visit.hall.book, visit.guest.admission

    def heading(self) -> tuple[Piece, Piece]:
        return self.tr("Name, code and settings"), ""

    def items(self) -> list[Item]:
        tr, member, key = self.tr, self._visit.member, self._admission.key
        items = [
            Item(tr("Your name"), self._ask_for_name, member.name, about=tr("What the others see. It is yours alone.")),
            Item(tr("Settings"), lambda: self.open(SettingsScreen()), about=tr("Language, colours and animation.")),
        ]
        is_listed = any(each.standing == "listed" for each in member.keys)
        if self._admission.is_host or is_listed or self._visit.hall.door.invite is None:
            return items
        code = self._admission.code
        if code and self._book.with_code(code) is member:
            items.append(Item(tr("Show my code"), partial(show_code, self, self._visit)))
        about = tr("It brings you back from any machine. An older one stops working.")
        items.append(Item(tr("Make a new code"), self._make_code, about=about))
        own = {each.fingerprint for each in member.keys}
        if key and key.fingerprint not in own:
            remember = partial(self._book.add_key, member, key)
            items.append(Item(tr("Remember this machine's key"), remember, about=tr("Then plain ssh brings you back.")))
        for fingerprint in sorted(own):
            label = tr("Forget this machine's key") if key and key.fingerprint == fingerprint else tr("Forget a key")
            items.append(Item(label, partial(self._forget_key, fingerprint), about=fingerprint))
        return items

    def _make_code(self) -> None:
        self._admission.code = self._book.give_code(self._visit.member)
        show_code(self, self._visit)

    def _forget_key(self, fingerprint: str) -> None:
        member = self._visit.member
        self._book.drop_key(member, fingerprint)
        if not member.keys and not self._book.has_code(member):
            self._make_code()

    def _ask_for_name(self) -> None:
        def accept(name: str) -> str | None:
            try:
                if self._admission.code and code_digest(name) == code_digest(self._admission.code):
                    raise Refused(reason("secret-name"))
                self._book.rename(self._visit.member, name)
            except Refused as refusal:
                is_taken = refusal.reason.code in ("name-taken", "name-waits")
                return self.tr("That name is another guest's.") if is_taken else hall_text(self.tr, refusal.reason)
            self._visit.hall.lobby.changed()
            return None

        self.open(TextDialog(self.tr("Your name"), self._visit.member.name, accept, MAX_NAME))
