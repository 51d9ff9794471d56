"""A guest at a table, playing or watching."""

from collections.abc import Callable, Sequence
from functools import partial
from math import ceil
from typing import ClassVar

from textual.binding import Binding, BindingType
from textual.content import Content
from textual.timer import Timer

from kostlivec.tui.locale import later
from kostlivec.tui.screens.play import PlayScreen
from kostlivec.tui.ssh.hall import seats
from kostlivec.tui.ssh.hall.chat import Remark
from kostlivec.tui.ssh.hall.room import Room
from kostlivec.tui.ssh.screens.talk import TALK_KEYS, TalkDialog, heard, taunt
from kostlivec.tui.ssh.screens.visit import Visit, attempt
from kostlivec.tui.ssh.screens.wording import remark_line
from kostlivec.tui.widgets.content import Piece, shorten, text
from kostlivec.tui.widgets.footer import Footer
from kostlivec.tui.widgets.log import GameLog
from kostlivec.tui.widgets.menu import Item
from kostlivec.tui.widgets.screen import ShownKey

_FEW = 4
"""So many windows at a table follow it at once and with staging. More take turns, or they would hold up the server."""
_HURRY_SECONDS = 10
_REMARK_SECONDS = 8
_ROOMY_LOG = 6
"""Rows. In a smaller log a remark would soon be gone, so it is also a notice, unless the table is crowded."""


class GuestPlayScreen(PlayScreen):
    BINDINGS: ClassVar[list[BindingType]] = [*TALK_KEYS, Binding("exclamation_mark", "nudge", later("nudge"))]

    def __init__(self, visit: Visit, room: Room) -> None:
        assert room.table
        self._visit, self._room = visit, room
        self._remarks: list[tuple[int, Content]] = []
        self._heard: tuple[list[Remark], object] = (heard(visit), None)
        self._ticker: Timer | None = None
        seat = room.seat_of(visit.member)
        super().__init__(room.table, [] if seat is None else [seat], owns_table=False)

    def watch_table(self, changed: Callable[[], None]) -> Callable[[], None]:
        return self._room.audience.watch(changed, lambda: self.stages or self.table.asked in self.seats)

    @property
    def stages(self) -> bool:
        present = self._room.present
        if len(present) <= _FEW:
            return True
        if not self.seats or len(self.table.seats) > _FEW:
            return False
        own = [guest for guest in present if guest.member is self._visit.member]
        return own[-1:] == [self._visit.guest]

    def catch_up(self) -> None:
        if self._room.table is not self.table and self.is_active:
            return self.replace_with(GuestPlayScreen(self._visit, self._room))
        self._hear()
        super().catch_up()
        is_counting = self._shows_clock or any(map(self._grace_left, self._missing()[:1]))
        if is_counting and not self._ticker:
            self._ticker = self.set_timer(1, self._tick)
        return None

    def _tick(self) -> None:
        self._ticker = None
        self.catch_up()
        self.redraw_banner()
        self.query_one(Footer).redraw()

    def _hear(self) -> None:
        before, now = self._heard[0], heard(self._visit)
        if self._heard == (now, self.tr):
            return
        self._heard = now, self.tr
        self._remarks = [(remark.log_length, remark_line(self.tr, remark, self._room)) for remark in now]
        if now and now[-1][:2] not in [remark[:2] for remark in before[-1:]]:
            rows = max((log.region.height for log in self.query(GameLog)), default=0)
            if rows < (_ROOMY_LOG if self.stages and now[-1].speaker is not self._visit.member else 1):
                self.app.say(self._remarks[-1][1].plain, _REMARK_SECONDS)

    @property
    def remarks(self) -> Sequence[tuple[int, Content]]:
        return self._remarks

    def leave(self) -> None:
        self._visit.hall.step_away(self._visit.guest)
        super().leave()

    def turn_came(self) -> None:
        if self.settings.bell:
            self.app.bell()

    def _missing(self) -> list[int]:
        """The seats whose people are away, with no bot standing in. The one that is asked comes first."""
        missing = [number for number, seat in enumerate(self.table.seats) if seat.away and not seat.bot]
        return sorted(missing, key=lambda seat: seat != self.table.asked)

    def _grace_left(self, seat: int) -> int:
        can_act = self.seats and self.stages and not self.table.outcome
        return ceil(seats.grace_left(self._visit.hall, self._room, seat)) if can_act else 0

    def _names(self, numbers: Sequence[int]) -> str:
        return shorten(", ".join(self.sight.names[seat] for seat in numbers[:5]), 20).plain

    def banner(self) -> Piece:
        tr = self.tr
        if not (missing := self._missing()):
            away = [number for number, seat in enumerate(self.table.seats) if seat.away]
            return super().banner() or (tr("A bot is playing for {name}.", name=self._names(away)) if away else "")
        if self.sight.outcome:
            return tr("{name} has left the table.", name=self._names(missing))
        note = tr("{name} is away.", name=self._names(missing))
        if seconds := self._grace_left(missing[0]):
            return f"{note} {tr('The seat waits: {time}', time=_minutes(seconds))}"
        return f"{note} {tr('Press m to let a bot play.')}" if self.seats and self.stages else note

    @property
    def _shows_clock(self) -> bool:
        clock = self._room.clock
        return bool(clock and clock.seconds_left is not None and (self.stages or self.table.asked in self.seats))

    def notes(self) -> Sequence[Piece]:
        tr, room = self.tr, self._room
        notes = list(super().notes())
        if room.clock and self._shows_clock:
            seconds = ceil(room.clock.seconds_left or 0)
            is_own = self.table.asked in self.seats
            style = "$muted" if not is_own else "bold $bad" if seconds <= _HURRY_SECONDS else "bold $accent"
            notes.insert(int(self.table.unsaved), text(_minutes(seconds), style))
        if not self.seats:
            notes.append(tr("watching"))
        elif watchers := room.watchers:
            more = f" +{len(watchers) - 1}" if len(watchers) > 1 else ""
            notes.insert(bool(notes), tr("{name} watches", name=shorten(watchers[0].name, 10).plain + more))
        return [*notes, tr("not counted")] if room.stood_in else notes

    def menu_items(self) -> list[Item]:
        tr, visit, room = self.tr, self._visit, self._room
        first, *rest = super().menu_items()
        stand_ins = [
            Item(
                tr("Let a bot play for {name}", name=self._names([seat])),
                partial(attempt, self, partial(seats.let_bot_play, visit.hall, room, visit.guest, seat)),
                about=tr("Until they come back. The game then counts for nobody."),
            )
            for seat in (self._missing() if self.seats else [])
        ]
        watchers = ", ".join(member.name for member in room.watchers)
        about = tr("Watching: {names}", names=watchers) if watchers else tr("Nobody is watching.")
        nudge = Item(tr("Nudge"), self.action_nudge, text("!", "$accent"), about=tr("Rings for whoever is asked."))
        talk = [Item(tr("Chat"), self.action_talk, about=about, key="y"), *[nudge] * self._can_nudge]
        return [first, *stand_ins, *rest, *talk]

    @property
    def _can_nudge(self) -> bool:
        asked = self.table.asked
        return bool(self.seats) and asked not in self.seats and asked in self.table.people

    def shown_keys(self) -> list[ShownKey]:
        """Chat comes before the keys that only show more of the game, so that the footer has room for it."""
        keys = super().shown_keys()
        reading = {"tab", "l", *(binding.key for binding in self.board.READING_BINDINGS)}
        return sorted(keys, key=lambda key: key.name in reading)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        return self._can_nudge if action == "nudge" else super().check_action(action, parameters)

    def action_nudge(self) -> None:
        def nudge() -> None:
            seats.nudge(self._visit.hall, self._room, self._visit.guest)
            self.say(self.tr("You rattle your bones at them."))

        attempt(self, nudge)

    def action_talk(self) -> None:
        self.open(TalkDialog(self.tr("Chat"), self._visit))

    def action_taunt(self, number: int) -> None:
        taunt(self, self._visit, number)


def _minutes(seconds: int) -> str:
    return f"{seconds // 60}:{seconds % 60:02}"
