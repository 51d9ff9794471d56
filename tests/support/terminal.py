"""The real program in a real pseudo-terminal, with an emulator to read its screen."""

import fcntl
import os
import select
import struct
import subprocess
import termios
import time
from contextlib import suppress

import pyte

from support.cli import COMMAND


class Display:
    def __init__(self, size=(80, 24)):
        self.screen = pyte.Screen(*size)
        self.received = b""
        self._stream = pyte.ByteStream(self.screen)

    def feed(self, data):
        self.received += data
        self._stream.feed(data)

    @property
    def text(self):
        return "\n".join(line.rstrip() for line in self.screen.display)


class Terminal(Display):
    def __init__(self, *arguments, command=COMMAND, size=(80, 24), before=lambda: None, **environment):
        super().__init__(size)
        self.master, self.slave = os.openpty()
        self._set_size(*size)
        self.modes = termios.tcgetattr(self.slave)

        def take_terminal():
            fcntl.ioctl(0, termios.TIOCSCTTY, 0)
            before()

        self.process = subprocess.Popen(
            [*command, *map(str, arguments)],
            stdin=self.slave,
            stdout=self.slave,
            stderr=self.slave,
            env={**os.environ, "TERM": "xterm-256color", "COLORTERM": "", **environment},
            start_new_session=True,
            preexec_fn=take_terminal,
        )

    def __enter__(self):
        return self

    def __exit__(self, *exception):
        self.process.kill()
        self.process.wait()
        self.hang_up()

    def hang_up(self):
        for end in (self.master, self.slave):
            if end is not None:
                os.close(end)
        self.master = self.slave = None

    def _set_size(self, width, height):
        fcntl.ioctl(self.master, termios.TIOCSWINSZ, struct.pack("HHHH", height, width, 0, 0))

    def resize(self, width, height):
        self.screen.resize(height, width)
        self._set_size(width, height)

    def send(self, data):
        os.write(self.master, data if isinstance(data, bytes) else data.encode())

    def read(self, wait=0.05):
        """Whatever comes until it has been quiet for so long. Returns the number of bytes."""
        start = len(self.received)
        with suppress(OSError):
            while select.select([self.master], [], [], wait)[0] and (data := os.read(self.master, 65536)):
                self.feed(data)
        return len(self.received) - start

    def until(self, condition, seconds=60):
        deadline = time.monotonic() + seconds
        while not (condition in self.text if isinstance(condition, str) else condition()):
            assert time.monotonic() < deadline, f"Waited in vain for {condition!r}:\n{self.text}"
            self.read(0.02)

    def until_exit(self):
        self.until(lambda: self.process.poll() is not None)
        self.read()
        return self.process.returncode
