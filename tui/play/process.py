"""One worker process, and what runs in it.

It is a plain child on pipes, because `multiprocessing` cannot start under Textual's captured standard error. A worker
ends when its pipe closes, so none outlives the program, even after `kill -9`.
"""

import os
import pickle
import subprocess
import sys
import threading
import traceback
from contextlib import suppress
from itertools import count

_NICENESS = 10
"""Screens come first: eight busy workers together weigh less than the server."""


class WorkerFailed(Exception):
    """The job raised an exception, or its process died."""


class Process:
    """Starts when first asked, and again if it has died."""

    def __init__(self) -> None:
        self._child: subprocess.Popen[bytes] | None = None
        self._is_killed = False
        self._starting = threading.Lock()

    @property
    def is_started(self) -> bool:
        return self._child is not None

    def ask(self, request: bytes) -> object:
        """Blocks, so call it in a thread."""
        try:
            child = self._started()
            assert child.stdin and child.stdout
            child.stdin.write(request)
            child.stdin.flush()
            succeeded, result = pickle.load(child.stdout)
        except (OSError, EOFError, pickle.UnpicklingError) as error:
            self._end_child()
            raise WorkerFailed(repr(error)) from error
        if not succeeded:
            raise WorkerFailed(result)
        return result

    def kill(self) -> None:
        with self._starting:
            self._is_killed = True
        if self._child:
            self._child.kill()
            # A starved process is slow even to die, and the caller may be a server's loop.
            threading.Thread(target=self._child.wait).start()

    def _end_child(self) -> None:
        if self._child:
            self._child.kill()
            self._child.wait()

    def _started(self) -> subprocess.Popen[bytes]:
        with self._starting:
            if self._is_killed:
                raise WorkerFailed("stopped")
            if self._child is None or self._child.poll() is not None:
                self._child = subprocess.Popen(
                    [sys.executable, "-P", "-m", __name__],
                    stdin=subprocess.PIPE,
                    stdout=subprocess.PIPE,
                    stderr=subprocess.DEVNULL,
                    # Out of reach of Ctrl+C. A session of its own would make Linux ignore its niceness.
                    process_group=0 if os.name == "posix" else None,
                    env={**os.environ, "OPENBLAS_NUM_THREADS": "1"},
                )
            return self._child


def _serve() -> None:
    with suppress(EOFError, BrokenPipeError):
        for number in count():
            job, arguments = pickle.load(sys.stdin.buffer)
            if number == 0 and hasattr(os, "nice"):
                os.nice(_NICENESS)  # Only now that the job is imported, so that long jobs hold up no start.
            try:
                answer = (True, job(*arguments))
            except Exception:
                answer = (False, traceback.format_exc())
            sys.stdout.buffer.write(pickle.dumps(answer))
            sys.stdout.buffer.flush()


if __name__ == "__main__":
    _serve()
