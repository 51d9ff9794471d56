"""A text area for a deck's file: it indents as YAML does, and marks the lines that have problems."""

import re
from collections.abc import Mapping
from typing import ClassVar

from rich.segment import Segment
from rich.style import Style
from rich.text import Text
from textual import events
from textual.binding import Binding, BindingType
from textual.message import Message
from textual.strip import Strip
from textual.widgets import TextArea
from textual.widgets.text_area import Edit, EditResult

_KEY = re.compile(r"(?:^\s*(?:- )?|[{,]\s*)([\w -]{1,40}):(?=\s|$)")
_COMMENT = re.compile(r"(?:^|\s)#.*")
_BYTES_A_LINE = 16
_LONGEST_COLOURED = 300


def fits(text: str, most_bytes: int) -> bool:
    """Lines count too, since each costs the screen more than its bytes."""
    return len(text) <= most_bytes and len(text.splitlines()) <= most_bytes // _BYTES_A_LINE


class DeckArea(TextArea):
    BINDINGS: ClassVar[list[BindingType]] = [Binding("tab", "indent"), Binding("ctrl+h", "delete_left")]

    class Full(Message):
        pass

    def __init__(self, most_bytes: int) -> None:
        super().__init__(soft_wrap=False, show_line_numbers=True, compact=True, highlight_cursor_line=False)
        self._most_bytes = most_bytes
        self._marks: Mapping[int, str] = {}

    def mark(self, colours: Mapping[int, str]) -> None:
        """By line, from 1."""
        if colours != self._marks:
            self._marks = colours
            self.refresh()

    def _colour(self, name: str) -> str:
        return self.app.theme_variables[name.removeprefix("$")]

    def get_line(self, line_index: int) -> Text:
        line = super().get_line(line_index)
        for key in _KEY.finditer(line.plain[:_LONGEST_COLOURED]):
            line.stylize(self._colour("$kind-accessory"), *key.span(1))
        if comment := _COMMENT.search(line.plain):
            line.stylize(self._colour("$muted"), *comment.span())
        return line

    def render_line(self, y: int) -> Strip:
        strip = super().render_line(y)
        number = self.scroll_offset.y + y + 1
        if not (colour := self._marks.get(number)) or number > self.document.line_count:
            return strip
        style = Style(color=self._colour("$background"), bgcolor=self._colour(colour), bold=True)
        gutter = Strip([Segment(f"{number}!".rjust(self.gutter_width - 1), style)])
        return Strip.join([gutter, strip.crop(self.gutter_width - 1)])

    def edit(self, edit: Edit) -> EditResult:
        if edit.text and not fits(self.text + edit.text, self._most_bytes):
            self.post_message(self.Full())
            edit = Edit("", edit.top, edit.top, edit.maintain_selection_offset)
        return super().edit(edit)

    def action_indent(self) -> None:
        self.insert("  ", maintain_selection_offset=False)

    def on_key(self, event: events.Key) -> None:
        if event.key == "enter":
            event.stop().prevent_default()
            row, column = min(self.selection)
            before = self.document[row][:column]
            indent = before[: len(before) - len(before.lstrip())] + "  " * before.rstrip().endswith((":", "|"))
            self.replace("\n" + indent, *self.selection, maintain_selection_offset=False)
