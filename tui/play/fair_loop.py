"""An event loop that shares its time between guests, as an operating system does between programs.

A key takes dozens of steps to become a frame. On a plain loop, each of them waits for a step of every other busy guest.
"""

import asyncio
from collections import deque
from collections.abc import Callable, Coroutine
from contextvars import Context, ContextVar
from time import monotonic, thread_time
from typing import Any, TypeVar

_Result = TypeVar("_Result")

_SLICE_SECONDS = 0.002
"""Between two looks at the sockets and timers."""
_HALF_LIFE_SECONDS = 0.5
_NEGLIGIBLE_SECONDS = 1e-5
_HASTE = 4
"""How many shares a guest has between a key and its frame."""

_Step = tuple[asyncio.Handle, Callable[..., object], tuple[object, ...], Context]


class Claimant:
    """One guest's tasks. Their steps keep their order."""

    def __init__(self, party: Callable[[], str]) -> None:
        """`party` names those with whom the guest has one share, such as their table."""
        self.party = party
        self.awaits_frame = False

    def context(self) -> Context:
        """For the guest's first task. Those that it starts inherit it."""
        context = Context()
        context.run(_CLAIMANT.set, self)
        return context


_CLAIMANT = ContextVar[Claimant]("claimant")


class FairLoop(asyncio.SelectorEventLoop):
    """Of the parties that have work, the one that has lately used least goes first, and within it the same."""

    def __init__(self) -> None:
        self._steps: dict[Claimant, deque[_Step]] = {}
        self._used: dict[str | int, float] = {}
        """Seconds, by party and by claimant's id."""
        self._faded_at = monotonic()
        self._is_due = False
        super().__init__()

    def call_soon(
        self, callback: Callable[..., object], *arguments: object, context: Context | None = None
    ) -> asyncio.Handle:
        if context is None or not (claimant := context.get(_CLAIMANT)):
            return super().call_soon(callback, *arguments, context=context)
        if not self._is_due:
            super().call_soon(self._run_slice, context=Context())
            self._is_due = True
        handle = asyncio.Handle(callback, arguments, self, context)
        self._steps.setdefault(claimant, deque()).append((handle, callback, arguments, context))
        return handle

    def _run_slice(self) -> None:
        self._fade()
        used = self._used
        claimant = min(self._steps, key=self._rank)
        steps, began = self._steps[claimant], thread_time()
        try:
            while steps and thread_time() - began < _SLICE_SECONDS:
                handle, callback, arguments, context = steps.popleft()
                if not handle.cancelled():
                    context.run(callback, *arguments)
        finally:
            for account in (claimant.party(), id(claimant)):
                used[account] = used.get(account, 0) + thread_time() - began
            if not steps:
                del self._steps[claimant]
            self._is_due = bool(self._steps)
            if self._is_due:
                super().call_soon(self._run_slice, context=Context())

    def _rank(self, claimant: Claimant) -> tuple[float, float]:
        shares = _HASTE if claimant.awaits_frame else 1
        return self._used.get(claimant.party(), 0) / shares, self._used.get(id(claimant), 0) / shares

    def _fade(self) -> None:
        if (passed := monotonic() - self._faded_at) > _HALF_LIFE_SECONDS / 4:
            self._faded_at += passed
            kept = 0.5 ** (passed / _HALF_LIFE_SECONDS)
            self._used = {key: used * kept for key, used in self._used.items() if used > _NEGLIGIBLE_SECONDS}


def run_fairly(main: Coroutine[Any, Any, _Result]) -> _Result:
    """As `asyncio.run`."""
    with asyncio.Runner(loop_factory=FairLoop) as runner:
        return runner.run(main)
