"""Garbage collection for a process that is only a server. A full collection stops every guest, so it must be rare."""

import asyncio
import gc

_WAIT_SECONDS = 2
_FEWEST_DEPARTURES = 25


class Tidier:
    """Departed apps are full of cycles. They are collected when all have left, or when they outnumber the rest."""

    def __init__(self) -> None:
        gc.collect()
        gc.freeze()
        gc.set_threshold(5_000, 3, 300)  # Small young generations make short pauses.
        self._departures = 0
        self._timer: asyncio.TimerHandle | None = None

    def after_departure(self, staying: int) -> None:
        self._departures += 1
        if not self._timer and (not staying or self._departures >= max(_FEWEST_DEPARTURES, staying)):
            self._timer = asyncio.get_running_loop().call_later(_WAIT_SECONDS, self._collect)

    def _collect(self) -> None:
        self._departures, self._timer = 0, None
        gc.collect()
