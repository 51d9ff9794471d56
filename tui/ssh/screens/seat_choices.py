"""What a table's owner can do with a seat that no person has."""

from collections.abc import Callable
from functools import partial

from kostlivec.rules.game import BOT_PREFIX
from kostlivec.tui.ssh.hall import seats
from kostlivec.tui.ssh.hall.guestbook import Member
from kostlivec.tui.ssh.hall.room import Room
from kostlivec.tui.ssh.screens.decks import ask_for_deck
from kostlivec.tui.ssh.screens.visit import Visit, attempt
from kostlivec.tui.widgets.dialog import ChoiceDialog
from kostlivec.tui.widgets.menu import Item
from kostlivec.tui.widgets.screen import BaseScreen
from kostlivec.tui.wording.common import BOT_LEVELS, player_name

_MOST_LISTED = 50


class SeatChoices:
    def __init__(self, screen: BaseScreen, visit: Visit, room: Room, seat: int) -> None:
        self._screen, self._visit, self._room, self._seat = screen, visit, room, seat

    def _doing(self, step: Callable[..., object], *arguments: object, **options: object) -> Callable[[], None]:
        visit = self._visit
        step = partial(step, visit.hall, self._room, visit.guest, self._seat, *arguments, **options)
        return partial(attempt, self._screen, step)

    def turn(self, step: int) -> None:
        """From open to anyone through the bots."""
        ring = ["", *(BOT_PREFIX + level for level in BOT_LEVELS)]
        name = self._room.places[self._seat].name if self._seat < len(self._room.places) else ""
        bot = ring[((ring.index(name) if name in ring else 0) + step) % len(ring)]
        (self._doing(seats.seat_bot, bot) if bot else self._doing(seats.clear_seat))()

    def offer(self) -> None:
        tr, room, items = self._screen.tr, self._room, []
        if any(place.deck for place in room.places[self._seat : self._seat + 1]):
            items.append(Item(tr("The bot's deck"), self._ask_for_deck))
        if self._visit.hall.door.may_invite(self._visit.member.id):
            about = tr("Makes one line that leads a friend to this seat.")
            items.append(Item(tr("Invite a friend"), self._doing(seats.make_line), about=about))
        if self._others():
            items.append(Item(tr("Keep it for someone"), self._offer_others, about=tr("Nobody else can take it.")))
        items += [
            Item(player_name(tr, BOT_PREFIX + level), self._doing(seats.seat_bot, BOT_PREFIX + level), about=tr(about))
            for level, about in BOT_LEVELS.items()
        ]
        items.append(Item(tr("Open it to anyone"), self._doing(seats.clear_seat)))
        if len(room.places) > 2:
            items.append(Item(tr("Take the seat away"), self._doing(seats.clear_seat, remove=True)))
        self._screen.open(ChoiceDialog(tr("Seat {number}", number=self._seat + 1), "", items))

    def _ask_for_deck(self) -> None:
        ask_for_deck(self._screen, self._visit, "", lambda deck: self._doing(seats.choose_deck, deck)(), own=False)

    def _others(self) -> list[Member]:
        """Those who are here, and then those last seen."""
        hall = self._visit.hall
        here = {guest.member for guest in hall.guests}
        spoken_for = {each for place in self._room.places for each in (place.owner, place.kept_for)}
        others = [member for member in hall.book.members.values() if member.name and member.id not in spoken_for]
        return sorted(others, key=lambda member: (member not in here, -member.seen))[:_MOST_LISTED]

    def _offer_others(self) -> None:
        tr, here = self._screen.tr, {guest.member for guest in self._visit.hall.guests}
        items = [
            Item(member.name, self._doing(seats.keep_seat, member), tr("here") if member in here else "")
            for member in self._others()
        ]
        self._screen.open(ChoiceDialog(tr("Keep it for someone"), "", items))
