"""What is open on the table, and what one player knows."""

from typing import Literal

from msgspec import UNSET, Struct, UnsetType

from kostlivec.rules.duel.cards import Card, Deck, Text
from kostlivec.rules.duel.combat import Attack
from kostlivec.rules.duel.graveyard import Dig, Graveyard
from kostlivec.rules.duel.language import AttackKind, Effect, Trigger
from kostlivec.rules.duel.parts import Skeletons
from kostlivec.rules.duel.start import Start
from kostlivec.rules.game import Outcome, Setup

HAND_SIZE = 8
MOST_EXCHANGED = 2
QUIET_ROUNDS = 10
LAST_ROUND = 200
FULL_HAND = 16
"""Effects draw, fetch and recover no further."""
DIE_FACES = 6

# The limits of rules version 2, which keep a game from growing without bound.
MOST_PARTS = 60
"""On one side."""
MOST_CARDS = 30
"""Cards played and abilities used by one player in one turn."""
MOST_EFFECTS = 250
"""In one turn."""

Phase = Literal[
    "lot", "unearth", "pick", "shuffle", "roll", "build", "link", "react", "answer", "choose", "pay", "exchange", "over"
]
"""What the actor is asked. `react` is a chance to cast after the opponent's part, `answer` after a spell."""

Zone = Literal["table", "hand", "pile", "discard"]


class DuelSetup(Setup, frozen=True, kw_only=True):
    decks: tuple[Deck, Deck]
    start: Start | UnsetType = UNSET
    """A position to begin from. It is false when there is none, and is then left out of a stored game."""
    graveyard: Graveyard | UnsetType = UNSET
    """Where a draft digs for the rest of both decks. A view's set-up has the decks as they have grown."""

    @property
    def aliases(self) -> tuple[Text | None, ...]:
        return tuple(deck.owner.name if deck.owner else None for deck in self.decks)


class Side(Struct, frozen=True, gc=False):
    lives: int
    skeletons: Skeletons = ()
    discard: tuple[str, ...] = ()
    hurt_in: int = -1
    """The `turn_number` in which it last lost a life."""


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
    absorbed: int = 0
    """What those parts paid for beyond one damage each."""
    cancelled: bool = False

    @property
    def owed(self) -> int:
        return 0 if self.cancelled else max(0, self.attack.damage - self.blocked - self.parts_paid - self.absorbed)


class Due(Struct, frozen=True, gc=False):
    """A card whose effects have been set off. `seat` is the player that they call "you"."""

    seat: int
    card: Card
    trigger: Trigger
    part: int | None = None
    """The card on the table, or the one that it was swapped for."""
    aim: int | None = None
    """The target named by the move."""
    other: Card | None = None
    """The other card of a link, a loss or a swap."""
    attack: AttackKind | None = None
    counters: int = 0
    """Those that it had when it left the table."""
    foreign: bool = False
    """It has gone to the other player's cards."""
    die: int = 0
    done: int = 0
    """How many of the card's effects have been gone through."""


class Choice(Struct, frozen=True, gc=False):
    """The question that an effect of `card` puts to `seat`: which part or card, `left` more times."""

    seat: int
    card: Card
    effect: Effect
    zone: Zone
    left: int = 1
    amount: int = 0
    """Of what is done to a chosen part."""

    @property
    def is_optional(self) -> bool:
        """A search of the deck always is, or finding nothing would tell what the hand holds."""
        return self.zone == "pile" or self.effect.pick == "may-choose"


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
    later_links: tuple[tuple[int, int], ...] = ()
    """Stolen and moved bones that wait for `linking`."""
    attacked: bool = False
    swapped: bool = False
    ending: bool = False
    """Its end-of-turn effects have been set off."""
    used: tuple[int, ...] = ()
    """The parts whose abilities have been used."""
    cards_played: tuple[int, int] = (0, 0)
    effects_done: int = 0
    choice: Choice | None = None
    rolling: bool = False
    chain: tuple[Due, ...] = ()
    """While a choice or a die is awaited: the card that waits for it, and those set off since."""
    queue: tuple[Due, ...] = ()
    """The parts that will go off after that chain, if they are still on the table."""
    dig: Dig | None = None
    """Only during a draft, which comes before the first turn."""

    @property
    def is_paused(self) -> bool:
        return self.rolling or self.choice is not None


class Public(Struct, frozen=True, gc=False):
    """What everyone knows. `View` adds what one seat knows, and `State` all that is hidden."""

    setup: DuelSetup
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
    shuffled: int
    """How many of the two decks have been."""
    has_limits: bool
    """False under rules version 1."""

    @property
    def turn_number(self) -> int:
        return 2 * self.round + (self.turn.player != self.first)


class View(Public, frozen=True, gc=False):
    """`seat` is None for a watcher, whose `hand` is empty."""

    seat: int | None
    hand: tuple[str, ...]
    hand_sizes: tuple[int, int]
    pile_sizes: tuple[int, int]

    @property
    def hand_cards(self) -> list[Card]:
        return [] if self.seat is None else [self.setup.decks[self.seat].cards[card] for card in self.hand]

    @property
    def rounds_to_stalemate(self) -> int:
        """Counting the present one."""
        return self.last_active_round + QUIET_ROUNDS - self.round + 1
