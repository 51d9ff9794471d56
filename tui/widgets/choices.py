"""A list with a cursor, and a long text that scrolls."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from kostlivec.tui.locale import Translator
from kostlivec.tui.widgets.keys import Key, number_keys
from kostlivec.tui.widgets.lines import (
    Action,
    Line,
    Piece,
    Span,
    boxed,
    centred,
    clickable,
    fit,
    inked,
    padded,
    row,
    spread,
    window,
    with_arrows,
    wrap,
)

_BOX_WIDTH = 70


class Choice(NamedTuple):
    label: Piece
    action: Action | None = None
    """None for one that is shown but cannot be taken."""
    value: Piece = ""
    """Set against the right edge."""
    turn: Callable[[int], object] | None = None
    """Makes it a setting, which the left and right arrows turn by -1 and +1."""
    about: str = ""
    """For the screen to show while the cursor is here."""


class Choices:
    """Keeps the cursor. `source` is asked for the choices each time, so they are never stale."""

    def __init__(self, source: Callable[[], Sequence[Choice]], cursor: int = 0, *, numbered: bool = True) -> None:
        self._source = source
        self._numbered = numbered
        self.cursor = cursor

    def _choices(self) -> Sequence[Choice]:
        choices = self._source()
        self.cursor = max(0, min(self.cursor, len(choices) - 1))
        return choices

    @property
    def index(self) -> int:
        """The cursor, kept within the list."""
        self._choices()
        return self.cursor

    @property
    def current(self) -> Choice | None:
        choices = self._choices()
        return choices[self.cursor] if choices else None

    def take(self, index: int) -> None:
        self.cursor = index
        if (choice := self.current) and choice.action:
            choice.action()
        elif choice and choice.turn:
            choice.turn(1)

    def click(self, index: int) -> None:
        """A first click moves the cursor and shows what the choice is about; a second one takes it."""
        if index == self.cursor:
            self.take(index)
        self.cursor = index

    def _go(self, index: int) -> None:
        self.cursor = index

    def keys(self, tr: Translator, enter: str = "") -> list[Key]:
        count, choice = len(self._choices()), self.current
        if not choice:
            return []
        keys = []
        if choice.action or choice.turn:
            label = enter or (tr("select") if choice.action else "")
            keys.append(Key("enter space", label, partial(self.take, self.cursor)))
        if choice.turn:
            keys += [
                Key("right", tr("change"), partial(choice.turn, 1), "←→"),
                Key("left", "", partial(choice.turn, -1)),
            ]
        keys += [
            Key("down", tr("move") if count > 1 else "", partial(self._go, (self.cursor + 1) % count), "↑↓"),
            Key("up", "", partial(self._go, (self.cursor - 1) % count)),
            Key("pagedown", "", partial(self._go, self.cursor + 10)),
            Key("pageup", "", partial(self._go, self.cursor - 10)),
            Key("home", "", partial(self._go, 0)),
            Key("end", "", partial(self._go, count - 1)),
        ]
        return keys + (number_keys(count, "", self.take) if self._numbered else [])

    def draw(self, width: int, height: int) -> list[Line]:
        choices = self._choices()
        near = range(self.cursor - height, self.cursor + height)
        lines = [self._line(choice, n, width) if n in near else [] for n, choice in enumerate(choices)]
        return window(lines, self.cursor, width, height)

    def draw_boxed(self, width: int, height: int, above: Sequence[Line] = ()) -> list[Line]:
        """A whole screen's body: the list in a frame, and below it what the current choice is about."""
        inner, current = _BOX_WIDTH - 4, self.current
        about = padded(wrap(Span(current.about if current else "", "dim"), inner), 2)
        lines = [*above, *self.draw(inner, height - len(above) - 5), [], *about]
        return centred(boxed(lines, _BOX_WIDTH), width, height)

    def _line(self, choice: Choice, index: int, width: int) -> Line:
        here = index == self.cursor
        number = (f"{index + 1} " if index < 9 else "  ") if self._numbered else " "
        value = row(choice.value) if choice.value else []
        if choice.turn:
            value = row("‹ " if here else "  ", value, " ›" if here else "  ")
        line = spread(row("›" if here else " ", Span(number, "accent"), choice.label), value, width - 1)
        if here or not (choice.action or choice.turn):
            line = inked(line, "cursor" if here else "dim")
        return fit(clickable([*line, Span(" ", "cursor" if here else "")], partial(self.click, index)), width)


class Scroll:
    """Keeps the place in a long text. `top` may be set past the end, to start there."""

    def __init__(self, top: int = 0) -> None:
        self.top = top
        self._page = 1
        self._scrolls = True

    def _by(self, lines: int) -> None:
        self.top = max(0, self.top + lines)

    def keys(self, tr: Translator) -> list[Key]:
        return [
            Key("down", tr("scroll") if self._scrolls else "", partial(self._by, 1), "↑↓"),
            Key("up", "", partial(self._by, -1)),
            Key("pagedown space", tr("page") if self._scrolls else "", partial(self._by, self._page)),
            Key("pageup", "", partial(self._by, -self._page)),
            Key("home", "", partial(self._by, -self.top)),
            Key("end", "", partial(self._by, 10**9)),
        ]

    def draw(self, lines: Sequence[Line], width: int, height: int) -> list[Line]:
        """The lines should leave the last cell free for the arrows."""
        self._page, self._scrolls = max(1, height - 1), len(lines) > height
        self.top = max(0, min(self.top, len(lines) - height))
        shown = lines[self.top : self.top + height]
        return with_arrows(shown, width, above=self.top > 0, below=self.top + height < len(lines))
