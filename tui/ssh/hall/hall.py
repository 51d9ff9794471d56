"""All the tables of a server, and who sits where. It knows neither Textual nor SSH."""

from collections import deque
from collections.abc import Callable
from contextlib import suppress
from random import Random

from kostlivec.rules.duel.cards import Deck
from kostlivec.rules.duel.deckfile.stock import unfairness
from kostlivec.rules.game import Refused, reason
from kostlivec.rules.games import game_named
from kostlivec.rules.match import Match
from kostlivec.tui.games import bot_move
from kostlivec.tui.play.table import Table
from kostlivec.tui.play.terms import Terms
from kostlivec.tui.play.workers import Workers
from kostlivec.tui.ssh.hall.limits import Limits
from kostlivec.tui.ssh.hall.room import Guest, Place, Room
from kostlivec.tui.store.database import StoreError
from kostlivec.tui.store.hosted import unfinished_games
from kostlivec.tui.store.recorder import GameRecorder, Seating
from kostlivec.tui.store.store import Store
from kostlivec.tui.store.summary import Summary

_BOT_PAUSE = 0.45
_MOST_SENT_DECKS = 100
_MOST_WAITING_SEATS = 5


class Hall:
    """A table that everyone has left sleeps in the store, as all do after a restart, and costs no memory."""

    def __init__(self, store: Store, workers: Workers, limits: Limits) -> None:
        self.store, self.workers, self.limits = store, workers, limits
        self.rooms: list[Room] = []
        self.bot_pause = _BOT_PAUSE
        self.rng: Random | None = None
        """Chance comes from the operating system, unless a test sets this."""
        self._watchers: list[Callable[[], object]] = []
        self._sent_decks: deque[tuple[str, Deck]] = deque(maxlen=_MOST_SENT_DECKS)
        self._asleep: dict[int, tuple[Summary, list[str | None]]] = {}
        self._note_sleepers()

    def _note_sleepers(self) -> None:
        awake = {room.table.game_id for room in self.rooms if room.table and room.present}
        games = unfinished_games(self.store)
        self._asleep = {game.id: (game, list(seating.owners)) for game, seating in games if game.id not in awake}

    def watch(self, watcher: Callable[[], object]) -> Callable[[], None]:
        """Calls `watcher` when a table opens, fills or closes, until the function returned is called."""
        self._watchers.append(watcher)
        return lambda: self._watchers.remove(watcher)

    def _changed(self) -> None:
        for watcher in list(self._watchers):
            watcher()

    def keep_sent_deck(self, sender: str, deck: Deck) -> None:
        self._sent_decks.appendleft((sender, deck))
        self._changed()

    def own_decks(self, guest: Guest) -> list[Deck]:
        """A deck list is no secret, so a guest with a password gets those sent under their login name."""
        return [*guest.decks, *(deck for sender, deck in self._sent_decks if sender == guest.login)]

    def has_seat(self, identity: str) -> bool:
        awake = (place.identity for room in self.rooms if room.table for place in room.places)
        return identity in awake or any(identity in owners for _, owners in self._asleep.values())

    def sleeping_games(self, guest: Guest) -> list[Summary]:
        """Last played first."""
        games = [summary for summary, owners in reversed(self._asleep.values()) if guest.identity in owners]
        return games[:_MOST_WAITING_SEATS]

    def open(self, room: Room, guest: Guest, deck: Deck | None) -> None:
        """Seats the guest in the room's first open place. This and `join` raise `Refused`."""
        if len(self.rooms) >= self.limits.tables:
            raise Refused(reason("hall-full", most=self.limits.tables))
        for place in room.places:
            _check_deck(room, place.deck)
        _check_deck(room, deck)
        self.rooms.append(room)
        self.join(room, guest, deck)

    def join(self, room: Room, guest: Guest, deck: Deck | None) -> None:
        if room not in self.rooms or room.table or not room.open_places or room.seat_of(guest) is not None:
            raise Refused(reason("table-gone"))
        _check_deck(room, deck)
        seat = next(seat for seat, place in enumerate(room.places) if not place.name)
        room.places[seat] = Place(room.free_name(guest.name), guest.identity, deck)
        self.enter(room, guest)

    def agree(self, room: Room, guest: Guest) -> None:
        if (seat := room.seat_of(guest)) is not None and not room.open_places:
            room.places[seat].ready = True
            self._settle(room)

    def start_early(self, room: Room) -> None:
        """Without the places that are still open."""
        taken = [place for place in room.places if place.name]
        if len(taken) >= 2 and not room.table:
            room.places = taken
            self._settle(room)

    def wake(self, game_id: int, guest: Guest) -> Room:
        """A sleeping game of this guest's. A seat waits even in a full hall. Raises `Refused`."""
        if game_id not in self._asleep or guest.identity not in self._asleep[game_id][1]:
            raise Refused(reason("table-gone"))
        table = self.store.resume(game_id, self.workers, bot_move)
        summary, owners = self._asleep.pop(game_id)
        places = [Place(name, owner) for name, owner in zip(table.setup.players, owners, strict=True)]
        room = Room(summary.game, table.terms, places)
        self.rooms.append(room)
        self._lay(room, table)
        return room

    def enter(self, room: Room, guest: Guest) -> None:
        """As a player coming back, or as a watcher."""
        if room not in self.rooms:
            raise Refused(reason("table-gone"))
        if guest not in room.present:
            room.present.append(guest)
        if room.table and (seat := room.seat_of(guest)) is not None and room.table.seats[seat].bot:
            room.table.change_seat(seat, bot=None)
        self._settle(room)

    def leave(self, room: Room, guest: Guest) -> None:
        if guest not in room.present:
            return
        room.present.remove(guest)
        if not room.table and (seat := room.seat_of(guest)) is not None and room.is_away(seat):
            room.places[seat] = Place()
            for place in room.places:
                place.ready = False
        self._settle(room)

    def part_with(self, guest: Guest) -> None:
        for room in list(self.rooms):
            self.leave(room, guest)

    def let_bot_play(self, room: Room, seat: int) -> None:
        """Until the seat's owner is back."""
        if room.table and room.is_away(seat):
            room.table.change_seat(seat, bot="normal")

    def close(self) -> None:
        for room in self.rooms:
            if room.table:
                room.table.stop()
        self.store.close()

    def _settle(self, room: Room) -> None:
        if not room.present:
            self._clear(room)
        elif table := room.table:
            for seat in range(len(room.places)):
                if table.seats[seat].away != room.is_away(seat):
                    table.change_seat(seat, away=room.is_away(seat), wants_rematch=False)
            table.start()
        elif not room.open_places and not any(map(room.needs_a_look, range(len(room.places)))):
            options = {
                "terms": room.terms.among(place.name for place in room.places),
                "bot_move": bot_move,
                "archive": _Archive(self.store, room),
                "rng": self.rng,
            }
            self._lay(room, Table.new(game_named(room.game), room.setup(), self.workers, **options)).start()
        self._changed()

    def _lay(self, room: Room, table: Table) -> Table:
        room.table, table.bot_pause = table, self.bot_pause
        return table

    def _clear(self, room: Room) -> None:
        if table := room.table:
            table.stop()
            if not table.outcome and not self._put_to_sleep(room, table):
                return  # It is nowhere but in memory, so it stays there.
        self.rooms.remove(room)

    def _put_to_sleep(self, room: Room, table: Table) -> bool:
        with suppress(StoreError):
            self._note_sleepers()
        return table.saved and table.game_id in self._asleep


class _Archive:
    def __init__(self, store: Store, room: Room) -> None:
        self._store, self._room, self.score = store, room, store.score

    def recorder(self, match: Match, terms: Terms) -> GameRecorder:
        recorder = self._store.recorder(match, terms)
        recorder.seating = Seating(tuple(place.identity for place in self._room.places))
        return recorder


def _check_deck(room: Room, deck: Deck | None) -> None:
    if room.terms.fair_decks and deck and (why := unfairness(deck)):
        raise Refused(reason("unfair-deck", why=why))
