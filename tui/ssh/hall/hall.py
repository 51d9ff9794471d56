"""A server's guests and tables, and who is where. It knows neither Textual nor SSH."""

import asyncio
import time
from collections import deque
from contextlib import suppress
from contextvars import Context
from functools import partial
from random import Random
from weakref import WeakValueDictionary

from kostlivec.rules.duel.cards import Deck
from kostlivec.rules.game import Reason, Refused
from kostlivec.rules.games import game_named
from kostlivec.rules.match import Match
from kostlivec.tui.games import FACES, bot_move
from kostlivec.tui.play.table import Table
from kostlivec.tui.play.terms import Terms
from kostlivec.tui.play.workers import Workers
from kostlivec.tui.ssh.hall.audience import Audience, Pacer
from kostlivec.tui.ssh.hall.chat import Allowance, Chat, Remark
from kostlivec.tui.ssh.hall.clock import MOST_TIMEOUTS, Clock
from kostlivec.tui.ssh.hall.codes import new_id
from kostlivec.tui.ssh.hall.door import Admission, Door
from kostlivec.tui.ssh.hall.guestbook import Guestbook, Member
from kostlivec.tui.ssh.hall.limits import Limits
from kostlivec.tui.ssh.hall.reasons import reason
from kostlivec.tui.ssh.hall.room import Guest, Place, Plan, Room
from kostlivec.tui.store import hosted
from kostlivec.tui.store.database import StoreError
from kostlivec.tui.store.home import Home
from kostlivec.tui.store.recorder import GameRecorder, Seating
from kostlivec.tui.store.store import Store
from kostlivec.tui.store.summary import Summary

_BOT_PAUSE = 0.45
_MOST_SENT_DECKS = 100
_PLAN = "plan"


class Hall:
    """A table that everyone has left sleeps in the store, as all do after a restart, and costs no memory."""

    def __init__(self, store: Store, workers: Workers, limits: Limits, invite: str | None = None) -> None:
        """Raises `StoreError`."""
        self.store, self.workers, self.limits = store, workers, limits
        self.book = Guestbook(store, limits)
        self.door = Door(self.book, invite, limits)
        self.guests: list[Guest] = []
        self.rooms: dict[str, Room] = {}
        self.chat, self.allowance = Chat(), Allowance(limits)
        self.sent_decks: deque[tuple[str, Deck]] = deque(maxlen=_MOST_SENT_DECKS)
        """Each with the free name that it was sent under, until someone takes that."""
        self.bot_pause = _BOT_PAUSE
        self.rng: Random | None = None
        """Chance comes from the operating system, unless a test sets this."""
        self._pacer = Pacer()
        self.lobby = Audience(self._pacer)
        self._shares = WeakValueDictionary[str, Workers]()
        self._waiting_games: dict[str, list[tuple[Summary, Seating]]] = {}
        self._waking: dict[int, asyncio.Task[Room]] = {}
        self._awaited: list[int] = []
        """The game of each guest who is on the way to it."""
        self._stored_plans: set[str] = set()
        for room_id, plan in store.records.of_kind(_PLAN, Plan).items():
            if plan.game in FACES:
                self.add_room(plan, room_id)
                self._stored_plans.add(room_id)

    def share_of(self, member_id: str) -> Workers:
        """One for all of a guest's windows and tables."""
        return self._shares.setdefault(member_id, self.workers.share())

    def home_of(self, member: Member, *, apart: bool = False) -> Home:
        """`apart` gives a spare one, for a visit that may reach nothing of theirs."""
        owner = f"{member.id}/spare" if apart else member.id
        return Home(self.store, self.share_of(member.id), bot_move, owner, member.name)

    def arrive(self, admission: Admission) -> Guest:
        member = admission.member
        assert member
        guest = Guest(member, admission)
        guest.news.extend(member.news)
        member.news, member.seen = [], time.time()
        self.book.save(member)
        self.guests.append(guest)
        self.lobby.changed()
        return guest

    def depart(self, guest: Guest) -> None:
        if guest in self.guests:
            self.guests.remove(guest)
            self._waiting_games.pop(guest.member.id, None)
            self.step_away(guest)
            self.lobby.changed()

    def tell(self, member_id: str | None, news: Reason, *, even_later: bool = False) -> None:
        windows = [guest for guest in self.guests if guest.member.id == member_id]
        for guest in windows:
            if guest.admission.only_seat and news.code == "challenged":
                continue
            guest.news.append(news)
            guest.on_news()
        if even_later and not windows and (member := self.book.members.get(member_id or "")):
            member.news = [*member.news[-4:], news]
            self.book.save(member)

    def say(self, guest: Guest, said: str | Reason) -> None:
        """Wherever the guest is. Raises `Refused`."""
        self.allowance.spend(guest.member)
        said = said[: self.limits.remark_length] if isinstance(said, str) else said
        if room := guest.room:
            self._remark(room, guest.member, said)
        else:
            self.chat.remarks.append(Remark(guest.member, said))
            self.lobby.changed()

    def _remark(self, room: Room, speaker: Member | None, said: str | Reason) -> None:
        room.chat.remarks.append(Remark(speaker, said, len(room.table.sight(None).log) if room.table else 0))
        room.audience.changed()

    def sleeping_games(self, member: Member) -> list[tuple[Summary, Seating]]:
        """Last played first."""
        if member.id not in self._waiting_games:
            with suppress(StoreError):
                self._waiting_games[member.id] = hosted.waiting_games(self.store, member.id)
        awake = {room.table.game_id for room in self.rooms.values() if room.table}
        return [each for each in self._waiting_games.get(member.id, ()) if each[0].id not in awake]

    def has_waiting_game(self, member: Member) -> bool:
        """One that a restart would keep."""
        tables = (room.table for room in self.rooms.values() if room.is_playing and room.seat_of(member) is not None)
        return any(table and table.saved for table in tables) or bool(self.sleeping_games(member))

    async def wake(self, game_id: int, member: Member) -> Room:
        """The room of a game of theirs, to be entered at once. A seat waits even in a full hall. Raises `Refused`."""
        room = next((room for room in self.rooms.values() if room.table and room.table.game_id == game_id), None)
        if not room and self.home_of(member).summary(game_id):
            if game_id not in self._waking:
                self._waking[game_id] = asyncio.create_task(self._load(game_id, member), context=Context())
            self._awaited.append(game_id)
            try:
                room = await asyncio.shield(self._waking[game_id])
            finally:
                self._awaited.remove(game_id)
        if not room or room.seat_of(member) is None:
            raise Refused(reason("table-gone"))
        return room

    async def _load(self, game_id: int, member: Member) -> Room:
        try:
            saved = await self.store.load_gently(game_id)
        finally:
            del self._waking[game_id]
        seating, setup = saved.recorder.seating, saved.match.setup
        if not seating or seating.private or saved.match.outcome or seating.room in self.rooms:
            raise Refused(reason("table-gone"))
        decks = getattr(setup, "decks", None) or [None] * len(setup.players)
        places = [Place(*each) for each in zip(setup.players, seating.owners, decks, strict=True)]
        room = self.add_room(Plan(saved.match.game.name, saved.terms, places, member.id), seating.room)
        room.recorder, room.stood_in = saved.recorder, seating.stood_in
        self._lay(room, saved.table(room.workers, _Archive(self.store, room), bot_move), seating.timeouts)
        return room

    def add_room(self, plan: Plan, room_id: str = "") -> Room:
        room = Room(room_id or new_id(), plan, Audience(self._pacer), self.share_of(plan.owner))
        self.rooms[room.id] = room
        return room

    def enter(self, room: Room, guest: Guest) -> None:
        """As a player, or as a watcher. Raises `Refused`."""
        if self.rooms.get(room.id) is not room or guest not in self.guests:
            raise Refused(reason("table-gone"))
        if guest.room is not room:
            self.step_away(guest)
            guest.room = room
            room.present.append(guest)
        self.settle(room)

    def step_away(self, guest: Guest) -> None:
        """A seat in a game waits for them, and so does one at a table that a line leads to."""
        if room := guest.room:
            guest.room = None
            room.present.remove(guest)
            self.settle(room)

    def start(self, room: Room) -> None:
        """Without the places that are still empty."""
        for place in room.places:
            if place.line and not place.name:
                self.book.withdraw(place.line)
        room.plan.places = [place for place in room.places if place.name]
        room.plan.terms = room.plan.terms.among(place.name for place in room.places)
        room.tokens.clear()
        options = {"terms": room.plan.terms, "bot_move": bot_move, "archive": _Archive(self.store, room)}
        self._lay(room, Table.new(game_named(room.plan.game), room.setup(), room.workers, rng=self.rng, **options))
        self.settle(room)

    def _lay(self, room: Room, table: Table, timeouts: tuple[int, ...] = ()) -> None:
        room.table, table.bot_pause, room.away_since = table, self.bot_pause, {}
        room.clock = Clock(table, timeouts, partial(self._clock_changed, room)) if table.terms.clock else None
        table.watch(partial(self._table_changed, room, table))

    def _clock_changed(self, room: Room, late: int | None) -> None:
        room.note_seating()
        if late is not None and room.clock:
            times = room.clock.timeouts[late]
            self._remark(room, None, reason("timed-out", name=room.places[late].name, n=times, most=MOST_TIMEOUTS))

    def _table_changed(self, room: Room, table: Table) -> None:
        if room.table is not table:
            return
        if room.clock:
            room.clock.follow()
        if table.asked != room.asked:
            room.asked, room.asked_since = table.asked, time.monotonic()
        if room.was_over != bool(table.outcome):
            room.was_over = bool(table.outcome)
            self._games_changed(room)
            if not table.outcome:
                room.chat.start_log_again()
        if not (table.outcome and self._play_on_with_those_who_stayed(room, table)):
            room.audience.changed()

    def _play_on_with_those_who_stayed(self, room: Room, table: Table) -> bool:
        """With all still there, the table starts the rematch by itself."""
        staying = room.those_who_stayed()
        people = [
            seat for seat, place in zip(table.seats, room.places, strict=True) if place in staying and place.owner
        ]
        if not (2 <= len(staying) < len(room.places) and people and all(seat.wants_rematch for seat in people)):
            return False
        table.stop()
        room.plan.places = staying
        self.start(room)
        return True

    def _games_changed(self, room: Room) -> None:
        for place in room.places:
            self._waiting_games.pop(place.owner or "", None)
        self.lobby.changed()

    def settle(self, room: Room) -> None:
        """Call it after any change of who is at a table, or of its plan."""
        if self.rooms.get(room.id) is not room:
            return
        if room.table:
            self._settle_seats(room, room.table)
        else:
            self._settle_places(room)
        if not room.present and not room.is_promised:
            self._clear(room)
        self._store_plan(room)
        room.audience.changed()
        self.lobby.changed()

    def _settle_seats(self, room: Room, table: Table) -> None:
        away = room.away_seats()
        room.away_since = {seat: room.away_since.get(seat, time.monotonic()) for seat in away}
        for number, seat in enumerate(table.seats):
            if room.table is table and seat.away != (number in away):
                table.change_seat(number, away=number in away, bot=None, wants_rematch=False)
        if room.present and room.table is table:
            table.start()

    def _settle_places(self, room: Room) -> None:
        plan = room.plan
        for seat, place in enumerate(room.places):
            line = self.book.lines.get(place.line)
            if place.line and not (line and time.time() < line.expires):
                place.line = ""
            if place.kept_for and place.kept_for not in self.book.members:
                room.places[seat] = Place()
        for seat in room.away_seats():
            place = room.places[seat]
            is_held = place.line or (room.is_promised and place.owner == plan.owner)
            if not is_held or place.owner not in self.book.members:
                self.vacate(room, seat)
        owners = [place.owner for place in room.places if place.owner]
        plan.owner = plan.owner if plan.owner in owners else next(iter(owners), "")
        if not owners:
            for seat in range(len(room.places)):
                self.vacate(room, seat)
        elif plan.starts_when_full and not room.empty_places and not any(map(room.needs_a_look, room.places)):
            self.start(room)

    def vacate(self, room: Room, seat: int) -> None:
        """An unused line to it ends. `settle` must follow."""
        line = self.book.lines.get(room.places[seat].line)
        if line and not line.guest:
            self.book.withdraw(line.id)
        room.places[seat] = Place()

    def _store_plan(self, room: Room) -> None:
        if room.is_promised:
            self._stored_plans.add(room.id)
            self.store.records.put(_PLAN, room.id, room.plan)
        elif room.id in self._stored_plans:
            self._stored_plans.remove(room.id)
            self.store.records.put(_PLAN, room.id, None)
        else:
            return
        self.store.records.flush()

    def _clear(self, room: Room) -> None:
        if room.clock:
            room.clock.stop()
        if table := room.table:
            table.stop()
            self._games_changed(room)
            if table.unsaved and not table.outcome:
                return  # It is nowhere but in memory, so it stays there.
        self.rooms.pop(room.id, None)

    def tick(self) -> None:
        """Call it now and then. It stores what a full disk held back, and ends the lines that have expired."""
        self.store.catch_up()
        for room in list(self.rooms.values()):
            lines = [self.book.lines.get(place.line) for place in room.places if place.line and not room.table]
            table = room.table
            is_deserted = table and not (room.present or table.unsaved or table.game_id in self._awaited)
            if is_deserted or any(not line or time.time() > line.expires for line in lines):
                self.settle(room)

    def close(self) -> None:
        self._pacer.close()
        for task in self._waking.values():
            task.cancel()
        for room in self.rooms.values():
            if room.clock:
                room.clock.stop()
            if room.table:
                room.table.stop()
        self.rooms.clear()
        self.store.close()


class _Archive:
    def __init__(self, store: Store, room: Room) -> None:
        self._store, self._room = store, room

    def recorder(self, match: Match, terms: Terms) -> GameRecorder:
        room = self._room
        room.recorder, room.stood_in = self._store.recorder(match, terms), False
        room.note_seating()
        return room.recorder

    def score(self, game: str, players: tuple[str, ...]) -> tuple[int, ...] | None:
        return self._store.score(game, players, self._room.seating())
