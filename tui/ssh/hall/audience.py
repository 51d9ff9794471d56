"""Telling many guests of a change without holding up the rest of the server."""

import asyncio
from collections.abc import Callable
from contextvars import Context
from time import thread_time

Watcher = Callable[[], object]

_LEAST_GAP, _MOST_GAP = 0.004, 0.06


class Pacer:
    """Calls one watcher at a time, of each audience in turn, and leaves half of the processor to everything else."""

    def __init__(self) -> None:
        self._waiting: dict[Audience, dict[Watcher, None]] = {}
        self._task: asyncio.Task[None] | None = None

    def add(self, audience: "Audience", watcher: Watcher) -> None:
        self._waiting.setdefault(audience, {})[watcher] = None
        # In a context of its own, the task holds on to no guest's app.
        self._task = self._task or asyncio.create_task(self._call_all(), context=Context())

    def discard(self, audience: "Audience", watcher: Watcher) -> None:
        self._waiting.get(audience, {}).pop(watcher, None)

    def close(self) -> None:
        self._waiting.clear()

    def _call_next(self) -> bool:
        audience = next(iter(self._waiting))
        if not (watchers := self._waiting.pop(audience)):
            return False
        watcher = next(iter(watchers))
        del watchers[watcher]
        self._waiting[audience] = watchers
        watcher()
        return True

    async def _call_all(self) -> None:
        try:
            while self._waiting:
                began = thread_time()
                if self._call_next():
                    # A watcher only asks for a frame. Its app draws while this sleeps, and then as long again passes.
                    await asyncio.sleep(_LEAST_GAP)
                    await asyncio.sleep(min(thread_time() - began, _MOST_GAP))
                    await asyncio.sleep(min(thread_time() - began, _MOST_GAP))
        finally:
            self._task = None


class Audience:
    """Those who look at one table, or at the lobby."""

    def __init__(self, pacer: Pacer) -> None:
        self._pacer = pacer
        self._watchers: dict[Watcher, Callable[[], bool]] = {}

    def watch(self, watcher: Watcher, is_urgent: Callable[[], bool] = lambda: False) -> Callable[[], None]:
        """Calls `watcher` after changes, until the function returned is called. Only the urgent hear at once."""

        def stop() -> None:
            self._watchers.pop(watcher, None)
            self._pacer.discard(self, watcher)

        self._watchers[watcher] = is_urgent
        return stop

    def changed(self) -> None:
        for watcher, is_urgent in list(self._watchers.items()):
            if is_urgent():
                self._pacer.discard(self, watcher)
                watcher()
            else:
                self._pacer.add(self, watcher)
