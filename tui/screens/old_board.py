"""A board that is drawn as one panel, in the place of a `GameBoard`."""

from collections.abc import Sequence
from typing import Any, ClassVar

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding
from textual.content import Content

from kostlivec.rules.game import Event
from kostlivec.tui.locale import later
from kostlivec.tui.widgets.board import Board
from kostlivec.tui.widgets.canvas import Canvas
from kostlivec.tui.widgets.content import CURSOR, padded, spread, text
from kostlivec.tui.widgets.game_board import GameBoard
from kostlivec.tui.widgets.keys import key_name
from kostlivec.tui.widgets.lines import Line, text_width
from kostlivec.tui.widgets.log import log_tail

_INKS = {"": "", "dim": "$muted", "bold": "bold", "title": "bold $accent", "cursor": CURSOR}
_INKS["face"] = "$background on $foreground"

# By the board's topic. The first lesson is for the pupil's first turn, and the last for all after it.
_LESSONS = {
    "hand": (
        later(
            "Each turn, play one heavy bone and one light part. Enter takes the highlighted card; so does its number."
        ),
        later("A head lets a skeleton attack, legs let it jump, and hands hold weapons. Press p to see your creature."),
        later("That is the game: build, then attack. Tab looks at any part, h gives a hint, and ? has the rules."),
    ),
    "place": (
        later("Bones link by their free joints (○). The best place is chosen, and its result is on the right: Enter."),
        later("Try the arrows: the tree shows each place. A swap puts the old part under your deck."),
    ),
    "attack": (
        later("One attack a turn. Each column shows its sum, or why it is not allowed. Enter takes the best."),
        later("A jump needs strong legs, and counts weight. With more legs than the enemy, you can get behind."),
    ),
    "pay": (later("You are hit. Lose that many lives, or give up that many parts. The right side shows the cost."),),
    "link": (later("This bone has a free joint, so it can join your skeletons into one. One big one hits harder."),),
    "exchange": (later("You played no card, so you may put two under your deck for fresh ones."),),
}
_WAITING = later("Now the bot plays. The lines at the bottom tell what happens. Esc leaves the tutorial.")


def _content(line: Line) -> Content:
    return Content.assemble(*(text(span.text, _INKS.get(span.ink, f"${span.ink}")) for span in line))


class OldBoard(GameBoard[Any]):
    BINDINGS: ClassVar = [Binding("enter", "take", later("select"))]

    def __init__(self, host: Any, sight: Any, old: Board) -> None:
        super().__init__(host, sight)
        self.old, self._owner = old, host
        self._body: list[Line] = []
        old.show(sight)

    def compose(self) -> ComposeResult:
        yield Canvas(self._draw)

    def show(self) -> None:
        self.old.show(self.sight)

    def _draw(self, width: int, height: int) -> Sequence[Content]:
        sight, rows = self.sight, self.old.log_rows + max(0, height - 23) // 5
        self._body = self.old.draw(max(80, width), max(17, height - 1 - rows))
        asked = "" if sight.asked is None else f" {sight.names[sight.asked]}: {self.old.question()}"
        top = spread(text(asked, "bold"), self.tr("round {round}", round=max(1, sight.view.round)), width - 1)
        return [top, *padded(list(map(_content, self._body)), height - 1 - rows), *log_tail(self, width, rows)]

    def on_key(self, event: events.Key) -> None:
        self.old.before_key()
        name = key_name(event.key, event.character)
        keys = self.old.keys() if self.host.table else []
        if key := next((key for key in keys if name in key.names.split()), None):
            event.stop()
            key.action()
        self.redraw()

    def on_click(self, event: events.Click) -> None:
        x = event.x
        for span in self._body[event.y - 1] if 0 < event.y <= len(self._body) else ():
            if (x := x - text_width(span.text)) < 0:
                if span.click:
                    span.click()
                break
        self.redraw()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return bool(self.sight.prompt) if action == "take" else hasattr(self.sight.setup, "decks")

    def log_line(self, log: Sequence[Event], index: int) -> str | None:
        return self.old.event_text(log[index])

    def finale(self, width: int, height: int) -> Sequence[Content]:
        return list(map(_content, self.old.finale(width, height)))

    @property
    def topic(self) -> str:
        return self.old.topic

    def lesson(self) -> str:
        lessons = _LESSONS.get(self.topic, ()) if self.sight.prompt else (_WAITING,)
        return self.tr(lessons[min(self.sight.view.round, len(lessons)) - 1]) if lessons else ""
