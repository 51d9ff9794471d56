"""One person's app: their language, look and stack of screens."""

from collections.abc import Callable, Mapping, Sequence
from typing import TYPE_CHECKING, Any, cast

from textual import events

from kostlivec.tui.locale import Translator
from kostlivec.tui.store.settings import Settings
from kostlivec.tui.terminal.internals import PatientApp, use_256_colours
from kostlivec.tui.widgets.keys import key_name
from kostlivec.tui.widgets.palette import Colours

if TYPE_CHECKING:
    from kostlivec.tui.play.workers import Workers
    from kostlivec.tui.widgets.page import Page


class Terminal:
    """What is known of a person's terminal and command line. Their settings come on top of it."""

    def __init__(self, language: str = "en", *, only_ascii: bool = False, colours: Colours = 256) -> None:
        self.language = language
        self.only_ascii = only_ascii
        self.colours = colours
        self.forced_language: str | None = None
        """From `--lang`, which goes before the setting until that is changed."""


def colours_of(environment: Mapping[str, str]) -> Colours:
    term = environment.get("TERM", "")
    if environment.get("NO_COLOR") or term == "dumb" or term.startswith(("vt1", "vt2")):
        return 0
    poor = term in ("linux", "ansi", "cons25", "xterm-color", "screen") or term.endswith(("-16color", "-8color"))
    return 16 if poor and not environment.get("COLORTERM") else 256


class KostlivecApp(PatientApp, inherit_bindings=False):
    """Knows nothing of this machine's files, so it is safe for a guest. `LocalApp` adds them."""

    ENABLE_COMMAND_PALETTE = False
    ALLOW_SELECT = False
    AUTO_FOCUS = None
    TITLE = "Kostlivec"

    def __init__(
        self,
        pages: "Callable[[Any], Sequence[Page]]",
        settings: Settings,
        terminal: Terminal,
        workers_pool: "Workers",
        **options: Any,
    ) -> None:
        """`pages` is given the app, and makes the first stack of screens, from the bottom up."""
        super().__init__(ansi_color=True, **options)
        use_256_colours(self)
        self.settings = settings
        self.terminal = terminal
        self.workers_pool = workers_pool
        self.tr = self._translator()
        self._make_pages = pages
        self._upper_pages: Sequence[Page] = ()

    @property
    def page(self) -> "Page":
        return cast("Page", self.screen)

    def get_default_screen(self) -> "Page":
        root, *self._upper_pages = self._make_pages(self)
        return root

    def on_mount(self) -> None:
        for page in self._upper_pages:
            self.push_screen(page)
        self._upper_pages = ()

    def settings_changed(self) -> None:
        self.tr = self._translator()

    def _translator(self) -> Translator:
        chosen = self.terminal.forced_language or self.settings.language
        return Translator(self.terminal.language if chosen == "auto" else chosen)

    async def on_event(self, event: events.Event) -> None:
        """Keys are handled at once, so that each key of a burst meets the screen that the last one left."""
        if not self.screen_stack or getattr(event, "is_forwarded", False):
            await super().on_event(event)
        elif isinstance(event, events.Key):
            if event.key in ("ctrl+c", "ctrl+q"):
                self.exit()
            else:
                self.page.press(key_name(event.key, event.character), event.character if event.is_printable else None)
        elif isinstance(event, events.MouseScrollDown | events.MouseScrollUp):
            self.page.press("down" if isinstance(event, events.MouseScrollDown) else "up")
        elif isinstance(event, events.Paste):
            self.page.paste(event.text)
        elif not isinstance(event, events.MouseMove):
            await super().on_event(event)
