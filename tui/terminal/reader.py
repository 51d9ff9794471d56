"""From a terminal's bytes to keys, clicks and pastes."""

import asyncio
import codecs
import re
from collections.abc import Callable

from textual import events
from textual.message import Message

from kostlivec.tui.terminal.internals import new_parser

MOST_PASTED = 2**20
"""Characters. A longer paste is cut one past this, so that its reader can tell."""

_ESCAPE, _PASTE_START, _PASTE_END = "\x1b", "\x1b[200~", "\x1b[201~"
_ESCAPE_WAIT = 0.15
"""Seconds until a lone escape byte counts as the key. A slow link can split an arrow just after it."""
_SEQUENCE_WAIT, _PASTE_WAIT = 1.0, 2.0
_WANTED = (events.Key, events.MouseDown, events.MouseScrollDown, events.MouseScrollUp)

# ECMA-48's control sequences and single shifts, and the Linux console's function keys.
_SEQUENCE = re.compile(r"\x1b(?:\[\[[A-E]|\[[0-?]{0,32}[ -/]?[@-Z^-~]|O[0-9;]{0,4}[A-Za-z])")
_UNFINISHED = re.compile(r"\x1b(?:\[\[|\[[0-?]{0,32}[ -/]?|O[0-9;]{0,4})?\Z")


class Reader:
    """Cuts the stream into keys, and has Textual's parser name each.

    Left to itself, that parser reads Esc and a quick second key as one, and waits for a paste's end for ever.
    """

    def __init__(self, deliver: Callable[[Message], object]) -> None:
        self._deliver = deliver
        self._decode = codecs.getincrementaldecoder("utf-8")("ignore").decode
        self._held = ""
        self._last_key = ""
        self._paste: str | None = None
        self._timer: asyncio.TimerHandle | None = None

    @property
    def is_pasting(self) -> bool:
        return self._paste is not None

    def feed(self, data: bytes) -> None:
        text, self._held = self._held + self._decode(data), ""
        while text:
            text = self._read_paste(text) if self.is_pasting else self._read_keys(text)
        self.close()
        if self.is_pasting or self._held:
            wait = _PASTE_WAIT if self.is_pasting else _ESCAPE_WAIT if self._held == _ESCAPE else _SEQUENCE_WAIT
            self._timer = asyncio.get_running_loop().call_later(wait, self._after_silence)

    def close(self) -> None:
        if self._timer:
            self._timer.cancel()

    def _read_keys(self, text: str) -> str:
        """Returns what follows the start of a paste."""
        at = 0
        while at < len(text):
            if _UNFINISHED.match(text, at):
                self._held = text[at:]
                break
            key = sequence[0] if (sequence := _SEQUENCE.match(text, at)) else text[at]
            at += len(key)
            if key == _PASTE_START:
                self._paste = ""
                return text[at:]
            self._press(key)
        return ""

    def _read_paste(self, text: str) -> str:
        """Returns what follows its end."""
        assert self._paste is not None
        pasted, ended, rest = text.partition(_PASTE_END)
        if not ended and (unfinished := _UNFINISHED.search(pasted)):
            pasted, self._held = pasted[: unfinished.start()], unfinished[0]
        self._paste += pasted[: MOST_PASTED + 1 - len(self._paste)]
        if ended:
            self._end_paste()
        return rest

    def _after_silence(self) -> None:
        held, self._held = self._held, ""
        if self.is_pasting:
            self._end_paste()
        else:
            for key in held if len(held) <= 2 else "":  # More than that was never typed.
                self._press(key)

    def _end_paste(self) -> None:
        text, self._paste = self._paste or "", None
        self._deliver(events.Paste(text))

    def _press(self, key: str) -> None:
        before, self._last_key = self._last_key, key
        if before == "\r" and key in ("\n", "\0"):  # Clients send Enter as CR, LF, CR LF or CR NUL.
            return
        for message in _messages_of("\r" if key == "\n" else key):
            self._deliver(message)


def _messages_of(key: str) -> list[Message]:
    if key == _ESCAPE:
        return [events.Key("escape", key)]
    try:
        messages: list[Message] = [one for one in new_parser().feed(key) if isinstance(one, _WANTED)]
    except Exception:  # The parser raises all sorts on odd sequences.
        return []
    return messages if len(messages) == 1 else []  # It spells out a sequence that it gives up on.
