"""A guest at a table: waiting for the others, and then playing or watching."""

from functools import partial

from textual.content import Content

from kostlivec.tui.duel.deck_lists import DeckListsScreen
from kostlivec.tui.screens.play import PlayScreen
from kostlivec.tui.ssh.hall.room import Room
from kostlivec.tui.ssh.screens.visit import HallPage, Visit
from kostlivec.tui.ssh.screens.wording import terms_text
from kostlivec.tui.widgets.choices import Choice, Choices
from kostlivec.tui.widgets.keys import Key
from kostlivec.tui.widgets.lines import Line, Piece, Span, boxed, centred, shorten, spread, wrap
from kostlivec.tui.widgets.menu import Item

_WIDTH = 66
_MOST_LISTED = 8


def screen_of(visit: Visit, room: Room) -> "GuestPlayScreen | WaitingScreen":
    return GuestPlayScreen(visit, room) if room.table else WaitingScreen(visit, room)


class WaitingScreen(HallPage):
    def __init__(self, visit: Visit, room: Room) -> None:
        super().__init__(visit)
        self.game, self._room = room.game, room
        self._choices = Choices(self._offers)

    def catch_up(self) -> None:
        if self._room.table and self.app.screen is self:
            super().leave()
            self.open(GuestPlayScreen(self.visit, self._room))

    def leave(self) -> None:
        self.hall.leave(self._room, self.guest)
        super().leave()

    def _offers(self) -> list[Choice]:
        tr, room, seat = self.tr, self._room, self._room.seat_of(self.guest)
        offers = []
        if not room.open_places and seat is not None and room.needs_a_look(seat):
            offers.append(Choice(tr("Play against that deck"), partial(self.hall.agree, room, self.guest)))
        else:
            offers.append(Choice(tr("Waiting for the others"), lambda: None))
        if room.open_places and len(room.places) - room.open_places >= 2:
            offers.append(Choice(tr("Start with those who have come"), partial(self.hall.start_early, room)))
        if room.game == "duel":
            offers.append(Choice(tr("See the decks"), self._show_decks))
        return [*offers, Choice(tr("Leave the table"), self.leave)]

    def _show_decks(self) -> None:
        decks = {place.name: place.deck for place in self._room.places if place.deck}
        self.open(DeckListsScreen(list(decks), list(decks.values())))

    def headline(self) -> tuple[Piece, Piece]:
        return self.tr("At the table"), self.code_note()

    def keys(self) -> list[Key]:
        return self._choices.keys(self.tr)

    def draw(self, width: int, height: int) -> list[Line]:
        tr, room, inner = self.tr, self._room, _WIDTH - 4
        seated = [place for place in room.places if place.name]
        lines = [*wrap(Span(terms_text(tr, room), "accent"), inner), []]
        for place in seated[-_MOST_LISTED:]:
            deck = shorten(place.deck.name.in_language(tr.language), 30) if place.deck else ""
            lines.append(spread(Span(place.name, "bold"), deck, inner))
        if room.open_places:
            lines.append([Span(tr.plural("{n} seat free", "{n} seats free", room.open_places), "dim")])
        lines += [[], *self._choices.draw(inner, 4)]
        if self.guest.code:
            about = tr("If your line drops, connect again with your seat code as the password.")
            lines += [[], *wrap(Span(about, "dim"), inner)]
        return centred(boxed(lines, _WIDTH), width, height)


class GuestPlayScreen(PlayScreen):
    def __init__(self, visit: Visit, room: Room) -> None:
        assert room.table
        seat = room.seat_of(visit.guest)
        super().__init__(room.table, [] if seat is None else [seat], owns_table=False)
        self._visit, self._room = visit, room

    def leave(self) -> None:
        self._visit.hall.leave(self._room, self._visit.guest)
        super().leave()

    def turn_came(self) -> None:
        if self.settings.bell:
            self.app.bell()

    def _missing(self) -> list[int]:
        """The seats whose people are away, with no bot standing in."""
        return [number for number, seat in enumerate(self.table.seats) if seat.away and not seat.bot]

    def _stand_ins(self) -> list[Item]:
        return [
            Item(
                self.tr("Let a bot play for {name}", name=shorten(self.sight.names[seat], 24)),
                partial(self._visit.hall.let_bot_play, self._room, seat),
                about=self.tr("Until they come back."),
            )
            for seat in (self._missing() if self.seats else [])
        ]

    def menu_items(self) -> list[Item]:
        first, *rest = super().menu_items()
        return [first, *self._stand_ins(), *rest]

    def notes(self) -> list[Content | str]:
        # When a line drops, the last frame stays in the window, and the code with it.
        note = self._visit.guest.code if self.seats else self.tr("watching")
        return [*super().notes(), *([note] if note else [])]

    def banner(self) -> Content | str:
        tr, names = self.tr, self.sight.names
        if missing := self._missing():
            who = shorten(", ".join(names[seat] for seat in missing), 20)
            can_choose = self.seats and not self.sight.outcome
            note = tr("{name} is away. Wait, or press m to leave or let a bot play.", name=who) if can_choose else ""
            note = note or tr("{name} has left the table.", name=who)
        elif away := [names[number] for number, seat in enumerate(self.table.seats) if seat.away]:
            note = tr("A bot is playing for {name}.", name=shorten(", ".join(away), 40))
        else:
            return super().banner()
        return note
