"""A stored game, to be stepped through."""

from bisect import bisect_left, bisect_right

from kostlivec.rules.match import Match
from kostlivec.tui.play.table import Sight, sight_of


class Replay:
    """Stops after each move that shows something. Hands are shown only of a finished game."""

    def __init__(self, match: Match) -> None:
        self._match = match
        self.game = match.game.name
        self._first = self._length = min(
            match.turns[0][0] if match.turns else len(match.moves),
            next((length for length, state in enumerate(match.states) if state.actor >= 0), len(match.moves)),
        )

    @property
    def progress(self) -> tuple[int, int]:
        """In moves, from the first turn, or the draft before it."""
        return self._length - self._first + 1, len(self._match.moves) - self._first + 1

    @property
    def finished_match(self) -> Match | None:
        return self._match if self._match.outcome else None

    def sight(self) -> Sight:
        actor = self._match.states[self._length].actor
        return sight_of(self._match, actor if self._match.outcome and actor >= 0 else None, self._length)

    def step(self, by: int) -> None:
        last, direction = len(self._match.moves), 1 if by > 0 else -1
        if abs(by) >= last:
            self._length, by = last if by > 0 else self._first, 0
        while by and self._first <= self._length + direction <= last:
            self._length += direction
            if self._match.events[self._length - 1]:
                by -= direction

    def jump(self, by: int) -> None:
        """By turns."""
        turns = self._match.turns
        find = bisect_right if by > 0 else bisect_left
        target = find(turns, self._length, key=lambda turn: turn[0]) - (by > 0) + by
        self._length = turns[max(0, target)][0] if turns and target < len(turns) else len(self._match.moves)
