"""What a draft digs in, as it is stored with the set-up, and how far the digging has come."""

from functools import cached_property

from msgspec import Struct
from msgspec.structs import replace

from kostlivec.rules.duel.cards import Deck, Entry, Text
from kostlivec.rules.duel.language import Number, Stored

ROW = 4
PICK_ORDER = (0, 1, 1, 0, 0, 1, 1, 0)
"""0 is whoever picks first."""
HOUSE = ("fair-opening",)
"""Without it, beginning the duel is worth far more than any order of picks can make up for."""
BASICS, PACKET_SIZE = 12, 7
"""With four packets, that makes 40."""
FEWEST_PACKETS, MOST_PACKETS = len(PICK_ORDER) + ROW - 1, 100


class Packet(Stored, frozen=True):
    id: str
    name: Text
    entries: tuple[Entry, ...]
    epitaph: Text = Text()
    worth: Number = 0
    """For the bots: how many games in a hundred it wins beyond a usual packet."""


class Graveyard(Stored, frozen=True, dict=True):
    packets: tuple[Packet, ...]

    @cached_property
    def by_id(self) -> dict[str, Packet]:
        return {packet.id: packet for packet in self.packets}


class Dig(Struct, frozen=True):
    """All of it is open to everyone. What is still in the ground has no order until chance unearths it."""

    row: tuple[Packet | None, ...] = (None,) * ROW
    picks: tuple[Packet, ...] = ()

    @property
    def open_packets(self) -> list[Packet]:
        return [packet for packet in self.row if packet]

    def picks_of(self, seat: int, first: int) -> list[Packet]:
        return [packet for number, packet in enumerate(self.picks) if picker(number, first) == seat]


def picker(number: int, first: int) -> int:
    """The seat that makes a pick, given the one that begins the duel. The other picks first, to make up for that."""
    return first if PICK_ORDER[number] else 1 - first


def with_packet(deck: Deck, packet: Packet) -> Deck:
    entries = {entry.card.id: entry for entry in deck.entries}
    for entry in packet.entries:
        had = entries.get(entry.card.id)
        entries[entry.card.id] = replace(had, count=had.count + entry.count) if had else entry
    return replace(deck, entries=tuple(entries.values()))
