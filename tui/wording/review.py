"""A review of either game, in words and figures."""

from collections.abc import Sequence
from typing import NamedTuple


class CostlyChoice(NamedTuple):
    seat: int
    round: int
    cost: float
    """The chance of winning that it gave away."""
    played: str
    better: str


class Report(NamedTuple):
    chart: Sequence[float]
    """The first seat's chance before each turn, and last the result."""
    choices: Sequence[CostlyChoice]
    """Costliest first."""
    is_exact: bool
