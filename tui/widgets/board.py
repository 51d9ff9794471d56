"""What a game's board and the screen around it expect of each other."""

from abc import ABC, abstractmethod
from collections.abc import Coroutine
from typing import Any, Protocol

from kostlivec.rules.game import Event, Move
from kostlivec.tui.locale import Translator
from kostlivec.tui.play.table import Sight, Table
from kostlivec.tui.store.settings import Settings
from kostlivec.tui.widgets.keys import Key
from kostlivec.tui.widgets.lines import Line


class Host(Protocol):
    """The screen. It redraws by itself after a key, a click or a move."""

    @property
    def tr(self) -> Translator: ...
    @property
    def settings(self) -> Settings: ...
    @property
    def table(self) -> Table | None:
        """None in a replay."""

    def play(self, move: Move) -> None:
        """Answers the prompt. A refusal is shown to the player."""

    def say(self, notice: str) -> None:
        """Shows a line until the next key."""

    def redraw(self) -> None: ...

    def spawn(self, work: Coroutine[Any, Any, object]) -> None:
        """Runs work in the background for as long as the screen lives, and redraws after it."""


class Board(ABC):
    """Draws one game's sights, and turns keys into the moves of the prompt. Works out no rule."""

    log_rows = 3
    """How many of the log's last lines stand below it at 80x24."""

    def __init__(self, host: Host, sight: Sight) -> None:
        self.host = host
        self.sight = sight

    @property
    def tr(self) -> Translator:
        return self.host.tr

    def show(self, sight: Sight) -> None:
        """Called with the first sight too. `sight.prompt` is the same object while the question stands."""
        self.sight = sight

    @property
    def topic(self) -> str:
        """What the player is busy with, for a tutorial to speak of."""
        return self.sight.prompt.question if self.sight.prompt else ""

    @abstractmethod
    def question(self) -> str:
        """What the player `sight.asked` is to do, to follow their name in the headline."""

    @abstractmethod
    def draw(self, width: int, height: int) -> list[Line]:
        """At least 80 by 22 less `log_rows`, and two rows fewer in a tutorial."""

    @abstractmethod
    def keys(self) -> list[Key]:
        """The screen keeps `?`, `l`, `u`, `m`, `p` and `d` for itself, and Esc unless it is given here."""

    @abstractmethod
    def event_text(self, event: Event) -> str | None:
        """A sentence for the log; None for an event that the log leaves out."""

    @abstractmethod
    def finale(self, width: int, height: int) -> list[Line]:
        """The picture on the game-over screen."""

    def before_key(self) -> None:  # noqa: B027
        """A chance to cut an animation short."""
