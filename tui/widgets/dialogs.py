"""Small screens that ask one thing."""

from collections.abc import Callable, Sequence
from functools import partial

from kostlivec.tui.widgets.choices import Choice, Choices
from kostlivec.tui.widgets.keys import Key
from kostlivec.tui.widgets.lines import Action, Line, Piece, Span, boxed, centred, padded, row, wrap
from kostlivec.tui.widgets.page import Page

_WIDTH = 64


class Question(Page):
    """Closes itself, then does what was chosen. Esc chooses nothing."""

    def __init__(self, title: str, text: str, choices: Sequence[Choice], cursor: int = 0) -> None:
        super().__init__()
        self._title, self._words = title, text
        closing = [c._replace(action=partial(self._answer, c.action)) if c.action else c for c in choices]
        self._choices = Choices(lambda: closing, cursor)
        self._explained = any(choice.about for choice in choices)

    def _answer(self, action: Action) -> None:
        self.leave()
        action()

    def headline(self) -> tuple[Piece, Piece]:
        return self._title, ""

    def keys(self) -> list[Key]:
        return self._choices.keys(self.tr)

    def draw(self, width: int, height: int) -> list[Line]:
        text = [line for paragraph in self._words.splitlines() for line in wrap(paragraph, _WIDTH - 4)][:12]
        current = self._choices.current
        about = padded([[], *wrap(Span(current.about, "dim"), _WIDTH - 4)], 3) if current and self._explained else []
        above = [*text, []] if text else []
        choices = self._choices.draw(_WIDTH - 4, height - len(above) - len(about) - 2)
        return centred(boxed([*above, *choices, *about], _WIDTH), width, height)


class TextQuestion(Page):
    """Asks for a line of text. `accept` takes it, or returns what is wrong with it.

    The old text is offered as selected: typing replaces it.
    """

    def __init__(self, title: str, text: str, accept: Callable[[str], str | None], most: int = 200) -> None:
        super().__init__()
        self._title, self._value, self._accept, self._most = title, text, accept, most
        self._selected = bool(text)
        self._fault = ""

    def headline(self) -> tuple[Piece, Piece]:
        return self._title, ""

    def typed(self, character: str) -> bool:
        if character == "?" and (self._selected or not self._value):
            return False
        self._set((("" if self._selected else self._value) + character)[: self._most])
        return True

    def _set(self, value: str) -> None:
        self._value, self._selected, self._fault = value, False, ""

    def _submit(self) -> None:
        self._fault = self._accept(self._value.strip()) or ""
        if not self._fault:
            self.leave()

    def keys(self) -> list[Key]:
        return [
            Key("enter", self.tr("done"), self._submit),
            Key("backspace ctrl+h", self.tr("erase"), lambda: self._set(self._value[:-1])),
            Key("ctrl+u", "", lambda: self._set("")),
            Key("right end", "", lambda: self._set(self._value)),
        ]

    def draw(self, width: int, height: int) -> list[Line]:
        field = row(Span(self._value, "face" if self._selected else "bold"), Span("_", "cursor"))
        lines = [*wrap(field, _WIDTH - 4), [], *padded(wrap(Span(self._fault, "bad"), _WIDTH - 4), 3)]
        return centred(boxed([[], *lines], _WIDTH, Span(self._title, "bold")), width, height)
