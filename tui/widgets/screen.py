"""What all screens share: Esc and help, notices, their size in words, and a way to catch up with the world."""

from collections.abc import Sequence
from typing import Any, ClassVar, NamedTuple

from textual import events, getters
from textual.binding import Binding, BindingType
from textual.content import Content
from textual.dom import DOMNode
from textual.message import Message
from textual.screen import Screen

from kostlivec.tui.locale import Translator, later
from kostlivec.tui.store.settings import Settings
from kostlivec.tui.widgets.app import LEAST_SIZE, HelpTopic, KostlivecApp
from kostlivec.tui.widgets.canvas import Canvas
from kostlivec.tui.widgets.content import Piece, wrap
from kostlivec.tui.widgets.theme import styles_beside

Breakpoints = list[tuple[int, str]]

WIDTHS: Breakpoints = [(0, "-narrow"), (80, "-normal"), (120, "-wide")]
HEIGHTS: Breakpoints = [(0, "-short"), (24, "-medium"), (36, "-tall")]


class ShownKey(NamedTuple):
    name: str
    written: str
    label: str


class _Nudge(Message, bubble=False):
    pass


def size_classes(length: int, breakpoints: Breakpoints) -> dict[str, bool]:
    chosen = max(point for point in breakpoints if point[0] <= length)
    return {name: name == chosen[1] for _, name in breakpoints}


def redraw_all(root: DOMNode) -> None:
    """Each widget within that can be drawn again: a `Canvas` or a `Menu`, or one that looks after its own."""
    for node in root.children:
        if redraw := getattr(node, "redraw", None):
            redraw()
        else:
            redraw_all(node)


class BaseScreen(Screen[Any], inherit_bindings=False):
    DEFAULT_CSS = styles_beside(__file__)
    HORIZONTAL_BREAKPOINTS = WIDTHS
    VERTICAL_BREAKPOINTS = HEIGHTS
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("tab", "app.focus_next"),
        Binding("shift+tab", "app.focus_previous"),
        Binding("escape", "back", later("back")),
        Binding("question_mark,f1", "help", later("help")),
    ]
    RELEASES_MOUSE: ClassVar[bool] = False
    """For a screen with something to copy: clicks do nothing there, and a plain drag selects text."""

    app = getters.app(KostlivecApp)
    game: str | None = None
    """The game whose rules the help opens at."""
    takes_pasted_files = False
    """Whether a run of text counts as a paste, from a terminal that does not mark them."""

    def __init__(self, *, id: str | None = None, classes: str | None = None) -> None:
        super().__init__(id=id, classes=classes)
        self._is_nudged = False
        self._size_notice: Canvas | None = None
        # Textual sets these only after a first layout, which would show for a moment.
        width, height = self.app.size
        self.update_classes(size_classes(width, WIDTHS) | size_classes(height, HEIGHTS), update=False)

    def heading(self) -> tuple[Piece, Piece]:
        """The left and right ends of the `TitleBar`."""
        return "Kostlivec", ""

    def notes(self) -> Sequence[Piece]:
        """For the right end of the `Footer`, the most urgent first."""
        return ()

    def help_text(self) -> str:
        """What the help says of this screen, besides its keys."""
        return ""

    def catch_up(self) -> None:
        """Called when the screen comes to the top, and after `nudge`. A redraw follows."""

    def may_quit(self) -> bool:
        """Called at Ctrl+C. A screen with unsaved work asks and returns False; a second Ctrl+C quits anyway."""
        return True

    def before_input(self, event: events.Event) -> bool:
        """Called before each key, click and paste. False drops it."""
        return True

    @property
    def tr(self) -> Translator:
        return self.app.tr

    @property
    def settings(self) -> Settings:
        return self.app.settings

    def open(self, screen: Screen[Any]) -> None:
        self.app.push_screen(screen)

    def close(self) -> None:
        """Does nothing unless this screen is on top. Closing the last one ends the app."""
        if self.app.screen is not self:
            return
        if len(self.app.screen_stack) > 1:
            self.app.pop_screen()
        else:
            self.app.exit()

    def replace_with(self, screen: Screen[Any]) -> None:
        self.close()
        self.open(screen)

    def say(self, notice: str) -> None:
        """Shows a notice above the footer, until the next key."""
        self.app.say(notice)

    def nudge(self) -> None:
        """Asks for `catch_up`, soon and in this screen's own app. The only method that another guest may call."""
        if not self._is_nudged:
            self._is_nudged = True
            self.post_message(_Nudge())

    def redraw(self) -> None:
        redraw_all(self)

    def shown_keys(self) -> list[ShownKey]:
        """One for each action that has words and works now, with Enter first."""
        shown: dict[tuple[DOMNode, str], ShownKey] = {}
        for name, (node, binding, enabled, _) in self.active_bindings.items():
            if binding.show and enabled and (node, binding.action) not in shown:
                label = node.describe_action(binding.action) if hasattr(node, "describe_action") else None
                label = self.tr(binding.description) if label is None else label
                shown[node, binding.action] = ShownKey(name, self.app.get_key_display(binding), label)
        return sorted((key for key in shown.values() if key.label), key=lambda key: key.name != "enter")

    def action_back(self) -> None:
        self.close()

    def action_help(self) -> None:
        keys = [(key.written, key.label) for key in self.shown_keys()]
        self.open(self.app.help_screen(HelpTopic(self.game, keys, self.help_text())))

    def on_mount(self) -> None:
        self.app.settings_signal.subscribe(self, self._follow_settings)

    def on_unmount(self) -> None:
        self.app.settings_signal.unsubscribe(self)

    def _follow_settings(self, _: None) -> None:
        self.redraw()
        self.refresh()

    def on_screen_resume(self) -> None:
        if self.app.screen_stack and self.app.screen is self:
            self.app.release_mouse(self.RELEASES_MOUSE)
        self.catch_up()
        self.redraw()

    def on__nudge(self) -> None:
        self._is_nudged = False
        self.catch_up()
        self.redraw()

    def on_descendant_focus(self, event: events.DescendantFocus) -> None:
        if hasattr(event.widget, "cursor_blink"):  # It would send bytes for ever.
            event.widget.cursor_blink = False

    def on_resize(self) -> None:
        if self.app.is_too_small and not self._size_notice:
            self._size_notice = Canvas(self._size_complaint, id="too-small")
            self.mount(self._size_notice)
        elif self._size_notice and not self.app.is_too_small:
            self._size_notice.remove()
            self._size_notice = None

    def _size_complaint(self, width: int, height: int) -> list[Content]:
        complaint = self.tr(
            "The window is too small: {width}x{height}. Make it {least} or larger. Ctrl+C quits.",
            width=self.app.size.width,
            height=self.app.size.height,
            least=f"{LEAST_SIZE.width}x{LEAST_SIZE.height}",
        )
        return wrap(complaint, width)
