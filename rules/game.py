"""The protocol that both games follow."""

import unicodedata
from collections.abc import Callable, Sequence
from random import Random
from typing import Any, ClassVar, Generic, Protocol, TypeVar

from msgspec import Struct

CHANCE = -1
"""The actor when a lot, roll or shuffle is due."""
NOBODY = -2
"""The actor once the game is over."""

BOT_PREFIX = "bot:"
BOT_LEVELS = ("random", "easy", "normal", "hard")
MAX_LIVES = 999
MAX_NAME = 40


class Reason(Struct, frozen=True):
    """Why something is refused: a code and its parameters, worded in `tui`."""

    code: str
    params: dict[str, Any] = {}


def reason(code: str, **params: object) -> Reason:
    return Reason(code, params)


class Refused(Exception):
    def __init__(self, why: Reason) -> None:
        super().__init__(why)
        self.reason = why


class IllegalMove(Refused):
    """The rules do not allow this move now."""


class BadSetup(Refused):
    """No game can start from this set-up."""


class Setup(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """What is agreed before a game. `first` is a seat, or None to draw lots."""

    players: tuple[str, ...]
    lives: int
    house: tuple[str, ...] = ()
    first: int | None = None


class Move(Struct, frozen=True, gc=False, tag_field="move", forbid_unknown_fields=True, omit_defaults=True):
    """A decision, or what chance brought. Moves are stored, so their tags and fields never change."""


class Lot(Move, frozen=True, tag="lot"):
    first: int


class Concede(Move, frozen=True, tag="concede"):
    """Open to every player still in the game at any time, and so never listed."""

    seat: int


class Event(Struct, frozen=True):
    """Something that happened. Every seat may see every event, so none names a hidden card."""

    shows_hidden: ClassVar[bool] = False
    """Whether a player learned something hidden by it, which ends undo."""


class TurnBegan(Event, frozen=True):
    seat: int
    round: int


class Outcome(Struct, frozen=True):
    """`winner` is None for a draw. `cause` is `lives`, `conceded`, `stalemate` or `round-limit`."""

    winner: int | None
    cause: str


class GameEnded(Event, frozen=True):
    outcome: Outcome


class Option(Struct, frozen=True):
    """One answer to a prompt, with what it would bring or why it is refused."""

    move: Move
    preview: Any = None
    refusal: Reason | None = None


class Prompt(Struct, frozen=True):
    """A question to one seat. `passable` is the pass that a seat may choose to give to all such questions."""

    seat: int
    question: str
    options: tuple[Option, ...]
    default: Move | None
    passable: Move | None = None


class State(Protocol):
    @property
    def actor(self) -> int: ...
    @property
    def round(self) -> int: ...
    @property
    def outcome(self) -> Outcome | None: ...


StateT = TypeVar("StateT", bound=State)
ViewT = TypeVar("ViewT")

Bot = Callable[[ViewT, Sequence[Move], Random], Move]
"""Picks one of the legal moves, knowing only its own view."""


class Game(Struct, Generic[StateT, ViewT], frozen=True, kw_only=True):
    """A game's rules, as pure functions over immutable states."""

    name: str
    rules_version: int
    """Raised whenever stored moves would replay differently."""
    setup_type: type[Setup]
    move_type: Any
    """The union of the game's moves, for decoding."""
    house_rules: tuple[str, ...]
    default_lives: int
    max_players: int
    has_secrets: bool

    first_state: Callable[[Any], StateT]
    """From a set-up that `start` has checked; may raise `BadSetup` for the game's own fields."""
    legal_moves: Callable[[StateT], Sequence[Move]]
    """The acting player's moves; none when chance acts."""
    draw_chance: Callable[[StateT, Random], Move]
    refusal: Callable[[StateT, Move], Reason | None]
    advance: Callable[[StateT, Move], tuple[StateT, Sequence[Event]]]
    """Plays a move that `legal_moves` or `draw_chance` gave. Any other goes through `apply`."""
    view: Callable[[StateT, int | None], ViewT]
    """What a seat may know; None is a watcher."""
    prompt: Callable[[StateT], Prompt | None]
    """None when the game is over or the program draws chance. A real roll is a prompt to the roller."""
    bot: Callable[[str], Bot[ViewT]]
    """The bot of a level in `BOT_LEVELS`."""

    def start(self, setup: Setup) -> StateT:
        if why := self._setup_fault(setup):
            raise BadSetup(why)
        return self.first_state(setup)

    def apply(self, state: StateT, move: Move) -> tuple[StateT, Sequence[Event]]:
        if why := reason("game-over") if state.outcome else self.refusal(state, move):
            raise IllegalMove(why)
        return self.advance(state, move)

    def _setup_fault(self, setup: Setup) -> Reason | None:
        if not 2 <= len(setup.players) <= self.max_players:
            return reason("player-count", most=self.max_players, given=len(setup.players))
        if not 1 <= setup.lives <= MAX_LIVES:
            return reason("lives-range", most=MAX_LIVES)
        if setup.first is not None and not 0 <= setup.first < len(setup.players):
            return reason("no-such-seat")
        for rule in setup.house:
            if rule not in self.house_rules:
                return reason("unknown-house-rule", rule=rule, known=", ".join(self.house_rules))
        for seat, player in enumerate(setup.players):
            if why := name_fault(player):
                return why
            if not bot_level(player) and player in setup.players[:seat]:
                return reason("name-twice", name=player)
        return None


def bot_level(player: str) -> str | None:
    return player.removeprefix(BOT_PREFIX) if player.startswith(BOT_PREFIX) else None


def is_control(character: str) -> bool:
    """Control codes, broken halves of characters, and marks that break or reverse a line."""
    return (
        unicodedata.category(character) in ("Cc", "Cs", "Zl", "Zp")
        or "\u202a" <= character <= "\u202e"
        or "\u2066" <= character <= "\u2069"
    )


def name_fault(player: str) -> Reason | None:
    if any(map(is_control, player)):
        return reason("name-control")
    if not player.strip() or len(player) > MAX_NAME:
        return reason("name-length", most=MAX_NAME)
    if bot_level(player) not in (None, *BOT_LEVELS):
        return reason("unknown-bot", name=player, known=", ".join(BOT_PREFIX + level for level in BOT_LEVELS))
    return None


def random_bot(view: object, moves: Sequence[Move], rng: Random) -> Move:
    return moves[int(rng.random() * len(moves))]
