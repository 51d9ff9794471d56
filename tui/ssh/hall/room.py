"""One table of a server, from its first seat being taken to its last rematch."""

from dataclasses import dataclass, field

from kostlivec.rules.duel.cards import Deck
from kostlivec.rules.duel.deckfile.stock import stock_decks
from kostlivec.rules.game import MAX_NAME, Setup
from kostlivec.tui.games import FACES
from kostlivec.tui.play.table import Table
from kostlivec.tui.play.terms import Terms


@dataclass(eq=False)
class Guest:
    name: str
    identity: str
    code: str | None = None
    """The seat code that gives this identity. A guest with a key needs none."""
    login: str = ""
    address: str = ""
    decks: list[Deck] = field(default_factory=list)
    """Their own, newest first."""


@dataclass
class Place:
    """Open while it has no name. A bot's has no identity."""

    name: str = ""
    identity: str | None = None
    deck: Deck | None = None
    ready: bool = False


@dataclass(eq=False)
class Room:
    game: str
    terms: Terms
    places: list[Place]
    table: Table | None = None
    present: list[Guest] = field(default_factory=list)
    """Players and watchers."""
    noted_id: int | None = None
    """The stored game whose notes name these places' owners."""

    @property
    def open_places(self) -> int:
        return sum(not place.name for place in self.places)

    def seat_of(self, guest: Guest) -> int | None:
        return next((seat for seat, place in enumerate(self.places) if place.identity == guest.identity), None)

    def is_away(self, seat: int) -> bool:
        identity = self.places[seat].identity
        return identity is not None and all(guest.identity != identity for guest in self.present)

    def free_name(self, wish: str) -> str:
        taken = {place.name for place in self.places}
        numbered = (f"{wish[: MAX_NAME - 3]} {number}" for number in range(2, len(self.places) + 2))
        return wish if wish not in taken else next(name for name in numbered if name not in taken)

    def needs_a_look(self, seat: int) -> bool:
        """Whether this player has yet to agree to another's own deck."""
        place, stock = self.places[seat], stock_decks().values()
        strange = any(other.deck and other.deck not in stock for other in self.places if other is not place)
        return strange and place.identity is not None and not place.ready

    def setup(self) -> Setup:
        decks = [place.deck for place in self.places if place.deck]
        return FACES[self.game].setup(self.terms, [place.name for place in self.places], decks)
