"""One person's app: their language, look, keys and stack of screens."""

import asyncio
from collections import deque
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple, Protocol, cast

from textual import events
from textual.binding import Binding
from textual.geometry import Size
from textual.screen import Screen
from textual.signal import Signal

from kostlivec.tui.locale import Translator
from kostlivec.tui.play.table import Table
from kostlivec.tui.play.workers import Workers
from kostlivec.tui.store.home import Home
from kostlivec.tui.store.settings import Settings
from kostlivec.tui.terminal.driver import MOUSE_OFF, MOUSE_ON
from kostlivec.tui.terminal.internals import LazyTaskApp, is_busy, share_parsed_styles, use_256_colours
from kostlivec.tui.widgets.theme import THEMES, Colours, TerminalFilter, terminal_filter
from kostlivec.tui.widgets.typed import meant_key

LEAST_SIZE = Size(48, 20)

_QUIT_KEYS = ("ctrl+c", "ctrl+q")
_KEY_NAMES = {"escape": "Esc", "backspace": "Bksp", "delete": "Del", "pageup": "PgUp", "pagedown": "PgDn"}
_KEY_NAMES |= {"up": "↑", "down": "↓", "left": "←", "right": "→"}
_A_DAY = 24 * 60 * 60


class Terminal:
    """What is known of a person's terminal and command line. Their settings come on top of it."""

    def __init__(self, language: str = "en", *, only_ascii: bool = False, colours: Colours = 256) -> None:
        self.language = language
        self.only_ascii = only_ascii
        self.colours = colours
        self.forced_language: str | None = None
        """From `--lang`, which goes before the setting until that is changed."""


class HelpTopic(NamedTuple):
    """What the help says of the screen that it was opened from."""

    game: str | None
    keys: Sequence[tuple[str, str]]
    """Each as it is written, and what it does."""
    text: str = ""


class _OwnScreen(Protocol):
    """What the app asks of each of its screens. `BaseScreen` says more."""

    def may_quit(self) -> bool: ...
    def before_input(self, event: events.Event) -> bool: ...


class KostlivecApp(LazyTaskApp, inherit_bindings=False):
    """Knows nothing of this machine's files, so it is safe for a guest. `LocalApp` adds them."""

    ENABLE_COMMAND_PALETTE = False
    ALLOW_SELECT = False
    TITLE = "Kostlivec"

    def __init__(
        self,
        first_screens: Callable[[Any], Sequence[Screen[Any]]],
        settings: Settings,
        terminal: Terminal,
        workers_pool: Workers,
        **options: Any,
    ) -> None:
        """`first_screens` is given the app, and makes its stack of screens from the bottom up."""
        super().__init__(**options)
        self.settings = settings
        self.terminal = terminal
        self.workers_pool = workers_pool
        self.tr = self._translator()
        self.settings_signal = Signal[None](self, "settings-changed")
        self.no_color = False  # That is the server's variable, not the guest's.
        self.animation_level = "none"
        self._first_screens = first_screens
        self._upper_screens: Sequence[Screen[Any]] = ()
        self._inputs = deque[events.Event]()
        self._input_task: asyncio.Task[None] | None = None
        self._has_notice = self._is_asked_to_quit = self._is_mouse_released = False
        for theme in THEMES.values():
            self.register_theme(theme)
        self.set_reactive(KostlivecApp.theme, settings.theme)
        use_256_colours(self)
        share_parsed_styles(self)

    @property
    def home(self) -> Home:
        """Where this player's records and games are kept: on this machine, or on the server."""
        raise NotImplementedError

    def help_screen(self, topic: HelpTopic) -> Screen[None]:
        """The help knows all the games, so it comes from a layer above."""
        raise NotImplementedError

    def practise(self, table: Table) -> None:
        """Opens a game that is only for trying something. Games are played in a layer above."""
        raise NotImplementedError

    def get_default_screen(self) -> Screen[Any]:
        root, *self._upper_screens = self._first_screens(self)
        return root

    def on_mount(self) -> None:
        for screen in self._upper_screens:
            self.push_screen(screen)
        self._upper_screens = ()

    def on_unmount(self) -> None:
        self._inputs.clear()
        if self._input_task:
            self._input_task.cancel()

    @property
    def look(self) -> TerminalFilter:
        settings, terminal = self.settings, self.terminal
        colours = terminal.colours if settings.colour else 0
        return terminal_filter(settings.theme, colours, terminal.only_ascii or settings.ascii)

    def get_line_filters(self) -> Sequence[TerminalFilter]:
        return [self.look]

    def settings_changed(self) -> None:
        self.tr = self._translator()
        self.theme = self.settings.theme
        self.settings_signal.publish(None)

    def _translator(self) -> Translator:
        chosen = self.terminal.forced_language or self.settings.language
        return Translator(self.terminal.language if chosen == "auto" else chosen)

    @property
    def is_too_small(self) -> bool:
        return self.size.width < LEAST_SIZE.width or self.size.height < LEAST_SIZE.height

    def notify(self, message: str, **options: Any) -> None:
        options["markup"] = False
        super().notify(message, **options)

    def say(self, notice: str, seconds: float = _A_DAY) -> None:
        """Shows a notice above the footer, until the next key or for so many seconds."""
        self._clear_notice()
        self._has_notice = True
        self.notify(notice, timeout=seconds)

    def _clear_notice(self) -> None:
        if self._has_notice:
            self._has_notice = False
            self.call_later(self.clear_notifications)  # In turn, since a notice may still be on its way.

    def release_mouse(self, released: bool) -> None:
        """While it is released, the terminal lets its user select text."""
        if released != self._is_mouse_released and self._driver:
            self._is_mouse_released = released
            self._driver.write(MOUSE_OFF if released else MOUSE_ON)

    def get_key_display(self, binding: Binding) -> str:
        if binding.key_display:
            return binding.key_display
        modifiers, key = binding.parse_key()
        name = _KEY_NAMES.get(key) or super().get_key_display(Binding(key, "")).replace("⏎", "enter")
        if key == "space":
            name = self.tr("Space")
        parts = (*modifiers, name)
        return "+".join(each[0].upper() + each[1:] if modifiers or len(each) > 1 else each for each in parts)

    async def run_action(self, *arguments: Any, **options: Any) -> bool:
        """The footer follows every action."""
        was_handled = await super().run_action(*arguments, **options)
        if was_handled and self.screen_stack:
            self.screen.refresh_bindings()
        return was_handled

    @property
    def is_settled(self) -> bool:
        """Whether all keys so far have done all that they do."""
        return not self._input_task and not is_busy(self)

    async def on_event(self, event: events.Event) -> None:
        if event.is_forwarded or not isinstance(event, events.InputEvent | events.Paste):
            await super().on_event(event)
        elif _is_quit(event) and any(map(_is_quit, self._inputs)):
            self.exit()
        elif not isinstance(event, events.MouseMove | events.MouseUp):
            self._inputs.append(event)
            self._input_task = self._input_task or asyncio.create_task(self._pass_inputs_on())

    async def _pass_inputs_on(self) -> None:
        """One at a time, so that each key of a burst meets the screen and the focus that the last one left."""
        while self._inputs:
            for attempt in range(600):  # A handler that hangs must not take the keyboard with it.
                if not is_busy(self):
                    break
                await asyncio.sleep(0 if attempt < 100 else 0.002)
            self.call_later(self._take_input, self._inputs.popleft())
        self._input_task = None

    async def _take_input(self, event: events.Event) -> None:
        screen = cast(_OwnScreen, self.screen)
        was_asked, self._is_asked_to_quit = self._is_asked_to_quit, _is_quit(event)
        if self._is_asked_to_quit:
            if was_asked or screen.may_quit():
                self.exit()
            return
        if self.is_too_small or (isinstance(event, events.MouseDown) and event.button != 1):
            return
        self._clear_notice()
        if isinstance(event, events.MouseScrollDown | events.MouseScrollUp):
            event = events.Key("down" if isinstance(event, events.MouseScrollDown) else "up", None)
        if not screen.before_input(event):
            return
        await super().on_event(self._as_meant(event) if isinstance(event, events.Key) else event)
        if isinstance(event, events.MouseDown):  # A press is a click at once: nothing is dragged.
            await super().on_event(events.MouseUp.from_event(self.screen, event))

    def _as_meant(self, key: events.Key) -> events.Key:
        """Text, and a key that is bound as it was typed, stay as they are."""
        if not key.character or not key.is_printable or (meant := meant_key(key.character)) == key.character:
            return key
        is_text = self.focused and self.focused.check_consume_key(key.key, key.character)
        return key if is_text or key.key in self.screen.active_bindings else events.Key(meant, meant)


def _is_quit(event: events.Event) -> bool:
    return isinstance(event, events.Key) and event.key in _QUIT_KEYS
