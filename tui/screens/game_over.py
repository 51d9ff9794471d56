"""The end of a game: who won, the running score, and a rematch."""

from typing import TYPE_CHECKING

from kostlivec.tui.widgets.choices import Choice, Choices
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
        self._choices = Choices(self._offers)

    def _offers(self) -> list[Choice]:
        screen, tr = self._screen, self._screen.tr
        table = screen.table
        offers = []
        if screen.seats or not table.people:
            waiting = all(table.seats[seat].wants_rematch for seat in screen.seats) and screen.seats
            wanted = any(seat.wants_rematch for seat in table.seats)
            label = (
                tr("Waiting for the others")
                if waiting
                else tr("Accept the rematch")
                if wanted
                else tr("Rematch")
            )
            offers.append(Choice(label, self._rematch, "r"))
        return [*offers, Choice(tr("Leave the table"), screen.leave, "Esc")]

    def _rematch(self) -> None:
        self._screen.table.ask_rematch(self._screen.seats)
        self._screen.catch_up()

    def keys(self) -> list[Key]:
        rematch = [Key("r", "", self._rematch)] if self._screen.seats else []
        return [*self._choices.keys(self._screen.tr), *rematch]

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
