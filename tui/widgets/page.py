"""What all screens share: a headline, a body, the keys that work now, help, and a too-small window."""

from collections.abc import Coroutine
from typing import Any, cast

from textual import events
from textual.app import ComposeResult
from textual.message import Message
from textual.screen import Screen

from kostlivec.tui.locale import Translator
from kostlivec.tui.store.settings import Settings
from kostlivec.tui.widgets.app import HelpTopic, KostlivecApp
from kostlivec.tui.widgets.keys import Key, key_bar, key_name
from kostlivec.tui.widgets.lines import (
    Action,
    Line,
    Piece,
    Span,
    fit,
    inked,
    padded,
    plain,
    row,
    spread,
    wrap,
)
from kostlivec.tui.widgets.palette import palette
from kostlivec.tui.widgets.panel import Panel

LEAST_WIDTH, LEAST_HEIGHT = 80, 24


class _Nudge(Message, bubble=False):
    def can_replace(self, message: Message) -> bool:
        return isinstance(message, _Nudge)


class Page(Screen[None], inherit_bindings=False):
    """A subclass keeps its own state and gives `headline`, `draw` and `keys`; it is redrawn after each key.

    Keys can arrive before a page is mounted, so `__init__` makes all that they need.
    """

    DEFAULT_CSS = "Page { overflow: hidden; }"
    game: str | None = None
    """The game whose rules the help opens at."""
    takes_pasted_files = False
    """Whether a run of text counts as a paste, from a terminal that does not mark them."""

    def __init__(self) -> None:
        super().__init__()
        self._panel = Panel(self._click)
        self._notice = ""
        self._is_nudged = False

    def headline(self) -> tuple[Piece, Piece]:
        """Its left and right ends."""
        return "Kostlivec", ""

    def draw(self, width: int, height: int) -> list[Line]:
        """The body: at least 80 by 22."""
        raise NotImplementedError

    def keys(self) -> list[Key]:
        """Those for the footer first. Esc and `?` are added, unless they are here."""
        return []

    def typed(self, character: str) -> bool:
        """Takes a character as text, before it can act as a key."""
        return False

    def pasted(self, text: str) -> None:
        for character in text[:1000]:
            if character.isprintable():
                self.typed(character)

    def before_key(self) -> None:
        """Also before a click."""

    def catch_up(self) -> None:
        """Called after `nudge`, in this page's own app, before the redraw."""

    @property
    def home(self) -> KostlivecApp:
        return cast(KostlivecApp, self.app)

    @property
    def tr(self) -> Translator:
        return self.home.tr

    @property
    def settings(self) -> Settings:
        return self.home.settings

    @property
    def text(self) -> str:
        """All that was last painted."""
        return "\n".join(plain(line).rstrip() for line in self._panel.lines)

    def open(self, page: Screen[Any]) -> None:
        self.app.push_screen(page)

    def leave(self) -> None:
        if self.app.screen is not self:
            return
        if len(self.app.screen_stack) > 1:
            self.app.pop_screen()
        else:
            self.app.exit()

    def give_way_to(self, page: Screen[Any]) -> None:
        self.leave()
        self.open(page)

    def say(self, notice: str) -> None:
        """Shows a line or two above the footer, until the next key."""
        self._notice = notice

    def nudge(self) -> None:
        """Asks for `catch_up` and a redraw. The only method that another guest's task may call."""
        self._is_nudged = True
        self.post_message(_Nudge())

    def spawn(self, work: Coroutine[Any, Any, object]) -> None:
        """Runs work in the background for as long as the page lives, and redraws after it."""

        async def work_and_redraw() -> None:
            await work
            self.redraw()

        self.run_worker(work_and_redraw())

    def all_keys(self) -> list[Key]:
        keys = self.keys()
        taken = {name for key in keys for name in key.names.split()}
        usual = [Key("escape", self.tr("back"), self.leave), Key("? f1", self.tr("help"), self._help)]
        return keys + [key for key in usual if taken.isdisjoint(key.names.split())]

    def press(self, name: str, character: str | None = None) -> None:
        def act() -> None:
            if character and self.typed(character):
                return
            if key := next((key for key in self.all_keys() if name in key.names.split()), None):
                key.action()

        self._click(act)

    def paste(self, text: str) -> None:
        self._click(lambda: self.pasted(text))

    def _click(self, action: Action) -> None:
        if self.app.screen is not self or self._too_small():
            return
        self._notice = ""
        self.before_key()
        action()
        # A move nudges its own page. Heeding that here saves drawing the same frame twice.
        if self._is_nudged and self.app.screen is self:
            self.on__nudge()
        else:
            self.redraw()

    def _help(self) -> None:
        keys = [(key.written, key.label) for key in self.all_keys() if key.label]
        self.open(self.home.help_screen(HelpTopic(self.game, keys)))

    def may_quit(self) -> bool:
        return True

    def before_input(self, event: events.Event) -> bool:
        if isinstance(event, events.Key):
            self.press(key_name(event.key, event.character), event.character if event.is_printable else None)
        elif isinstance(event, events.Paste):
            self.paste(event.text)
        return isinstance(event, events.MouseDown)

    def _too_small(self) -> bool:
        width, height = self.app.size
        return width < LEAST_WIDTH or height < LEAST_HEIGHT

    def redraw(self) -> None:
        app = self.home
        if not app.screen_stack or app.screen is not self:
            return
        width, height = app.size
        lines = self._size_complaint(width, height) if self._too_small() else self._whole(width, height)
        styles = palette(app.settings.theme, app.terminal.colours if app.settings.colour else 0)
        self._panel.paint(padded(lines, height), width, styles, app.terminal.only_ascii or app.settings.ascii)

    def _whole(self, width: int, height: int) -> list[Line]:
        body = padded(self.draw(width, height - 2), height - 2)
        if self._notice:
            notice = [inked(fit(row(" ", line), width), "face") for line in wrap(self._notice, width - 2)[:6]]
            body[-len(notice) :] = notice
        left, right = self.headline()
        top = spread(row(" ", Span(left, "title") if isinstance(left, str) else left), _dim(right), width - 1)
        return [top, *body, key_bar(self.all_keys(), width)]

    def _size_complaint(self, width: int, height: int) -> list[Line]:
        text = self.tr(
            "The window is too small: {width}x{height}. Make it {least} or larger. Ctrl+C quits.",
            width=width,
            height=height,
            least=f"{LEAST_WIDTH}x{LEAST_HEIGHT}",
        )
        return wrap(text, max(2, width))

    def compose(self) -> ComposeResult:
        yield self._panel

    def on_screen_resume(self) -> None:
        self.catch_up()
        self.redraw()

    def on_resize(self) -> None:
        self.redraw()

    def on__nudge(self) -> None:
        if self._is_nudged:
            self._is_nudged = False
            self.catch_up()
            self.redraw()


def _dim(piece: Piece) -> Line:
    return ([Span(piece, "dim")] if piece else []) if isinstance(piece, str) else row(piece)
