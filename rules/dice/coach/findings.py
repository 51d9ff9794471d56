"""What the coach says, as plain values that a screen can show without numpy."""

from msgspec import Struct

from kostlivec.rules.dice.moves import Direction, Keep
from kostlivec.rules.dice.view import DiceView
from kostlivec.rules.game import Move

EXACT_LIVES = 100
"""Up to here, the solver's bound moves no chance by as much as 1e-4."""


class Choice(Struct, frozen=True):
    call: Direction
    keep: Keep
    win: float


class Prospect(Struct, frozen=True):
    """How the turn may end after a call or a keep, with best play from then on."""

    beats: float
    misses: float
    """The chances of beating the aim and of missing it. The rest is meeting it exactly."""
    change: float
    """The roller's mean change in lives."""


class Threat(Struct, frozen=True):
    """What an attack may do to its target."""

    knocks_out: float
    damage: float
    """On average, and no more than the target has."""


class Advice(Struct, frozen=True):
    """The roller's chance of winning the game after each legal move, with best play from then on."""

    exact: bool
    wins: dict[Move, float]

    @property
    def best(self) -> Move:
        return max(self.wins, key=self.wins.__getitem__)


class Hint(Struct, frozen=True):
    """Advice, with the figures behind it for each legal move."""

    advice: Advice
    reasons: dict[Move, Prospect | Threat]


class Mistake(Struct, frozen=True):
    """`cost` is the chance of winning given up. Conceding has no `better` move but to play on."""

    seat: int
    view: DiceView
    played: Move
    better: Move | None
    cost: float


class Share(Struct, frozen=True):
    """One player's result, 1 or 0, is the sum of these four."""

    start: float
    luck: float
    own_choices: float
    others_choices: float


class Review(Struct, frozen=True):
    exact: bool
    chart: tuple[tuple[float, ...], ...]
    """Everyone's chance before each turn, and last the result."""
    mistakes: tuple[Mistake, ...]
    """Costliest first."""
    shares: tuple[Share, ...]
    unseen_choices: bool
    """Some turns were typed as totals, so their choices count as luck."""
