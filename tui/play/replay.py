"""A stored game, to be stepped through."""

from bisect import bisect_left, bisect_right

from kostlivec.rules.game import TurnBegan
from kostlivec.rules.match import Match
from kostlivec.tui.play.table import Sight, sight_of


class Replay:
    """Stops after each move that shows something. Hands are shown only of a finished game."""

    def __init__(self, match: Match) -> None:
        self._match = match
        self.game = match.game.name
        turns = [n + 1 for n, events in enumerate(match.events) if any(isinstance(e, TurnBegan) for e in events)]
        shown = [n + 1 for n, events in enumerate(match.events) if events and n >= min(turns, default=0)]
        self._stops = sorted({*turns, *shown, len(match.moves)})
        self._turns = sorted({*turns, len(match.moves)})
        self._length = self._stops[0]

    @property
    def progress(self) -> tuple[int, int]:
        return self._stops.index(self._length) + 1, len(self._stops)

    def sight(self) -> Sight:
        actor = self._match.states[self._length].actor
        return sight_of(self._match, actor if self._match.outcome and actor >= 0 else None, self._length)

    def step(self, by: int) -> None:
        self._go(self._stops, by)

    def jump(self, by: int) -> None:
        """By turns."""
        self._go(self._turns, by)

    def _go(self, stops: list[int], by: int) -> None:
        here = bisect_right(stops, self._length) - 1 if by > 0 else bisect_left(stops, self._length)
        self._length = stops[max(0, min(len(stops) - 1, here + by))]
