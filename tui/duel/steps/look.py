"""Looking at the parts on the table, one at a time."""

from collections.abc import Sequence
from functools import partial

from textual.content import Content

from kostlivec.rules.duel.insight import linked_parts
from kostlivec.tui.duel.changes import known_cards
from kostlivec.tui.duel.scene import Choosing, Marks, Scene
from kostlivec.tui.duel.steps.step import Desk, Step
from kostlivec.tui.duel.widgets.card import card_text, counters_text, shown_off
from kostlivec.tui.duel.widgets.tree import in_tree_order


class LookStep(Step):
    """Only for a table with a part on it."""

    topic = "look"

    def __init__(self, desk: Desk, before: Step, part: int | None) -> None:
        super().__init__(desk)
        self._before = before
        sides = enumerate(self.view.sides)
        self._parts = [(seat, each) for seat, side in sides for each in in_tree_order(side.skeletons)]
        self.keys = [""] * len(self._parts)
        self._go_to_side(self.view.seat or 0)
        if part is not None:
            self.point_at(part)

    def _go_to_side(self, seat: int) -> None:
        self.cursor = next((index for index, (owner, _) in enumerate(self._parts) if owner == seat), self.cursor)

    def point_at(self, part: int) -> None:
        self.cursor = next((index for index, (_, each) in enumerate(self._parts) if each.id == part), self.cursor)

    def move(self, across: int, down: int) -> None:
        if across:
            self._go_to_side(1 - self._parts[self.cursor][0])
        else:
            super().move(0, down)

    def take(self) -> None:
        self.back()

    def back(self) -> None:
        self.desk.go(self._before)

    def actions(self) -> dict[str, str]:
        return {"back": self.tr("back"), "take": "", "climb": self.tr("part"), "move": self.tr("other side")}

    def fill(self, scene: Scene) -> None:
        seat, part = self._parts[self.cursor]
        scene.choosing, scene.foremost = Choosing("", seat, (), self.cursor, part.id), "tree"
        scene.marks = Marks(frozenset((part.id,)), linked_parts(self.view.sides[seat].skeletons, part.id))
        scene.tray = partial(self._close_up, self.cursor)
        if part.counters:
            scene.caption = [counters_text(self.tr, part)]
        scene.card = part.card
        scene.instead_of_tray = card_text(self.tr, part.card, known_cards(self.view))

    def _close_up(self, index: int, width: int, height: int) -> Sequence[Content]:
        return shown_off(self.tr, self._parts[index][1].card, width - 2, height, known_cards(self.view))
