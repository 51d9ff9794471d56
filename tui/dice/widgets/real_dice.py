"""Typing what real dice showed: every face, or only a turn's total or an attack's hits."""

from collections.abc import Sequence

from msgspec.structs import replace
from textual.content import Content

from kostlivec.rules.dice.moves import DICE, FACES, Hits, Roll, Total
from kostlivec.rules.dice.prompts import LivesPreview
from kostlivec.rules.game import Move
from kostlivec.tui.dice import wording as words
from kostlivec.tui.dice.scene import Scene, all_six, dice_of, set_aside
from kostlivec.tui.dice.widgets.answers import Answer, fatal
from kostlivec.tui.locale import Translator
from kostlivec.tui.widgets.content import text
from kostlivec.tui.wording.common import signed


def _number_of(move: Move | None) -> int:
    assert isinstance(move, Total | Hits)
    return move.total if isinstance(move, Total) else move.hits


class RealDiceAnswer(Answer):
    """As many digits as there are dice to roll are faces. Anything else is a total, or a number of hits.

    Nothing is offered until something is typed, so that one Enter too many records nothing.
    """

    def begin(self, start: Move | None) -> None:
        self._aside = set_aside(self.turn)
        self._count = DICE - len(self._aside)
        self._numbers = sorted(set(map(_number_of, self.previews)))
        self._typed = ""
        self._is_counted = False
        """Whether the digits came from the up and down arrows, and so are no faces."""

    def _readings(self) -> list[Move]:
        """What the digits can mean, the likeliest first."""
        digits = tuple(map(int, self._typed))
        are_faces = len(digits) == self._count and set(digits) <= set(FACES) and not self._is_counted
        moves = [move for move in self.previews if 0 < len(digits) <= 2 and _number_of(move) == int(self._typed)]
        moves.sort(key=lambda move: -self._preview(move).change)
        return [Roll(digits), *moves] if are_faces else moves

    def _preview(self, move: Move) -> LivesPreview:
        preview = self.previews[move]
        assert isinstance(preview, LivesPreview)
        return preview

    @property
    def move(self) -> Move | None:
        readings = self._readings()
        return readings[self.button] if readings else None

    def keys(self, tr: Translator) -> dict[str, str]:
        return {
            "confirm": tr("done") if self.move else "",
            "type_number": tr("type"),
            "erase": tr("erase") if self._typed else "",
            "step": tr("change") if len(self._readings()) > 1 else "",
            "raise_by": "",
        }

    def shown_in(self, scene: Scene) -> Scene:
        move = self.move
        if isinstance(move, Hits):
            return replace(scene, dice=all_six(dice_of([scene.number] * min(DICE, move.hits), "hit")))
        if isinstance(move, Total):
            return replace(scene, call=move.call, typed_total=move.total)
        faces = [int(digit) if int(digit) in FACES else 0 for digit in self._typed[: self._count]]
        return replace(scene, dice=all_six(self._aside + dice_of(faces)))

    def caption(self, tr: Translator) -> Content:
        move = self.move
        if isinstance(move, Total) and not self._preview(move).lives:
            return fatal(tr, self.sight, words.sum_text(tr, move.total, self._preview(move).change))
        span = {"least": self._numbers[0], "most": self._numbers[-1]}
        faces = tr.plural("the face of {n} die", "the faces of {n} dice", self._count)
        if self.turn.phase == "attack":
            return text(tr("Type all the hits ({least}-{most}), or {faces}.", faces=faces, **span))
        return text(tr("Type the turn's total ({least}-{most}), or {faces}.", faces=faces, **span))

    def buttons(self, tr: Translator) -> Sequence[str]:
        return [self._label(tr, move) for move in self._readings()] or [f"{self._typed:_<{DICE}}"]

    def _label(self, tr: Translator, move: Move) -> str:
        if isinstance(move, Roll):
            return tr("Faces {faces}", faces=words.faces_text(move.faces))
        what = f"{move.total} {words.call_word(tr, move.call)}" if isinstance(move, Total) else None
        return f"{what or words.hits_text(tr, _number_of(move))}: ♥{signed(self._preview(move).change)}"

    def step(self, by: int) -> None:
        self.button = (self.button + by) % max(1, len(self._readings()))

    def raise_by(self, by: int) -> None:
        is_number = self._typed and int(self._typed) in self._numbers
        number = int(self._typed) + by if is_number else _number_of(self.prompt.default) + by
        self._set(str(max(self._numbers[0], min(self._numbers[-1], number))), is_counted=True)

    def type_digit(self, digit: int) -> None:
        self._set(f"{'' if self._is_counted else self._typed}{digit}"[:DICE])

    def erase(self) -> None:
        self._set(self._typed[:-1])

    def confirm(self, tr: Translator) -> None:
        if self.move:
            self.host.play(self.move)
        elif self._typed:
            self.host.say(tr("The dice cannot show {typed} now. Type it again.", typed=self._typed))
            self._set("")
        else:
            self.host.say(tr("Nothing is recorded. First type what the dice showed."))

    def _set(self, typed: str, is_counted: bool = False) -> None:
        self._typed, self._is_counted, self.button = typed, is_counted, 0
