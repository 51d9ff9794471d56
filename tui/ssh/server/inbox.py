"""A guest's input, let through no faster than a person types, so that a flood stalls nobody else."""

import asyncio
import re
from collections.abc import Callable

from textual import events
from textual.message import Message

from kostlivec.tui.terminal.reader import Reader

_BURST_SECONDS = 0.1
_MOST_WAITING = 4096
_PASTE_END = b"\x1b[201~"
_LONGEST_KEY = 16
# Text, as against keys: no escape, and more than Enter alone.
_TEXT = re.compile(rb"[\r\n\t]*[^\x00-\x1f\x7f][^\x00-\x08\x0b\x0c\x0e-\x1f\x7f]+")


class Inbox:
    def __init__(self, deliver: Callable[[Message], object], rate: float, wants_text: Callable[[], bool]) -> None:
        self._deliver, self._rate, self._wants_text = deliver, rate, wants_text
        self._reader = Reader(self._count_and_deliver)
        self._waiting = b""
        self._delivered = 0
        self._busy_until = 0.0
        self._timer: asyncio.TimerHandle | None = None

    def receive(self, data: bytes) -> None:
        if not self._waiting and not self._reader.is_pasting and self._wants_text() and _TEXT.fullmatch(data):
            self._deliver(events.Paste(data.decode(errors="replace")))
            return
        if len(self._waiting) < _MOST_WAITING:  # Nobody means keys that are minutes ahead of the screen.
            self._waiting += data
        if not self._timer:
            self._let_through()

    def close(self) -> None:
        self._reader.close()
        if self._timer:
            self._timer.cancel()

    def _count_and_deliver(self, message: Message) -> None:
        self._delivered += 1
        self._deliver(message)

    def _let_through(self) -> None:
        loop, self._timer = asyncio.get_running_loop(), None
        while self._waiting:
            if self._reader.is_pasting:
                end = self._waiting.find(_PASTE_END)
                self._feed(end + len(_PASTE_END) if end >= 0 else len(self._waiting))
                continue
            if (wait := self._busy_until - _BURST_SECONDS - loop.time()) > 0:
                self._timer = loop.call_later(wait, self._let_through)
                return
            self._feed_one_key()
            if not self._reader.is_pasting:
                self._busy_until = max(self._busy_until, loop.time()) + 1 / self._rate

    def _feed_one_key(self) -> None:
        before = self._delivered
        for _ in range(_LONGEST_KEY):
            if self._waiting and self._delivered == before and not self._reader.is_pasting:
                self._feed(1)

    def _feed(self, size: int) -> None:
        data, self._waiting = self._waiting[:size], self._waiting[size:]
        self._reader.feed(data)
