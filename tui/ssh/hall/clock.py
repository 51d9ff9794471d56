"""A table's clock. Each player has so many seconds in each turn, and it stands still for one who is away."""

import asyncio
from collections.abc import Callable, Sequence
from contextvars import Context
from time import monotonic

from kostlivec.rules.game import Concede
from kostlivec.tui.play.table import Table

MOST_TIMEOUTS = 3
_TURNS_KEPT = 8
"""So that an undo into an earlier turn wins no time."""

_Turn = tuple[int, int] | None


def _turn_of(table: Table) -> _Turn:
    """Before the first turn, as in a draft, each question counts as one."""
    return table.turn or (None if table.asked is None else (-len(table.sight(None).log), table.asked))


class Clock:
    def __init__(self, table: Table, timeouts: Sequence[int], changed: Callable[[int | None], object]) -> None:
        """`changed` is called when `timeouts` change, with the seat if its time has just run out."""
        self.timeouts = list(timeouts or [0] * len(table.seats))
        """How many of their own turns in a row each seat has let run out."""
        self._table, self._changed = table, changed
        self._turn = _turn_of(table)
        self._left: dict[tuple[_Turn, int], float] = {}
        self._late: set[tuple[_Turn, int]] = set()
        self._running: tuple[tuple[_Turn, int], float, asyncio.TimerHandle] | None = None

    @property
    def seconds_left(self) -> float | None:
        """For whoever is asked. None while it stands."""
        return max(0.0, self._left[self._running[0]] - (monotonic() - self._running[1])) if self._running else None

    def stop(self) -> None:
        if self._running:
            key, _, timer = self._running
            self._left[key], self._running = self.seconds_left or 0.0, None
            timer.cancel()

    def follow(self) -> None:
        """Call it after every change of the table."""
        self.stop()
        table, before = self._table, self._turn
        self._turn = _turn_of(table)
        if table.outcome:
            self.timeouts, self._turn, self._left, self._late = [0] * len(table.seats), None, {}, set()
        elif before and before != self._turn and (before, before[1]) not in self._late and self.timeouts[before[1]]:
            self.timeouts[before[1]] = 0
            self._changed(None)
        seat = table.asked
        if seat is not None and not table.seats[seat].bot and not table.seats[seat].away and not table.overtaken:
            key = (self._turn, seat)
            self._left = dict(list(self._left.items())[-_TURNS_KEPT:])
            self._late &= set(self._left)
            wait = self._left.setdefault(key, table.terms.clock) or table.bot_pause
            timer = asyncio.get_running_loop().call_later(wait, self._run_out, key, context=Context())
            self._running = key, monotonic(), timer

    def _run_out(self, key: tuple[_Turn, int]) -> None:
        self.stop()
        (turn, seat), self._left[key] = key, 0.0
        if key not in self._late:
            self._late.add(key)
            self.timeouts[seat] += bool(turn and turn[1] == seat)
            self._changed(seat)
        prompt = self._table.sight(seat).prompt
        assert prompt
        is_out = self.timeouts[seat] >= MOST_TIMEOUTS
        self._table.play(seat, Concede(seat) if is_out else prompt.passable or prompt.default or prompt.moves[0])
