"""The protocol that both games follow."""

import unicodedata
from collections.abc import Callable, Sequence
from random import Random
from typing import Any, ClassVar, Generic, Literal, Protocol

from msgspec import Struct
from msgspec.structs import replace
from typing_extensions import TypeVar

CHANCE = -1
"""The actor when a lot, roll or shuffle is due."""
NOBODY = -2
"""The actor once the game is over."""

BOT_PREFIX = "bot:"
BOT_LEVELS = ("random", "easy", "normal", "hard")
MAX_LIVES = 999
MAX_NAME = 40


CodeT_co = TypeVar("CodeT_co", bound=str, covariant=True, default=str)
CodeT = TypeVar("CodeT", bound=str)


class Reason(Struct, Generic[CodeT_co], frozen=True):
    """Why something is refused: a code and its parameters, worded in `tui`."""

    code: CodeT_co
    params: dict[str, Any] = {}


class Reasons(Generic[CodeT]):
    """Makes one area's reasons. Its codes are a `Literal`, so that mypy catches a misspelt one."""

    def __call__(self, code: CodeT, /, **params: object) -> Reason[CodeT]:
        return Reason(code, params)


reason = Reasons[str]()

GameCode = Literal[
    "game-over",
    "not-now",
    "no-such-seat",
    "player-count",
    "lives-range",
    "unknown-house-rule",
    "name-twice",
    "name-control",
    "name-length",
    "unknown-bot",
]
game_reason = Reasons[GameCode]()


class Refused(Exception):
    def __init__(self, why: Reason) -> None:
        super().__init__(why)
        self.reason = why


class IllegalMove(Refused):
    """The rules do not allow this move now."""


class BadSetup(Refused):
    """No game can start from this set-up."""


class Alias(Protocol):
    """A name that a bot plays under."""

    def in_language(self, language: str) -> str: ...


class Setup(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """What is agreed before a game. `first` is a seat, or None to draw lots."""

    players: tuple[str, ...]
    lives: int
    house: tuple[str, ...] = ()
    first: int | None = None

    @property
    def aliases(self) -> tuple[Alias | None, ...]:
        """By seat, or none at all."""
        return ()


class Move(Struct, frozen=True, gc=False, tag_field="move", forbid_unknown_fields=True, omit_defaults=True):
    """A decision, or what chance brought. Moves are stored, so their tags and fields never change."""


class Lot(Move, frozen=True, tag="lot"):
    first: int


class Concede(Move, frozen=True, tag="concede"):
    """Open to every player still in the game at any time, and so never listed."""

    seat: int


class Event(Struct, frozen=True, gc=False):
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


PreviewT = TypeVar("PreviewT", covariant=True, default=Any)


class Option(Struct, Generic[PreviewT], frozen=True):
    """One answer to a prompt, with what it would bring or why it is refused."""

    move: Move
    preview: PreviewT | None = None
    """Cheap to make. What takes work is worked out when it is read."""
    refusal: Reason | None = None


class Prompt(Struct, Generic[PreviewT], frozen=True):
    """A question to one seat."""

    seat: int
    question: str
    options: tuple[Option[PreviewT], ...]
    default: Move | None
    """The neutral answer, where the cursor rests. It moves the game on, and is no advice."""
    passable: Move | None = None
    """The pass that a seat may choose to give to all such questions."""
    forced: Move | None = None
    """The only answer, if all can see that it is the only one. Nobody need be asked then."""
    is_decision: bool = True
    """False when the seat only reports what real dice showed."""
    hides_nothing: bool = False
    """Whether everyone may look on, in a game that has secrets later."""

    @property
    def moves(self) -> list[Move]:
        """The answers that are allowed."""
        return [option.move for option in self.options if not option.refusal]


class State(Protocol):
    @property
    def actor(self) -> int: ...
    @property
    def round(self) -> int: ...
    @property
    def outcome(self) -> Outcome | None: ...


StateT = TypeVar("StateT", bound=State)
ViewT = TypeVar("ViewT")
SetupT = TypeVar("SetupT", bound=Setup, default=Any)

Bot = Callable[[ViewT, Sequence[Move], Random], Move]
"""Picks one of the legal moves, knowing only its own view."""


class Game(Struct, Generic[StateT, ViewT, SetupT, PreviewT], frozen=True, kw_only=True):
    """A game's rules, as pure functions over immutable states."""

    name: str
    rules_version: int
    """Raised whenever stored moves would replay differently. `under` gives the earlier versions."""
    setup_type: type[SetupT]
    move_type: Any
    """The union of the game's moves, for decoding."""
    house_rules: tuple[str, ...]
    default_lives: int
    max_players: int
    has_secrets: bool

    first_state: Callable[[SetupT, int], StateT]
    """From a set-up that `start` has checked, and the rules version; may raise `BadSetup` for the game's own fields."""
    legal_moves: Callable[[StateT], Sequence[Move]]
    """The acting player's moves; none when chance acts."""
    draw_chance: Callable[[StateT, Random], Move]
    refusal: Callable[[StateT, Move], Reason | None]
    advance: Callable[[StateT, Move], tuple[StateT, Sequence[Event]]]
    """Plays a move that `legal_moves` or `draw_chance` gave. Any other goes through `apply`."""
    view: Callable[[StateT, int | None], ViewT]
    """What a seat may know; None is a watcher."""
    prompt: Callable[[StateT], Prompt[PreviewT] | None]
    """None when the game is over or the program draws chance. A real roll is a prompt to the roller."""
    bot: Callable[[str], Bot[ViewT]]
    """The bot of a level in `BOT_LEVELS`."""

    def under(self, rules_version: int) -> "Game[StateT, ViewT, SetupT, PreviewT]":
        """The game as it was played under a version from 1 to the present one."""
        return replace(self, rules_version=rules_version)

    def suggestion(self, view: ViewT, prompt: Prompt[PreviewT]) -> Move | None:
        """What `bot:normal` would answer. It takes thought, so ask only when it is wanted. None for a real roll."""
        return self.bot("normal")(view, prompt.moves, Random(0)) if prompt.is_decision else None

    def start(self, setup: SetupT) -> StateT:
        if why := self._setup_fault(setup):
            raise BadSetup(why)
        return self.first_state(setup, self.rules_version)

    def apply(self, state: StateT, move: Move) -> tuple[StateT, Sequence[Event]]:
        if why := game_reason("game-over") if state.outcome else self.refusal(state, move):
            raise IllegalMove(why)
        return self.advance(state, move)

    def _setup_fault(self, setup: Setup) -> Reason[GameCode] | None:
        if not 2 <= len(setup.players) <= self.max_players:
            return game_reason("player-count", most=self.max_players, given=len(setup.players))
        if not 1 <= setup.lives <= MAX_LIVES:
            return game_reason("lives-range", most=MAX_LIVES)
        if setup.first is not None and not 0 <= setup.first < len(setup.players):
            return game_reason("no-such-seat")
        for rule in setup.house:
            if rule not in self.house_rules:
                return game_reason("unknown-house-rule", rule=rule, known=", ".join(self.house_rules))
        for seat, player in enumerate(setup.players):
            if why := name_fault(player):
                return why
            if not bot_level(player) and player in setup.players[:seat]:
                return game_reason("name-twice", name=player)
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


def name_fault(player: str) -> Reason[GameCode] | None:
    if any(map(is_control, player)):
        return game_reason("name-control")
    if not player.strip() or len(player) > MAX_NAME:
        return game_reason("name-length", most=MAX_NAME)
    if bot_level(player) not in (None, *BOT_LEVELS):
        return game_reason("unknown-bot", name=player, known=", ".join(BOT_PREFIX + level for level in BOT_LEVELS))
    return None


def random_bot(view: object, moves: Sequence[Move], rng: Random) -> Move:
    return moves[int(rng.random() * len(moves))]
