"""What is open on the table, and what one player knows."""

from typing import Literal

from msgspec import Struct

from kostlivec.rules.duel.cards import Card, Deck
from kostlivec.rules.duel.combat import Attack
from kostlivec.rules.duel.skeleton import Skeletons
from kostlivec.rules.game import Outcome, Setup

HAND_SIZE = 8
MOST_EXCHANGED = 2
QUIET_ROUNDS = 10
LAST_ROUND = 200

Phase = Literal["lot", "shuffle", "build", "link", "react", "answer", "pay", "exchange", "over"]
"""What the actor is asked. `react` is a chance to cast after the opponent's part, `answer` after a spell."""


class DuelSetup(Setup, frozen=True, kw_only=True):
    decks: tuple[Deck, Deck]


class Side(Struct, frozen=True, gc=False):
    lives: int
    skeletons: Skeletons = ()
    discard: tuple[str, ...] = ()


class Spell(Struct, frozen=True, gc=False):
    """Cast and not yet resolved. Its card is already on the discard pile."""

    seat: int
    card: Card
    target: int | None


class Debt(Struct, frozen=True, gc=False):
    """An attack that waits to be paid."""

    attack: Attack
    hitters: tuple[int, ...]
    """The parts whose `hit` effects follow the payment."""
    blocked: int = 0
    parts_paid: int = 0

    @property
    def owed(self) -> int:
        return max(0, self.attack.damage - self.blocked - self.parts_paid)


class Turn(Struct, frozen=True, gc=False):
    """How far the present turn has come."""

    player: int
    opening: bool = False
    """The first turn under `fair-opening`."""
    heavy_left: int = 1
    light_left: int = 1
    """Plays left for a fragile bone, an accessory or an item."""
    played: bool = False
    built: bool = False
    """The attack has been made or declined."""
    exchanged: int = 0
    linking: tuple[int, int] | None = None
    """A seat, and its bone that may link to other skeletons."""
    fresh: int | None = None
    """The part just played, while the opponent may react."""
    spells: tuple[Spell, ...] = ()
    debt: Debt | None = None


class View(Struct, frozen=True, gc=False):
    """`seat` is None for a watcher, whose `hand` is empty."""

    setup: DuelSetup
    seat: int | None
    hand: tuple[str, ...]
    hand_sizes: tuple[int, int]
    pile_sizes: tuple[int, int]
    sides: tuple[Side, Side]
    turn: Turn
    phase: Phase
    actor: int
    first: int
    round: int
    last_active_round: int
    """The last round in which a life or part was lost or a part added."""
    next_part: int
    outcome: Outcome | None

    @property
    def hand_cards(self) -> list[Card]:
        return [] if self.seat is None else [self.setup.decks[self.seat].cards[card] for card in self.hand]

    @property
    def rounds_to_stalemate(self) -> int:
        """Counting the present one."""
        return self.last_active_round + QUIET_ROUNDS - self.round + 1
