"""From a terminal's bytes to keys, clicks and pastes."""

import asyncio
import codecs
from collections.abc import Callable, Iterable

from textual import events
from textual.message import Message

from kostlivec.tui.terminal.internals import new_parser

MOST_PASTED = 2**20
"""Characters. A longer paste is cut one past this, so that its reader can tell."""

_PASTE_START, _PASTE_END = "\x1b[200~", "\x1b[201~"
_ESCAPE_WAIT, _SEQUENCE_WAIT, _PASTE_WAIT = 0.05, 0.15, 2.0
_WANTED = (events.Key, events.MouseDown, events.MouseScrollDown, events.MouseScrollUp)


def _unfinished(text: str, marker: str) -> int:
    """The length of the marker's beginning, if the text ends with one."""
    return next((size for size in range(len(marker) - 1, 0, -1) if text.endswith(marker[:size])), 0)


class Reader:
    """Pastes bypass Textual's parser, which has no limit on them and waits for their end for ever."""

    def __init__(self, deliver: Callable[[Message], object]) -> None:
        self._deliver = deliver
        self._decode = codecs.getincrementaldecoder("utf-8")("ignore").decode
        self._parser = new_parser()
        self._held = ""
        self._paste: str | None = None
        self._timer: asyncio.TimerHandle | None = None

    @property
    def is_pasting(self) -> bool:
        return self._paste is not None

    def feed(self, data: bytes) -> None:
        text, self._held = self._held + self._decode(data), ""
        while text:
            marker = _PASTE_START if self._paste is None else _PASTE_END
            before, found, text = text.partition(marker)
            if not found and (size := _unfinished(before, marker)):
                before, self._held = before[:-size], before[-size:]
            if self._paste is not None:
                self._paste += before[: MOST_PASTED + 1 - len(self._paste)]
                if found:
                    self._end_paste()
            else:
                if before:
                    self._pass_on(self._parser.feed(before))
                if found:
                    self._paste, self._parser = "", new_parser()
        self.close()
        wait = _PASTE_WAIT if self.is_pasting else _ESCAPE_WAIT if self._held == "\x1b" else _SEQUENCE_WAIT
        self._timer = asyncio.get_running_loop().call_later(wait, self._after_silence)

    def close(self) -> None:
        if self._timer:
            self._timer.cancel()

    def _after_silence(self) -> None:
        held, self._held = self._held, ""
        if self.is_pasting:
            self._end_paste()
        elif held == "\x1b":
            self._pass_on(self._parser.tick())
            self._deliver(events.Key("escape", held))
        else:
            self._pass_on(self._parser.tick())

    def _end_paste(self) -> None:
        text, self._paste = self._paste or "", None
        self._deliver(events.Paste(text))

    def _pass_on(self, messages: Iterable[Message]) -> None:
        try:
            for message in messages:
                if isinstance(message, _WANTED):
                    self._deliver(message)
        except Exception:  # The parser raises all sorts on odd sequences, and is dead afterwards.
            self._parser = new_parser()
