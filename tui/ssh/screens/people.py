"""Who is on the server, and what they play."""

from collections.abc import Sequence

from textual.content import Content

from kostlivec.tui.ssh.hall.guestbook import Member
from kostlivec.tui.ssh.hall.hall import Hall
from kostlivec.tui.ssh.hall.room import Room
from kostlivec.tui.ssh.screens.visit import Visit
from kostlivec.tui.ssh.screens.wording import doing_text, name_of
from kostlivec.tui.widgets.canvas import Canvas
from kostlivec.tui.widgets.content import BLANK, centred, flow, spread, text

_CANDLE = r"""
  .---.     )
 ( o O )   (_)
  \_^_/    | |
 o=====o  _|_|_
""".strip("\n").splitlines()
_LIST_FROM = 3
"""Rows. With fewer, the names run on."""


def whereabouts(hall: Hall) -> dict[Member, Room | None]:
    """Those who are free come first."""
    rooms: dict[Member, Room | None] = {}
    for guest in hall.guests:
        rooms[guest.member] = guest.room or rooms.get(guest.member)
    return dict(sorted(rooms.items(), key=lambda each: each[1] is not None))


class PeoplePanel(Canvas):
    def __init__(self, visit: Visit) -> None:
        super().__init__(id="people")
        self._visit = visit

    def redraw(self) -> None:
        title = self.tr("In the room: {n}", n=len(whereabouts(self._visit.hall)))
        if title != self.border_title:
            self.border_title = text(title)
        super().redraw()

    def draw(self, width: int, height: int) -> Sequence[Content]:
        tr, people = self.tr, list(whereabouts(self._visit.hall).items())
        people.sort(key=lambda each: each[0] is self._visit.member)

        def doing(member: Member, room: Room | None) -> Content:
            return text(tr("you") if member is self._visit.member else doing_text(tr, member, room), "$muted")

        if height < _LIST_FROM:
            entries = [Content.assemble(name_of(member), " ", doing(member, room)) for member, room in people[:8]]
            lines = flow(entries, width)
            return (lines if len(lines) <= height else flow((name_of(each) for each, _ in people[:20]), width))[:height]
        lines = [
            spread(
                Content.assemble(("● ", "$accent" if room else "$good"), name_of(member)), doing(member, room), width
            )
            for member, room in people[:height]
        ]
        if len(people) > height:
            lines[-1] = text(f"  +{len(people) - height + 1}", "$muted")
        elif (spare := height - len(lines) - len(_CANDLE)) > 0:
            lines += [*[BLANK] * spare, *centred([text(line, "$faint") for line in _CANDLE], width)]
        return lines
