"""The lobby: open a table, join one, watch one, or go back to one's seat."""

from collections.abc import Callable
from functools import partial

from kostlivec.rules.duel.cards import Deck
from kostlivec.rules.game import MAX_NAME, Refused, bot_level, name_fault
from kostlivec.tui.screens.preferences import SettingsScreen
from kostlivec.tui.screens.saves_wording import game_text, players_text
from kostlivec.tui.ssh.hall.door import identity_of_code
from kostlivec.tui.ssh.hall.room import Room
from kostlivec.tui.ssh.screens.guest_decks import ask_for_deck
from kostlivec.tui.ssh.screens.new_table import NewTableScreen
from kostlivec.tui.ssh.screens.seated import screen_of
from kostlivec.tui.ssh.screens.visit import HallPage, Visit
from kostlivec.tui.ssh.screens.wording import hall_refusal, seated_text, terms_text
from kostlivec.tui.widgets.choices import Choice, Choices
from kostlivec.tui.widgets.dialogs import TextQuestion
from kostlivec.tui.widgets.keys import Key
from kostlivec.tui.widgets.lines import Line, Piece, Span, row
from kostlivec.tui.wording.common import common_refusal


class LobbyScreen(HallPage):
    def __init__(self, visit: Visit) -> None:
        super().__init__(visit)
        self._choices = Choices(self._rows)
        self._shown: list[tuple[object, Choice]] = []
        self._has_moved = False

    def on_mount(self) -> None:
        self.call_later(self._return_to_seat)

    def catch_up(self) -> None:
        """The cursor stays on its table as others come and go. An untouched one offers the best choice."""
        current = self._shown[self._choices.index][0] if self._shown and self._has_moved else None
        self._shown = self._offers()
        self._choices.cursor = next((n for n, (key, _) in enumerate(self._shown) if key == current), 0)

    def before_key(self) -> None:
        self._has_moved = True

    def _rows(self) -> list[Choice]:
        self._shown = self._shown or self._offers()
        return [choice for _, choice in self._shown]

    def _seats(self) -> list[tuple[object, Choice]]:
        tr, hall, guest = self.tr, self.hall, self.guest
        label, about = Span(tr("Back to your seat") + ": ", "title"), tr("The game is as you left it.")
        own = [room for room in hall.rooms if room.table and not room.table.outcome and room.seat_of(guest) is not None]
        seats: list[tuple[object, Choice]] = [
            (room, Choice(row(label, seated_text(room)), partial(self._enter, room), about=about)) for room in own
        ]
        for game in hall.sleeping_games(guest):
            wake = partial(self._attempt, partial(self._wake, game.id))
            seats.append((game.id, Choice(row(label, players_text(game)), wake, game_text(tr, game), about=about)))
        return seats

    def _offers(self) -> list[tuple[object, Choice]]:
        tr, offers = self.tr, self._seats()
        for room in self.hall.rooms:
            if room.open_places:
                label = row(Span(tr("Join") + ": ", "title"), seated_text(room))
                seats = tr.plural("{n} seat free", "{n} seats free", room.open_places)
                offers.append((room, Choice(label, partial(self._join, room), seats, about=terms_text(tr, room))))
        own = [
            Choice(tr("Open a duel"), partial(self._open_table, "duel"), about=tr("Against another guest, or a bot.")),
            Choice(tr("Open a dice game"), partial(self._open_table, "dice"), about=tr("For two or many.")),
            Choice(tr("Your name"), self._ask_for_name, self.guest.name, about=tr("What the others see.")),
            Choice(tr("Settings"), lambda: self.open(SettingsScreen()), about=tr("Language, colours and animation.")),
        ]
        if self.guest.code:
            about = tr("Lost your line in a game? Your old seat code brings you back. It works as the password too.")
            own.append(Choice(tr("Type a seat code"), self._ask_for_code, about=about))
        offers += [(f"own {number}", choice) for number, choice in enumerate([*own, Choice(tr("Leave"), self.leave)])]
        for room in self.hall.rooms:
            if room.table and all(key is not room for key, _ in offers):
                label = row(Span(tr("Watch") + ": ", "dim"), seated_text(room))
                offers.append((room, Choice(label, partial(self._enter, room), about=terms_text(tr, room))))
        return offers

    def _attempt(self, step: Callable[[], object]) -> None:
        try:
            step()
        except Refused as refusal:
            self.say(hall_refusal(self.tr, refusal.reason))
        self._has_moved = False

    def _return_to_seat(self) -> None:
        if (seats := self._seats()) and (action := seats[0][1].action):
            action()

    def _wake(self, game_id: int) -> None:
        self._enter(self.hall.wake(game_id, self.guest))

    def _enter(self, room: Room) -> None:
        def enter() -> None:
            self.hall.enter(room, self.guest)
            self.open(screen_of(self.visit, room))

        self._attempt(enter)

    def _join(self, room: Room) -> None:
        def sit_down(deck: Deck | None) -> None:
            self.hall.join(room, self.guest, deck)
            self.open(screen_of(self.visit, room))

        if room.game == "duel":
            ask_for_deck(self, terms_text(self.tr, room), lambda deck: self._attempt(partial(sit_down, deck)))
        else:
            self._attempt(partial(sit_down, None))

    def _open_table(self, game: str) -> None:
        self._has_moved = False
        self.open(NewTableScreen(self.visit, game))

    def _ask_for_name(self) -> None:
        def accept(name: str) -> str | None:
            if why := name_fault(name):
                return common_refusal(self.tr, why)
            if bot_level(name):
                return self.tr("That name is a bot's.")
            self.guest.name = name
            return None

        self.open(TextQuestion(self.tr("Your name"), self.guest.name, accept, MAX_NAME))

    def _ask_for_code(self) -> None:
        def accept(code: str) -> str | None:
            door, guest = self.visit.door, self.guest
            if door.is_barred(guest.address):
                return self.tr("Too many wrong tries. Wait a minute.")
            if not self.hall.has_seat(identity_of_code(code)):
                door.note_wrong(guest.address)
                return self.tr("No seat is waiting for that code.")
            guest.identity, guest.code = identity_of_code(code), code
            self.call_later(self._return_to_seat)
            return None

        self.open(TextQuestion(self.tr("Type a seat code"), "", accept, 20))

    def headline(self) -> tuple[Piece, Piece]:
        return self.tr("Kostlivec: the lobby"), self.code_note()

    def keys(self) -> list[Key]:
        return [
            *self._choices.keys(self.tr),
            Key("q", self.tr("quit"), self.leave),
            Key("escape", "", self._go_to_leave),
        ]

    def _go_to_leave(self) -> None:
        if len(self.app.screen_stack) > 1:
            self.leave()
        else:
            self._choices.cursor = next(n for n, choice in enumerate(self._rows()) if choice.action == self.leave)

    def draw(self, width: int, height: int) -> list[Line]:
        return self._choices.draw_boxed(width, height)
