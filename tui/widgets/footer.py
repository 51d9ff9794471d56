"""A screen's first and last rows."""

from collections.abc import Sequence
from functools import lru_cache

from textual.content import Content

from kostlivec.tui.widgets.canvas import Canvas
from kostlivec.tui.widgets.content import clickable, shorten, spread, text
from kostlivec.tui.widgets.screen import BaseScreen, ShownKey

_ALWAYS_SHOWN = ("escape", "question_mark", "f1")
_GAP = Content("  ")


class TitleBar(Canvas):
    """Shows the screen's `heading`."""

    DEFAULT_CSS = "TitleBar { dock: top; height: 1; padding: 0 1; background: $surface; }"

    def draw(self, width: int, height: int) -> Sequence[Content]:
        assert isinstance(self.screen, BaseScreen)
        title, note = self.screen.heading()
        title, note = text(title, "bold $accent"), text(note, "$muted")
        return [spread(title, note if title.cell_length + note.cell_length < width else "", width)]


class Footer(Canvas):
    """The keys that work now, from the bindings, and the screen's `notes`: above them, if it has two rows.

    Textual's own footer mounts a widget for each key, and so lays the whole screen out again at each move.
    """

    DEFAULT_CSS = "Footer { dock: bottom; height: 1; padding: 0 1; background: $background; }"

    def on_mount(self) -> None:
        self.screen.bindings_updated_signal.subscribe(self, lambda _: self.redraw(), immediate=True)

    def on_unmount(self) -> None:
        self.screen.bindings_updated_signal.unsubscribe(self)

    def draw(self, width: int, height: int) -> Sequence[Content]:
        assert isinstance(self.screen, BaseScreen)
        keys, notes = tuple(self.screen.shown_keys()), [text(note, "$muted") for note in self.screen.notes()]
        if height > 1:
            return [spread("", _notes_within(notes, width - 1), width), _keys_within(keys, width)]
        note = _notes_within(notes, width // 3 if width < 70 else width // 2 - 8)
        return [spread(_keys_within(keys, width - (note.cell_length + 2 if note else 0)), note, width)]


def _notes_within(notes: Sequence[Content], width: int) -> Content:
    """The first is the most urgent, and is never dropped."""
    line = shorten(notes[0], width) if notes else Content()
    for note in notes[1:]:
        if line.cell_length + 3 + note.cell_length <= width:
            line = Content.assemble(line, (" · ", "$faint"), note)
    return line


@lru_cache(maxsize=256)
def _keys_within(keys: tuple[ShownKey, ...], width: int) -> Content:
    """Help, Esc and the first key have their places. The others are shown as far as they fit."""
    entries = {key: Content.assemble((key.written, "$accent"), (f" {key.label}", "$muted")) for key in keys}
    last = sorted((key for key in keys if key.name in _ALWAYS_SHOWN), key=lambda key: _ALWAYS_SHOWN.index(key.name))
    first = [key for key in keys if key not in last]
    room, shown = width + len(_GAP), set()
    for key in (*last[-1:], *first[:1], *last[:-1], *first[1:]):
        if (needed := entries[key].cell_length + len(_GAP)) <= room:
            room -= needed
            shown.add(key)
    return _GAP.join(clickable(entries[key], f"app.simulate_key({key.name!r})") for key in first + last if key in shown)
