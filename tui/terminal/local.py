"""The driver for this program's own terminal, on POSIX."""

import os
import select
import signal
import termios
import tty
from contextlib import suppress
from typing import Any

from textual import events
from textual.message import Message

from kostlivec.tui.terminal.driver import ENTER, LEAVE, USUAL_SIZE, StreamDriver
from kostlivec.tui.terminal.reader import Reader

_INPUT, _OUTPUT = 0, 1
_ENDING_SIGNALS = (signal.SIGTERM, signal.SIGHUP, signal.SIGINT, signal.SIGQUIT)


class LocalDriver(StreamDriver):
    _modes_before: list[Any] | None = None

    @property
    def can_suspend(self) -> bool:
        return True

    def deliver(self, message: Message) -> None:
        if isinstance(message, events.Key) and message.key == "ctrl+z" and not self._is_typing():
            self._loop.call_soon(self._suspend)
        else:
            super().deliver(message)

    def _is_typing(self) -> bool:
        """In a text field, Ctrl+Z is undo."""
        focused = self._app.focused if self._app.screen_stack else None
        return focused is not None and focused.check_consume_key("z", "z")

    def _suspend(self) -> None:
        """Stops the whole job, as the terminal would: the workers too, and a wrapper that the shell waits for."""
        self.stop_application_mode()
        os.killpg(os.getpgrp(), signal.SIGTSTP)
        self.start_application_mode()
        self.repaint()

    def write(self, data: str) -> None:
        content = data.encode(errors="replace")
        while content:
            try:
                content = content[os.write(_OUTPUT, content) :]
            except BlockingIOError:
                select.select([], [_OUTPUT], [])
            except OSError:
                self._app.exit()
                return

    def start_application_mode(self) -> None:
        for number in _ENDING_SIGNALS:
            self._loop.add_signal_handler(number, self._app.exit)
        self._loop.add_signal_handler(signal.SIGWINCH, self._measure)
        self._loop.add_signal_handler(signal.SIGTSTP, self._suspend)
        with suppress(termios.error):
            self._modes_before = termios.tcgetattr(_INPUT)
            tty.setraw(_INPUT, termios.TCSANOW)
            modes = termios.tcgetattr(_INPUT)
            modes[tty.OFLAG] = self._modes_before[tty.OFLAG]
            termios.tcsetattr(_INPUT, termios.TCSANOW, modes)
        self._reader = Reader(self.deliver)
        self._loop.add_reader(_INPUT, self._read)
        self.write(ENTER)
        self._measure()

    def _measure(self) -> None:
        try:
            self.resize(*os.get_terminal_size(_OUTPUT))
        except OSError:
            self.resize(*USUAL_SIZE)

    def _read(self) -> None:
        try:
            data = os.read(_INPUT, 65536)
        except BlockingIOError:
            return
        except OSError:
            data = b""
        if data:
            self._reader.feed(data)
        else:  # The line has dropped.
            self.disable_input()
            self._app.exit()

    def disable_input(self) -> None:
        self._loop.remove_reader(_INPUT)
        self._reader.close()

    def stop_application_mode(self) -> None:
        self.disable_input()
        self._loop.remove_signal_handler(signal.SIGTSTP)
        # While an editor has the terminal, its Ctrl+C is not ours.
        self._loop.add_signal_handler(signal.SIGINT, lambda: None)
        self.write(LEAVE)
        if self._modes_before:
            with suppress(termios.error):
                termios.tcsetattr(_INPUT, termios.TCSAFLUSH, self._modes_before)
