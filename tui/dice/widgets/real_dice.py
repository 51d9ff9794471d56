"""Typing what real dice showed: every face, or only a turn's total or an attack's hits."""

from functools import partial

from kostlivec.rules.dice.moves import DICE, FACES, Hits, Roll, Total
from kostlivec.rules.game import Move, Prompt
from kostlivec.tui.dice.widgets.questions import Question, buttons
from kostlivec.tui.dice.widgets.tray import tray
from kostlivec.tui.dice.wording import call_word, change_text, faces_text, hits_text
from kostlivec.tui.play.table import Sight
from kostlivec.tui.widgets.board import Host
from kostlivec.tui.widgets.keys import Key
from kostlivec.tui.widgets.lines import Line, Span, row


def _number_of(move: Move | None) -> int:
    assert isinstance(move, Total | Hits)
    return move.total if isinstance(move, Total) else move.hits


class RealRollQuestion(Question):
    """As many digits as there are dice to roll are faces. Anything else is a total, or a number of hits."""

    def __init__(self, host: Host, sight: Sight, prompt: Prompt) -> None:
        super().__init__(host, sight, prompt)
        turn = self.view.turn
        self._is_attack = prompt.question == "attack"
        self._aside = (turn.number,) * (turn.hits % DICE) if self._is_attack else turn.kept
        self._count = DICE - len(self._aside)
        self._numbers = sorted({_number_of(option.move) for option in prompt.options})
        self._typed = ""
        self._offered = _number_of(prompt.default)
        """Stands in while nothing is typed."""
        self._cursor = 0

    def _readings(self) -> list[Move]:
        """What the digits can mean, the likeliest first."""
        digits = tuple(map(int, self._typed))
        faces: list[Move] = [Roll(digits)] if len(digits) == self._count and set(digits) <= set(FACES) else []
        number = int(self._typed) if self._typed else self._offered
        moves = [move for move in self.previews if _number_of(move) == number and len(digits) <= 2]
        return faces + sorted(moves, key=lambda move: -self.previews[move].change)

    @property
    def move(self) -> Move | None:
        readings = self._readings()
        return readings[self._cursor % len(readings)] if readings else None

    def _set(self, typed: str) -> None:
        self._typed, self._cursor = typed[:DICE], 0

    def _type(self, digit: str) -> None:
        self._set(self._typed + digit)

    def _count_on(self, by: int) -> None:
        now = int(self._typed) if self._typed and int(self._typed) in self._numbers else self._offered
        self._offered = max(self._numbers[0], min(self._numbers[-1], now + by))
        self._set("")

    def _turn(self, by: int) -> None:
        self._cursor += by

    def _take(self, index: int) -> None:
        if readings := self._readings():
            self.host.play(readings[index % len(readings)])
        else:
            self._set("")

    def keys(self) -> list[Key]:
        tr = self.tr
        return [
            Key("enter", tr("done"), partial(self._take, self._cursor)),
            *(Key(d, tr("type") if d == "0" else "", partial(self._type, d), "0-9") for d in "0123456789"),
            Key("backspace ctrl+h", tr("erase") if self._typed else "", partial(self._set, self._typed[:-1])),
            Key("right", tr("change") if len(self._readings()) > 1 else "", partial(self._turn, 1), "←→"),
            Key("left", "", partial(self._turn, -1)),
            Key("up", "", partial(self._count_on, 1)),
            Key("down", "", partial(self._count_on, -1)),
        ]

    def tray(self) -> list[Line]:
        is_faces = isinstance(self.move, Roll) or (not self.move and len(self._typed) <= self._count)
        faces = [int(digit) if int(digit) in FACES else 0 for digit in self._typed] if is_faces else []
        return tray(self.tr, faces + [0] * (self._count - len(faces)), self._aside)

    def _label(self, move: Move) -> str:
        tr = self.tr
        if isinstance(move, Roll):
            return tr("Faces {faces}", faces=faces_text(move.faces))
        change = change_text(tr, self.previews[move].change)
        if isinstance(move, Total):
            return f"{move.total}, {call_word(tr, move.call)}: {change}"
        return f"{hits_text(tr, _number_of(move))}: {change}"

    def lines(self) -> list[Line]:
        tr, readings = self.tr, self._readings()
        span = {"least": self._numbers[0], "most": self._numbers[-1], "dice": self._count}
        if self._is_attack:
            ask = tr("All the hits ({least}-{most}), or this roll's faces ({dice}):", **span)
        else:
            ask = tr("The turn's total ({least}-{most}), or this roll's faces ({dice}):", **span)
        field = Span(self._typed, "bold") if self._typed else Span(str(self._offered), "face")
        labels = list(map(self._label, readings)) or [tr("Type on, or Enter starts again")]
        return [
            row(ask, " ", field, Span("_", "accent")),
            buttons(labels, self._cursor % len(labels), self._take),
        ]
