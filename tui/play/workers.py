"""Other processes for bots and the solver to think in.

These are plain children on pipes, because `multiprocessing` cannot start under Textual's captured standard
error. A worker ends when its pipe closes, so none outlives the program, even after `kill -9`.
"""

import asyncio
import os
import pickle
import subprocess
import sys
import threading
import traceback
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import Any, TypeVar

_Result = TypeVar("_Result")


class WorkerFailed(Exception):
    """The job raised an exception, or its process died."""


class Workers:
    """Processes start when first needed. With `size=0`, jobs run in the caller, which suits tests."""

    def __init__(self, size: int = 2) -> None:
        self._threads = ThreadPoolExecutor(size) if size else None
        self._own = threading.local()
        self._processes: list[subprocess.Popen[bytes]] = []
        self._closed = False

    async def run(self, job: Callable[..., _Result], *arguments: object) -> _Result:
        """`job` is a module's own function, and its arguments and result can be pickled."""
        if self._threads is None:
            await asyncio.sleep(0)
            return job(*arguments)
        request = pickle.dumps((job, arguments))
        result: _Result = await asyncio.wrap_future(self._threads.submit(self._ask, request))
        return result

    def close(self) -> None:
        self._closed = True
        if self._threads:
            self._threads.shutdown(wait=False, cancel_futures=True)
        for process in self._processes:
            process.kill()
            process.wait()

    def _ask(self, request: bytes) -> Any:
        try:
            process = self._process()
            assert process.stdin and process.stdout
            process.stdin.write(request)
            process.stdin.flush()
            succeeded, result = pickle.load(process.stdout)
        except (OSError, EOFError, pickle.UnpicklingError) as error:
            self._own.process = None
            raise WorkerFailed(repr(error)) from error
        if not succeeded:
            raise WorkerFailed(result)
        return result

    def _process(self) -> subprocess.Popen[bytes]:
        if self._closed:
            raise WorkerFailed("closed")
        process: subprocess.Popen[bytes] | None = getattr(self._own, "process", None)
        if process is None or process.poll() is not None:
            process = self._own.process = subprocess.Popen(
                [sys.executable, "-P", "-m", __name__],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=subprocess.DEVNULL,
                start_new_session=True,
                env={**os.environ, "OPENBLAS_NUM_THREADS": "1"},
            )
            self._processes.append(process)
        return process


def _serve() -> None:
    with suppress(AttributeError, OSError):
        os.nice(5)  # Screens come first.
    with suppress(EOFError, BrokenPipeError):
        while True:
            job, arguments = pickle.load(sys.stdin.buffer)
            try:
                answer = (True, job(*arguments))
            except Exception:
                answer = (False, traceback.format_exc())
            sys.stdout.buffer.write(pickle.dumps(answer))
            sys.stdout.buffer.flush()


if __name__ == "__main__":
    _serve()
