"""The driver for this program's own terminal, on POSIX."""

import os
import select
import signal
import termios
import tty
from contextlib import suppress
from typing import Any

from kostlivec.tui.terminal.driver import ENTER, LEAVE, USUAL_SIZE, StreamDriver
from kostlivec.tui.terminal.reader import Reader

_INPUT, _OUTPUT = 0, 1
_ENDING_SIGNALS = (signal.SIGTERM, signal.SIGHUP, signal.SIGINT, signal.SIGQUIT)


class LocalDriver(StreamDriver):
    _modes_before: list[Any] | None = None

    @property
    def can_suspend(self) -> bool:
        return True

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
        # While an editor has the terminal, its Ctrl+C is not ours.
        self._loop.add_signal_handler(signal.SIGINT, lambda: None)
        self.write(LEAVE)
        if self._modes_before:
            with suppress(termios.error):
                termios.tcsetattr(_INPUT, termios.TCSAFLUSH, self._modes_before)
