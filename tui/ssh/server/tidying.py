"""Garbage collection for a process that is only a server. A full collection stops every guest."""

import asyncio
import gc

_QUIET_SECONDS = 2
_MOST_DEPARTURES = 25


class Tidier:
    """Departed apps are full of cycles, so they are collected once guests have stopped leaving."""

    def __init__(self) -> None:
        gc.collect()
        gc.freeze()
        gc.set_threshold(10_000, 10, 100)
        self._departures = 0
        self._timer: asyncio.TimerHandle | None = None

    def after_departure(self) -> None:
        self._departures += 1
        if self._timer:
            self._timer.cancel()
        wait = _QUIET_SECONDS if self._departures < _MOST_DEPARTURES else 0
        self._timer = asyncio.get_running_loop().call_later(wait, self._collect)

    def _collect(self) -> None:
        self._departures = 0
        gc.collect()
