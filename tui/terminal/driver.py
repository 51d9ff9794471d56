"""What both drivers share. They run in the event loop, with no thread and no polling."""

from textual import events
from textual.driver import Driver
from textual.geometry import Size
from textual.message import Message

USUAL_SIZE = (80, 24)

# Another screen, no cursor, no wrapping, marked pastes, and clicks but not the mouse's every move.
ENTER = "\x1b[?1049h\x1b[?25l\x1b[?7l\x1b[?2004h\x1b[?1000h\x1b[?1006h"
LEAVE = "\x1b[?1006l\x1b[?1000l\x1b[?2004l\x1b[?7h\x1b[0m\x1b[?1049l\x1b[?25h"
MOUSE_ON, MOUSE_OFF = "\x1b[?1000h", "\x1b[?1000l"
_CLEAR = "\x1b[0m\x1b[2J"


class StreamDriver(Driver):
    def deliver(self, message: Message) -> None:
        if isinstance(message, events.Key) and message.key == "ctrl+l":
            self.write(ENTER + _CLEAR)
            self.repaint()
        else:
            self._app.post_message(message.set_sender(self._app))

    def repaint(self) -> None:
        self._app.call_later(self._app.refresh, layout=True)

    def resize(self, width: int, height: int) -> None:
        self._size = (width, height) if width and height else USUAL_SIZE
        size = Size(*self._size)
        self.deliver(events.Resize(size, size))

    def open_url(self, url: str, new_tab: bool = True) -> None:
        """No screen has a link, and a guest's must never open on the host."""
