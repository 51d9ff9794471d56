"""Small screens that ask one thing, above the one that asks."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, ClassVar

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import VerticalGroup, VerticalScroll
from textual.content import Content
from textual.screen import ModalScreen
from textual.widgets import Input, Static

from kostlivec.tui.locale import later
from kostlivec.tui.widgets.content import Piece, text
from kostlivec.tui.widgets.footer import Footer
from kostlivec.tui.widgets.menu import About, Item, Menu
from kostlivec.tui.widgets.screen import BaseScreen
from kostlivec.tui.widgets.theme import styles_beside


def paragraphs(words: Piece) -> Content:
    """Harmless text that keeps its line breaks, for a `Static`."""
    return Content("\n").join(map(text, words.splitlines())) if isinstance(words, str) else words


class Dialog(BaseScreen, ModalScreen[Any]):
    """A framed box in the middle. A subclass fills it in `compose_body`."""

    DEFAULT_CSS = styles_beside(__file__)
    BINDINGS = BaseScreen.BINDINGS

    def __init__(self, title: Piece) -> None:
        super().__init__()
        self._heading = title
        self.set_class(self.app.look.colours == 256, "-colourful", update=False)

    def compose(self) -> ComposeResult:
        with VerticalGroup(id="dialog") as box:
            box.border_title = text(self._heading)
            yield from self.compose_body()
        yield Footer()

    def compose_body(self) -> ComposeResult:
        yield from ()


class ChoiceDialog(Dialog):
    """Closes itself, then does what was chosen. Esc chooses nothing."""

    def __init__(self, title: Piece, words: Piece, items: Sequence[Item], cursor: int = 0) -> None:
        super().__init__(title)
        self._words = words
        closing = [item._replace(action=partial(self._answer, item.action)) if item.action else item for item in items]
        self._menu = Menu(lambda: closing, cursor=cursor)
        self._is_explained = any(item.about for item in items)

    def compose_body(self) -> ComposeResult:
        if self._words:
            with VerticalScroll(id="words", can_focus=False):
                yield Static(paragraphs(self._words))
        yield self._menu
        if self._is_explained:
            yield About(self._menu)

    def _answer(self, action: Callable[[], object]) -> None:
        self.close()
        action()


class TextField(Input):
    """One line, whose old text is selected, so that typing replaces it. Until then, `?` is help as elsewhere."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "submit", later("done")),
        Binding("ctrl+h", "delete_left"),
    ]

    def __init__(self, value: str = "", *, most: int = 200, **options: Any) -> None:
        super().__init__(value, max_length=most, compact=True, **options)

    @property
    def _is_untouched(self) -> bool:
        return self.selected_text == self.value

    def check_consume_key(self, key: str, character: str | None) -> bool:
        return super().check_consume_key(key, character) and not (character == "?" and self._is_untouched)

    def on_key(self, event: events.Key) -> None:
        if event.character == "?" and self._is_untouched:
            event.prevent_default()

    def on_paste(self, event: events.Paste) -> None:
        """Takes what fits of the first line that has text, where `Input` would take nothing."""
        line = next((line for line in event.text.splitlines() if line.strip()), "")
        room = (self.max_length or len(line)) - len(self.value) + len(self.selected_text)
        self.replace("".join(filter(str.isprintable, line[:room])), *self.selection)
        event.stop().prevent_default()

    def on_input_changed(self) -> None:
        self.screen.refresh_bindings()


class TextDialog(Dialog):
    """Asks for a line of text. `accept` takes it, or returns what is wrong with it."""

    def __init__(
        self, title: Piece, value: str, accept: Callable[[str], str | None], most: int = 200, prompt: Piece = ""
    ) -> None:
        super().__init__(title)
        self._field, self._accept, self._prompt = TextField(value, most=most), accept, prompt
        self._fault = Static(id="fault")

    def compose_body(self) -> ComposeResult:
        if self._prompt:
            yield Static(paragraphs(self._prompt), id="words")
        yield self._field
        yield self._fault

    def on_input_changed(self) -> None:
        if self._fault.content:
            self._fault.update()

    def on_input_submitted(self, event: Input.Submitted) -> None:
        event.stop()
        if fault := self._accept(event.value.strip()):
            self._fault.update(paragraphs(fault))
        else:
            self.close()
