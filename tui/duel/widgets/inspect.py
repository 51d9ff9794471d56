"""Looking at the parts on the table, one at a time."""

from functools import partial
from typing import TYPE_CHECKING

from kostlivec.rules.duel.skeleton import Part, Skeletons, find
from kostlivec.rules.duel.view import Side
from kostlivec.tui.duel.portrait.names import creature_name
from kostlivec.tui.duel.widgets.card_face import close_up
from kostlivec.tui.duel.widgets.step import ROWS, Step
from kostlivec.tui.duel.widgets.tree import Marks, legs_text
from kostlivec.tui.widgets.keys import Key
from kostlivec.tui.widgets.lines import Line, Span, padded, row, rule

if TYPE_CHECKING:
    from kostlivec.tui.duel.widgets.board import DuelBoard


def in_tree_order(skeletons: Skeletons) -> list[Part]:
    return [part for skeleton in skeletons for bone, _ in skeleton.walk() for part in (bone, *bone.gear)]


class InspectStep(Step):
    """Only for a table with a part on it."""

    def __init__(self, board: "DuelBoard", back: Step, part: int | None) -> None:
        super().__init__(board)
        self._back = back
        self._sides = [in_tree_order(side.skeletons) for side in self.view.sides]
        self._parts = [*self._sides[0], *self._sides[1]]
        self._index = 0
        own = self._sides[self.view.seat or 0]
        self.point_at(own[0].id if part is None and own else part)

    def point_at(self, part: int | None) -> None:
        self._index = next((n for n, other in enumerate(self._parts) if other.id == part), self._index)

    def _move(self, by: int) -> None:
        self._index = (self._index + by) % len(self._parts)

    def _cross(self) -> None:
        self._index = len(self._sides[0]) % len(self._parts) if self._index < len(self._sides[0]) else 0

    def _leave(self) -> None:
        self.board.step = self._back

    def keys(self) -> list[Key]:
        tr = self.tr
        return [
            Key("escape tab enter", tr("back"), self._leave),
            Key("down", tr("part"), partial(self._move, 1), "↑↓"),
            Key("up", "", partial(self._move, -1)),
            Key("left right", tr("other side"), self._cross, "←→"),
        ]

    def table(self) -> tuple[tuple[Side, Side], Marks]:
        return self.view.sides, Marks(self._parts[self._index].id)

    def draw(self, width: int) -> list[Line]:
        tr, part = self.tr, self._parts[self._index]
        seat = int(self._index >= len(self._sides[0]))
        spot = find(self.view.sides[seat].skeletons, part.id)
        assert spot
        figures = spot.skeleton.figures
        legs = Span(legs_text(tr, figures), "dim") if figures.leg_bones else ""
        heading = rule(width - 2, Span(creature_name(tr, spot.skeleton, width - 34), "bold"), legs)
        card = close_up(tr, part.card, width - 2, self.view.setup.decks[seat].cards)
        return [row(" ", line) for line in (heading, *padded(card, max(ROWS - 1, min(len(card), ROWS + 1))))]
