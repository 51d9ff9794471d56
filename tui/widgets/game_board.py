"""What a game's board and the screen around it expect of each other."""

from collections import deque
from collections.abc import Callable, Generator, Iterator, Sequence
from typing import Any, ClassVar, Generic, Protocol, TypeVar

from textual import events, getters
from textual.binding import Binding
from textual.content import Content
from textual.message import Message
from textual.screen import Screen
from textual.timer import Timer
from textual.widget import Widget

from kostlivec.rules.game import Event, Move
from kostlivec.tui.locale import Translator
from kostlivec.tui.play.table import Sight, Table
from kostlivec.tui.store.settings import Settings
from kostlivec.tui.widgets.app import KostlivecApp
from kostlivec.tui.widgets.content import Piece, player_style, shorten, text
from kostlivec.tui.widgets.menu import Item
from kostlivec.tui.widgets.screen import WIDTHS, Breakpoints, redraw_all, size_classes

_HEIGHTS: Breakpoints = [(0, "-short"), (23, "-medium"), (34, "-tall")]
_MOST_STAGED_EVENTS = 60

SightT = TypeVar("SightT", bound=Sight[Any, Any, Any])


class BoardHost(Protocol):
    """The screen that plays, watches or replays."""

    @property
    def table(self) -> Table | None:
        """None in a replay."""

    @property
    def hints_allowed(self) -> bool: ...

    @property
    def suggests(self) -> bool:
        """Whether the cursor should rest on the advised move, and not on a neutral one."""

    @property
    def teaches(self) -> bool:
        """Whether this is the tutorial."""

    @property
    def score(self) -> tuple[int, ...] | None:
        """Each seat's wins against just these players."""

    @property
    def remarks(self) -> Sequence[tuple[int, Content]]:
        """What was said at the table, oldest first, each with the length that the log then had."""

    def play(self, move: Move) -> None:
        """Answers the prompt, and gives the board the next sight before it returns. A refusal is said."""

    def say(self, notice: str) -> None: ...

    def open(self, screen: Screen[Any]) -> None: ...


class GameBoard(Widget, Generic[SightT], can_focus=True):
    """Draws one game's sights, and turns keys into the moves of the prompt. Works out no rule."""

    DEFAULT_CSS = "GameBoard { width: 1fr; height: 1fr; }"
    READING_BINDINGS: ClassVar[Sequence[Binding]] = ()
    """Keys that only show more of the game. They also work at the curtain and when the game is over."""
    DRAWS_LESSON: ClassVar[bool] = False
    """Whether the board finds room for `lesson` itself. Otherwise the tutorial shows it above the board."""

    app = getters.app(KostlivecApp)

    class Rested(Message):
        """The staging has ended, and the newest sight is shown."""

    def __init__(self, host: BoardHost, sight: SightT) -> None:
        super().__init__()
        self.host = host
        self.sight = sight
        """The one that is shown, which during staging is not yet the newest."""
        self._waiting = deque[SightT]()
        self._scene: Iterator[float] | None = None
        self._scene_timer: Timer | None = None
        self._follow_size(self.app.size.width, self.app.size.height - 1)

    def show(self) -> None:
        """Called whenever `sight` is new, the first too. `sight.prompt` is one object while the question stands."""

    def stage(self, after: SightT, events: Sequence[Event]) -> Iterator[float]:
        """Acts out what leads from `sight` to `after`: sets the widgets, yields how many seconds to hold, and so on.

        Any key ends it at once, so it cleans up in a `finally`.
        """
        yield from ()

    def log_line(self, log: Sequence[Event], index: int) -> Piece | None:
        """The log's line for `log[index]`, if it has one. A `str` takes the colour of the event's player."""
        raise NotImplementedError

    def asides(self, log: Sequence[Event], index: int) -> Sequence[Content]:
        """What the game's own characters say after `log[index]`."""
        return ()

    def finale(self, width: int, height: int) -> Sequence[Content]:
        """The picture when the game is over."""
        raise NotImplementedError

    def end_items(self) -> Sequence[Item]:
        """What this game adds to the choices when it is over."""
        return ()

    def table_items(self) -> Sequence[Item]:
        """What this game adds to the table's menu."""
        return ()

    def help_text(self) -> str:
        """How to read the board."""
        return ""

    def lesson(self) -> str:
        """What the tutorial says now."""
        return ""

    @property
    def topic(self) -> str:
        """What the player is busy with, for a tutorial to speak of."""
        return self.sight.prompt.question if self.sight.prompt else ""

    @property
    def tr(self) -> Translator:
        return self.app.tr

    @property
    def settings(self) -> Settings:
        return self.app.settings

    def name_of(self, seat: int, width: int = 20) -> Content:
        return shorten(text(self.sight.names[seat], f"bold {player_style(seat)}"), width)

    def redraw(self) -> None:
        redraw_all(self)

    @property
    def is_staging(self) -> bool:
        return self._scene is not None

    def present(self, sight: SightT, *, staged: bool = True) -> None:
        """For the screen to call with each new sight. It waits its turn behind those that are being staged."""
        self._waiting.append(sight)
        if not (staged and self.settings.animation and self.is_mounted):
            self.skip_staging()
        elif not self._scene:
            self._stage_on()

    def skip_staging(self) -> None:
        was_staging = self.is_staging
        self._end_scene()
        if self._waiting:
            newest = self._waiting.pop()
            self._waiting.clear()
            self._take(newest)
        if was_staging:
            self.post_message(self.Rested())

    def _end_scene(self) -> None:
        scene, self._scene = self._scene, None
        if self._scene_timer:
            self._scene_timer.stop()
            self._scene_timer = None
        if isinstance(scene, Generator):
            scene.close()

    def _stage_on(self) -> None:
        was_staging, self._scene_timer = self.is_staging, None
        while self._waiting:
            if not self._scene:
                events = _events_between(self.sight, self._waiting[0])
                self._scene = iter(self.stage(self._waiting[0], events) if events else ())
            if (seconds := next(self._scene, None)) is not None:
                # The longer the queue, the quicker the play, so that the board never falls far behind.
                hurry = max(1, len(self._waiting) / 3)
                self._scene_timer = self.set_timer(max(0.001, seconds / hurry), self._next_frame(self._scene))
                return self.redraw()
            self._scene = None
            self._take(self._waiting.popleft())
        if was_staging:
            self.post_message(self.Rested())
        return None

    def _next_frame(self, scene: Iterator[float]) -> Callable[[], None]:
        """A timer that has fired can no longer be stopped, and may find its scene gone."""
        return lambda: self._stage_on() if self._scene is scene else None

    def _take(self, sight: SightT) -> None:
        self.sight = sight
        if self.is_mounted:
            self._show_sight()

    def _show_sight(self) -> None:
        self.show()
        self.redraw()
        self.screen.refresh_bindings()

    def on_mount(self) -> None:
        self._show_sight()

    def on_unmount(self) -> None:
        self._waiting.clear()
        if self._scene_timer:
            self._scene_timer.stop()

    def on_resize(self, event: events.Resize) -> None:
        self._follow_size(*event.size)

    def _follow_size(self, width: int, height: int) -> None:
        self.update_classes(
            size_classes(width, WIDTHS) | size_classes(max(0, height), _HEIGHTS), update=self.is_mounted
        )


AnyBoard = GameBoard[Any]


def _events_between(before: SightT, after: SightT) -> Sequence[Event]:
    """None after an undo, a rematch or a long absence."""
    return (len(after.log) - len(before.log) <= _MOST_STAGED_EVENTS and after.log.since(before.log)) or ()
