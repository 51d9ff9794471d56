"""What the lower half of the duel's board shows, and which keys work there."""

from abc import ABC, abstractmethod
from typing import TYPE_CHECKING

from kostlivec.rules.duel.view import Side, View
from kostlivec.rules.game import Move, Option
from kostlivec.tui.duel.widgets.tree import Marks
from kostlivec.tui.locale import Translator
from kostlivec.tui.widgets.keys import Key
from kostlivec.tui.widgets.lines import Line

if TYPE_CHECKING:
    from kostlivec.tui.duel.widgets.board import DuelBoard

ROWS = 8


class Step(ABC):
    """Lives for one prompt at most."""

    def __init__(self, board: "DuelBoard") -> None:
        self.board = board

    @property
    def tr(self) -> Translator:
        return self.board.tr

    @property
    def view(self) -> View:
        view: View = self.board.sight.view
        return view

    @property
    def options(self) -> tuple[Option, ...]:
        prompt = self.board.sight.prompt
        return prompt.options if prompt else ()

    def question(self) -> str | None:
        """None leaves it to the phase."""
        return None

    @abstractmethod
    def draw(self, width: int) -> list[Line]:
        """Usually `ROWS` lines. The trees get the rest."""

    @abstractmethod
    def keys(self) -> list[Key]: ...

    def table(self) -> tuple[tuple[Side, Side], Marks]:
        """The sides to show above it, and what to point out there."""
        return self.view.sides, Marks()

    def point_at(self, part: int) -> None:
        """A click on a part in the trees."""
        self.board.inspect(part)


def best_of(options: list[Option], wanted: Move | None) -> int:
    """The index of the move wanted, or else of the first allowed one."""
    ranks = [(o.move == wanted, not o.refusal) for o in options]
    return ranks.index(max(ranks))
