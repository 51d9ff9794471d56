"""The end of a game: who won, the running score, and a rematch."""

from typing import TYPE_CHECKING

from kostlivec.tui.widgets.choices import Choices
from kostlivec.tui.widgets.keys import Key
from kostlivec.tui.widgets.lines import Line, Span, centred, fit, padded, shorten
from kostlivec.tui.wording.common import outcome_text

if TYPE_CHECKING:
    from kostlivec.tui.screens.play import PlayScreen


class GameOver:
    """Takes the board's place on the play screen, so that a rematch or an undo simply brings that back."""

    def __init__(self, screen: "PlayScreen") -> None:
        self._screen = screen
        self._score = screen.table.score()
        self._choices = Choices(screen.end_choices)

    def keys(self) -> list[Key]:
        hotkeys = [
            Key(choice.value, "", choice.action)
            for choice in self._screen.end_choices()
            if choice.action and isinstance(choice.value, str) and len(choice.value) == 1
        ]
        return [*self._choices.keys(self._screen.tr), *hotkeys]

    def draw(self, width: int, height: int) -> list[Line]:
        tr, sight = self._screen.tr, self._screen.sight
        assert sight.outcome
        verdict = [fit(Span(f"★ {outcome_text(tr, sight.outcome, sight.names)} ★", "title"), width, "centre")]
        if self._score and len(self._score) == 2:
            red, blue = (shorten(name, 22) for name in sight.names)
            score = tr("All their games: {score}", score=f"{red} {self._score[0]} : {self._score[1]} {blue}")
            verdict.append(fit(score, width, "centre"))
        below = [*verdict, *centred(self._choices.draw(36, 3), width)]
        room = height - len(below)
        return [*padded(self._screen.board.finale(width, room), room), *below]
