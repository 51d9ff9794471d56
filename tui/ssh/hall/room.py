"""One table of a server, from its first seat being taken to its last rematch, and the guests at it."""

from collections import deque
from collections.abc import Callable
from dataclasses import dataclass, field
from time import monotonic

from msgspec import Struct

from kostlivec.rules.duel.cards import Deck
from kostlivec.rules.duel.deckfile.stock import stock_decks, unfairness
from kostlivec.rules.game import Reason, Refused, Setup, bot_level
from kostlivec.tui.games import FACES
from kostlivec.tui.play.table import Table
from kostlivec.tui.play.terms import Terms
from kostlivec.tui.play.workers import Workers
from kostlivec.tui.ssh.hall.audience import Audience
from kostlivec.tui.ssh.hall.chat import Chat
from kostlivec.tui.ssh.hall.clock import Clock
from kostlivec.tui.ssh.hall.door import Admission
from kostlivec.tui.ssh.hall.guestbook import Member
from kostlivec.tui.ssh.hall.reasons import reason
from kostlivec.tui.store.recorder import GameRecorder, Seating

_MOST_NEWS = 10


@dataclass(eq=False)
class Guest:
    """One window of a member."""

    member: Member
    admission: Admission
    room: "Room | None" = None
    news: deque[Reason] = field(default_factory=lambda: deque(maxlen=_MOST_NEWS))
    on_news: Callable[[], object] = lambda: None


class Place(Struct, omit_defaults=True):
    """Empty while it has no name. A bot's has no owner."""

    name: str = ""
    owner: str | None = None
    deck: Deck | None = None
    ready: bool = False
    """They have agreed to the others' own decks."""
    kept_for: str = ""
    """The guest who alone may take it."""
    line: str = ""
    """The line that alone leads to it."""

    @property
    def is_open(self) -> bool:
        return not (self.name or self.kept_for or self.line)


class Plan(Struct):
    """All that is agreed before a game starts. It is stored while a line leads to it."""

    game: str
    terms: Terms
    places: list[Place]
    owner: str = ""
    starts_when_full: bool = False


@dataclass(eq=False)
class Room:
    id: str
    plan: Plan
    audience: Audience
    workers: Workers
    table: Table | None = None
    recorder: GameRecorder | None = None
    clock: Clock | None = None
    chat: Chat = field(default_factory=Chat)
    present: list[Guest] = field(default_factory=list)
    """Players and watchers."""
    tokens: dict[str, str] = field(default_factory=dict)
    """Of its lines, to be shown to their maker. A restart forgets them."""
    stood_in: bool = False
    was_over: bool = False
    away_since: dict[int, float] = field(default_factory=dict)
    asked: int | None = None
    asked_since: float = field(default_factory=monotonic)
    nudged_at: float = float("-inf")

    @property
    def places(self) -> list[Place]:
        return self.plan.places

    @property
    def empty_places(self) -> int:
        return sum(not place.name for place in self.places)

    @property
    def is_promised(self) -> bool:
        """A line leads to it, so it waits even with nobody there."""
        return not self.table and any(place.line for place in self.places)

    @property
    def is_playing(self) -> bool:
        return bool(self.table and not self.table.outcome)

    @property
    def watchers(self) -> list[Member]:
        owners = {place.owner for place in self.places}
        return list(dict.fromkeys(guest.member for guest in self.present if guest.member.id not in owners))

    def seat_of(self, member: Member) -> int | None:
        return next((seat for seat, place in enumerate(self.places) if place.owner == member.id), None)

    def place_for(self, member: Member, line: str = "") -> Place | None:
        """The empty place that they may take."""
        empty = [] if self.table else [place for place in self.places if not place.name]
        own = [place for place in empty if place.kept_for == member.id or (line and place.line == line)]
        return next(iter(own or [place for place in empty if place.is_open]), None)

    def away_seats(self) -> list[int]:
        here = {None, *(guest.member.id for guest in self.present)}
        return [seat for seat, place in enumerate(self.places) if place.owner not in here]

    def needs_a_look(self, place: Place) -> bool:
        """Whether this player has yet to agree to another's own deck."""
        if place.owner is None or place.ready or self.plan.terms.draft:
            return False
        is_owner, stock = place.owner == self.plan.owner, stock_decks().values()
        others = (other for other in self.places if other is not place and (other.owner or not is_owner))
        return any(other.deck and other.deck not in stock for other in others)

    def setup(self) -> Setup:
        decks = [place.deck for place in self.places if place.deck]
        return FACES[self.plan.game].setup(self.plan.terms, [place.name for place in self.places], decks)

    def seating(self) -> Seating:
        timeouts = tuple(self.clock.timeouts) if self.clock else ()
        return Seating(tuple(place.owner for place in self.places), self.id, stood_in=self.stood_in, timeouts=timeouts)

    def note_seating(self) -> None:
        """It is stored with the table's next change."""
        if self.recorder:
            self.recorder.seating = self.seating()

    def those_who_stayed(self) -> list[Place]:
        away = self.away_seats()
        return [place for seat, place in enumerate(self.places) if seat not in away or bot_level(place.name)]


def check_deck(terms: Terms, deck: Deck | None) -> None:
    """Raises `Refused`."""
    if terms.fair_decks and deck and (why := unfairness(deck)):
        raise Refused(reason("unfair-deck", why=why))
