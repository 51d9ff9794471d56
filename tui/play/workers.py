"""Other processes for bots, hints, reviews and trials to think in, shared fairly.

A job that has run for a moment no longer keeps the next one from starting, so a short job never waits for a long one.
"""

import asyncio
import pickle
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextvars import Context
from copy import copy
from dataclasses import dataclass
from time import monotonic
from typing import TypeVar, cast

from kostlivec.tui.play.process import Process, WorkerFailed

__all__ = ["WorkerFailed", "Workers"]

_Result = TypeVar("_Result")

SHORT_SECONDS = 0.2
_EXTRA_PROCESSES = 6
"""Beyond the pool's size, while long jobs hold the others."""
_START_SECONDS = 3
_SPARE_SECONDS = 60
_HALF_LIFE_SECONDS = 10
_GUESTS_JOBS = 2


@dataclass(eq=False)
class _Share:
    most: int
    """Jobs at once."""
    running: int = 0
    last_was_long: bool = False
    is_quick: bool = False
    """Its last job in a ready process was short."""
    _used: float = 0
    _used_at: float = 0

    @property
    def used(self) -> float:
        """Seconds of work, of which the recent count most."""
        return self._used * float(0.5 ** ((monotonic() - self._used_at) / _HALF_LIFE_SECONDS))

    def charge(self, seconds: float) -> None:
        self._used, self._used_at = self.used + seconds, monotonic()


@dataclass(eq=False)
class _Job:
    share: _Share
    request: bytes
    answer: asyncio.Future[object]
    is_long: bool = False


class _Pool:
    def __init__(self, size: int) -> None:
        self._size, self._most = size, size + _EXTRA_PROCESSES
        self._threads = ThreadPoolExecutor(self._most)
        self._waiting: list[_Job] = []
        self._running: dict[_Job, Process] = {}
        self._idle: list[Process] = []
        self._tasks: set[asyncio.Task[None]] = set()
        self._retirement: asyncio.TimerHandle | None = None
        self._closed = False

    async def run(self, share: _Share, request: bytes) -> object:
        if self._closed:
            raise WorkerFailed("closed")
        job = _Job(share, request, asyncio.get_running_loop().create_future())
        self._waiting.append(job)
        self._hand_out()
        return await job.answer

    def close(self) -> None:
        self._closed = True
        self._threads.shutdown(wait=False)
        for process in (*self._idle, *self._running.values()):
            process.kill()

    def _has_room_for_long(self) -> bool:
        """The last process is kept for short jobs."""
        return sum(job.is_long for job in self._running) < self._most - 1

    def _hand_out(self) -> None:
        self._waiting = [job for job in self._waiting if not job.answer.done()]
        while not self._closed and len(self._running) < self._most:
            if sum(not job.is_long for job in self._running) >= self._size:
                return
            has_room = len(self._running) < self._most - 1
            ready = [
                job
                for job in self._waiting
                if job.share.running < job.share.most and (has_room or not job.share.last_was_long)
            ]
            if not ready:
                return
            job = min(ready, key=lambda job: (job.share.running, job.share.used))
            self._waiting.remove(job)
            job.share.running += 1
            # A new process is slow to start, so beside other work the last ready one is left for a short job.
            spared = bool(self._running and not job.share.is_quick)
            self._running[job] = self._idle.pop() if len(self._idle) > spared else Process()
            # In a context of its own, the task holds on to no guest's app.
            task = asyncio.create_task(self._see_through(job), context=Context())
            self._tasks.add(task)
            task.add_done_callback(self._tasks.discard)

    async def _see_through(self, job: _Job) -> None:
        process, began = self._running[job], monotonic()
        is_warm = process.is_started
        if self._closed:
            return
        work = asyncio.get_running_loop().run_in_executor(self._threads, process.ask, job.request)
        try:
            # Even an unwanted job gets this moment, since a new process would cost more.
            await asyncio.wait([work], timeout=SHORT_SECONDS)
            if not work.done() and not self._has_room_for_long():
                await asyncio.wait([work], timeout=SHORT_SECONDS if is_warm else _START_SECONDS)
            job.share.last_was_long = not work.done()
            if is_warm:
                job.share.is_quick = work.done()
            if not work.done() and self._has_room_for_long():
                job.is_long = True
                self._hand_out()
                await asyncio.wait([work, job.answer], return_when=asyncio.FIRST_COMPLETED)
        finally:
            del self._running[job]
            job.share.running -= 1
            job.share.charge(monotonic() - began)
            if work.done():
                self._keep_idle(process)
            else:
                work.cancel()
                process.kill()
        if work.cancelled():
            job.is_long = False
            self._waiting.append(job)
        elif (failure := work.exception()) and not job.answer.done():
            job.answer.set_exception(failure)
        elif not job.answer.done():
            job.answer.set_result(work.result())
        self._hand_out()

    def _keep_idle(self, process: Process) -> None:
        self._idle.append(process)
        if self._retirement:
            self._retirement.cancel()
        self._retirement = asyncio.get_running_loop().call_later(_SPARE_SECONDS, self._retire, context=Context())

    def _retire(self) -> None:
        while len(self._idle) > self._size:
            self._idle.pop(0).kill()


class Workers:
    """Processes start when first needed. With `size=0`, jobs run in the caller, which suits tests."""

    def __init__(self, size: int = 2) -> None:
        self._pool = _Pool(size) if size else None
        self._share = _Share(size)

    def share(self) -> "Workers":
        """The same processes for one guest or table. Whoever has used them least goes first."""
        shared = copy(self)
        shared._share = _Share(_GUESTS_JOBS)
        return shared

    async def run(self, job: Callable[..., _Result], *arguments: object) -> _Result:
        """`job` is a module's own function, and its arguments and result can be pickled. Raises `WorkerFailed`.

        Cancelling the caller stops the job. On a crowded server a job may be stopped and run again from its start.
        """
        if self._pool is None:
            await asyncio.sleep(0)
            return job(*arguments)
        return cast(_Result, await self._pool.run(self._share, pickle.dumps((job, arguments))))

    def close(self) -> None:
        if self._pool:
            self._pool.close()
