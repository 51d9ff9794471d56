"""Chat: its last lines, and the dialog for saying something."""

from collections.abc import Sequence
from functools import partial
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.content import Content
from textual.widgets import Input

from kostlivec.rules.game import Reason, Refused
from kostlivec.tui.locale import Translator, later
from kostlivec.tui.ssh.hall.audience import Audience
from kostlivec.tui.ssh.hall.chat import Remark
from kostlivec.tui.ssh.hall.guestbook import Member
from kostlivec.tui.ssh.hall.reasons import reason
from kostlivec.tui.ssh.screens.visit import Following, Visit, attempt
from kostlivec.tui.ssh.screens.wording import TAUNTS, hall_text, remark_line
from kostlivec.tui.widgets.canvas import Canvas
from kostlivec.tui.widgets.content import text, wrap, wrap_within
from kostlivec.tui.widgets.dialog import ChoiceDialog, Dialog, TextField
from kostlivec.tui.widgets.menu import Item, Menu
from kostlivec.tui.widgets.screen import BaseScreen
from kostlivec.tui.widgets.terms_form import switch_item

_TAUNT_KEYS = [Binding(f"f{number + 2}", f"taunt({number})") for number in range(len(TAUNTS))]
TALK_KEYS = [Binding("y,slash", "talk", later("chat")), *_TAUNT_KEYS]
"""For a screen with `action_talk` and `action_taunt`."""


def taunt(screen: BaseScreen, visit: Visit, number: int) -> None:
    attempt(screen, partial(visit.hall.say, visit.guest, reason("taunt", number=number)))


def heard(visit: Visit) -> list[Remark]:
    """Where the guest is."""
    return (visit.guest.room or visit.hall).chat.heard_by(visit.member)


def last_lines(tr: Translator, visit: Visit, width: int, height: int) -> list[Content]:
    lines: list[Content] = []
    for remark in reversed(heard(visit)):
        if len(lines) >= height:
            break
        lines[:0] = wrap_within(remark_line(tr, remark, visit.guest.room), width, height - len(lines), indent=2)
    return lines


class ChatPanel(Canvas):
    def __init__(self, visit: Visit) -> None:
        super().__init__(id="chat")
        self._visit = visit

    def draw(self, width: int, height: int) -> Sequence[Content]:
        tr = self.tr
        silence = tr("Silent as the grave. Press y to talk.") if self._visit.member.hears_chat else tr("Chat is muted.")
        return last_lines(tr, self._visit, width, height) or wrap(text(silence, "$muted"), width)


def mute_item(tr: Translator, visit: Visit, other: Member, label: str) -> Item:
    def flip() -> None:
        visit.member.muted ^= {other.id}
        visit.member.muted &= set(visit.hall.book.members)
        visit.hall.book.save(visit.member)

    about = tr("You then hear none of their words, challenges or nudges.")
    return switch_item(tr, label, other.id in visit.member.muted, flip, about)


class TalkDialog(Dialog, Following):
    DEFAULT_CSS = """
    TalkDialog #said { height: 7; margin: 0 1; }
    TalkDialog #dialog TextField { margin-bottom: 1; }
    TalkDialog.-short #said { height: 5; }
    """
    AUTO_FOCUS = "TextField"
    BINDINGS: ClassVar[list[BindingType]] = [Binding("down", "app.focus_next", later("taunts")), *_TAUNT_KEYS]

    def __init__(self, title: str, visit: Visit) -> None:
        super().__init__(title)
        self._visit = visit

    @property
    def audience(self) -> Audience:
        return room.audience if (room := self._visit.guest.room) else self._visit.hall.lobby

    def compose_body(self) -> ComposeResult:
        yield Canvas(partial(last_lines, self.tr, self._visit), id="said")
        yield TextField(most=self._visit.hall.limits.remark_length, placeholder=self.tr("Say something"))
        yield Menu(self._items, numbered=False)

    def _items(self) -> list[Item]:
        items = [
            Item(self.tr(words), partial(self.action_taunt, number), text(f"F{number + 2}", "$accent"))
            for number, words in enumerate(TAUNTS)
        ]
        return items if self._visit.guest.admission.only_seat else [*items, Item(self.tr("Mute…"), self._offer_mutes)]

    def _offer_mutes(self) -> None:
        tr, visit, member = self.tr, self._visit, self._visit.member

        def flip() -> None:
            member.hears_chat = not member.hears_chat
            visit.hall.book.save(member)

        speakers = (remark.speaker for remark in reversed((visit.guest.room or visit.hall).chat.remarks))
        muted = map(visit.hall.book.members.get, sorted(member.muted))
        others = [other for other in dict.fromkeys([*speakers, *muted]) if other and other is not member]
        items = [switch_item(tr, tr("Everyone"), not member.hears_chat, flip)]
        items += [mute_item(tr, visit, other, other.name) for other in others]
        self.open(ChoiceDialog(tr("Mute"), "", [as_choice(item) for item in items]))

    def on_input_submitted(self, event: Input.Submitted) -> None:
        event.stop()
        self._send(event.value.strip())

    def action_taunt(self, number: int) -> None:
        self._send(reason("taunt", number=number))

    def _send(self, said: str | Reason) -> None:
        try:
            if said:
                self._visit.hall.say(self._visit.guest, said)
        except Refused as refusal:
            self.say(hall_text(self.tr, refusal.reason))
        else:
            self.close()


def as_choice(switch: Item) -> Item:
    """For a dialog, which closes when it is taken."""
    assert switch.turn
    return switch._replace(action=partial(switch.turn, 1), turn=None)
