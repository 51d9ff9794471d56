"""What happens in a duel. `seat` is the player it happens to, and `source` the card whose effect it is."""

from typing import ClassVar

from kostlivec.rules.duel.cards import Card, Facing, Stat
from kostlivec.rules.duel.combat import Attack, AttackKind
from kostlivec.rules.duel.graveyard import Packet
from kostlivec.rules.game import Event


class Picked(Event, frozen=True):
    seat: int
    packet: Packet


class Played(Event, frozen=True):
    seat: int
    card: Card
    on: Card | None
    facing: Facing | None
    on_enemy: bool = False


class Swapped(Event, frozen=True):
    seat: int
    card: Card
    old: Card
    facing: Facing | None


class Linked(Event, frozen=True):
    seat: int
    bone: Card
    to: Card


class SpellCast(Event, frozen=True):
    seat: int
    card: Card
    target: Card | None


class Countered(Event, frozen=True):
    seat: int
    card: Card
    source: Card


class Fizzled(Event, frozen=True):
    """A spell resolved, and none of its effects had anything to do."""

    seat: int
    card: Card


class Attacked(Event, frozen=True):
    seat: int
    attack: Attack


class AttackReworked(Event, frozen=True):
    """After a spell. The attack fails if it now has a refusal."""

    seat: int
    attack: Attack


class AttackDeclined(Event, frozen=True):
    seat: int


class Blocked(Event, frozen=True):
    seat: int
    amount: int
    source: Card


class Paid(Event, frozen=True):
    """An attack that did damage has been paid for."""

    seat: int
    kind: AttackKind
    lives: int
    parts: int


class LivesChanged(Event, frozen=True):
    seat: int
    change: int
    lives: int
    source: Card | None


class PartLost(Event, frozen=True):
    seat: int
    card: Card
    source: Card | None


class PartBuried(Event, frozen=True):
    seat: int
    card: Card
    source: Card


class FellApart(Event, frozen=True):
    seat: int
    pieces: int


class Boosted(Event, frozen=True):
    seat: int
    stat: Stat
    amount: int
    source: Card


class MayPlayMore(Event, frozen=True):
    seat: int
    heavy: bool
    amount: int
    source: Card


class Exchanged(Event, frozen=True):
    """One card went under the deck, face down."""

    seat: int


class Drew(Event, frozen=True):
    shows_hidden: ClassVar[bool] = True

    seat: int
    count: int
    source: Card | None = None


class Conceded(Event, frozen=True):
    seat: int


class Used(Event, frozen=True):
    """A part's ability."""

    seat: int
    card: Card
    target: Card | None


class LinkCut(Event, frozen=True):
    seat: int
    bone: Card
    parent: Card
    source: Card


class Stolen(Event, frozen=True):
    """`seat` is the player who is robbed."""

    seat: int
    card: Card
    source: Card


class Dropped(Event, frozen=True):
    """An item is lost because its skeleton no longer has hands enough for it."""

    seat: int
    card: Card


class Returned(Event, frozen=True):
    """A part went back to its owner's hand."""

    seat: int
    card: Card
    source: Card


class Recovered(Event, frozen=True):
    """A card went from the discard pile to the hand."""

    seat: int
    card: Card
    source: Card


class Fetched(Event, frozen=True):
    """A card went from the deck to the hand, face down."""

    seat: int
    source: Card


class Discarded(Event, frozen=True):
    """A card went from the hand to the discard pile."""

    seat: int
    card: Card
    source: Card


class CountersChanged(Event, frozen=True):
    seat: int
    card: Card
    change: int
    counters: int
    source: Card


class DieRolled(Event, frozen=True):
    seat: int
    face: int
    source: Card


class AttackCancelled(Event, frozen=True):
    """`seat` is the defender."""

    seat: int
    source: Card


class LimitReached(Event, frozen=True):
    """The turn has had its `limit` of effects, and no more go off in it."""

    seat: int
    limit: int
