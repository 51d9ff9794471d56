"""Paying in parts as one choice: they are all marked before any is given up."""

from collections.abc import Sequence
from functools import partial

from textual.content import Content

from kostlivec.rules.duel.moves import PAY_LIVES, PayPart
from kostlivec.rules.duel.preview import Preview
from kostlivec.rules.duel.prompts import payments_after
from kostlivec.rules.duel.risks import giving_up
from kostlivec.rules.duel.skeleton import Part
from kostlivec.rules.game import Move
from kostlivec.tui.duel.changes import gone, known_cards
from kostlivec.tui.duel.scene import Choosing, Scene, Slot
from kostlivec.tui.duel.steps.marks import show_preview
from kostlivec.tui.duel.steps.step import Desk, Step, allowed, number_keys
from kostlivec.tui.duel.widgets.card import Look, part_text
from kostlivec.tui.duel.widgets.hand import IN_SIGHT, Held, Token, hand_lines
from kostlivec.tui.duel.widgets.tree import in_tree_order
from kostlivec.tui.duel.wording.outlook import headline, outlook, warning
from kostlivec.tui.widgets.content import text

_GAP = ("", "?", "")


class PartsStep(Step):
    """The choices are the parts, each marked or not, and after them the button that pays."""

    topic = "parts"

    def __init__(self, desk: Desk, wanted: Move | None, marked: Sequence[Move] = ()) -> None:
        super().__init__(desk)
        assert self.view.turn.debt
        self._owed = self.view.turn.debt.owed
        self._parts = in_tree_order(self.view.sides[self.view.actor].skeletons)
        self.marked: tuple[Move, ...] = ()
        self._with: dict[int, Preview | None] = {}
        self._mark(tuple(marked))
        self.keys = [*number_keys(len(self._parts)), ""]
        first = len(self._parts) if marked else self.index_of(wanted)
        self.cursor = self._next_free(-1) if first is None else first

    def _mark(self, moves: tuple[Move, ...]) -> None:
        self.marked, self._with = moves, {}
        self._bill = Preview(self.view, moves) if moves else None
        self._next = allowed(payments_after(self.view, moves))

    @property
    def _left(self) -> int:
        return (self._bill.owed or 0) if self._bill else self._owed

    def _rest(self) -> tuple[Move, ...] | None:
        """What completes the payment as it is marked, if anything does."""
        if self.marked and not any(isinstance(answer.move, PayPart) for answer in self._next):
            return (PAY_LIVES,) if self._next else ()
        return (PAY_LIVES,) if self.marked and any(answer.move == PAY_LIVES for answer in self._next) else None

    def _is_marked(self, part: Part) -> bool:
        return PayPart(part.id) in self.marked

    def _adding(self, part: Part) -> Preview | None:
        """The payment with that part too, and all that must go before it."""
        if part.id not in self._with:
            self._with[part.id] = giving_up(self.view, self.marked, part)
        return self._with[part.id]

    def _next_free(self, after: int) -> int:
        """The next end of a branch, so that Enter alone breaks nothing apart while it need not."""
        free = {answer.move for answer in self._next}
        turn = [index % len(self._parts) for index in range(after + 1, after + 1 + len(self._parts))]
        places = [index for index in turn if PayPart(self._parts[index].id) in free]
        return min(places, key=lambda index: len(self._parts[index].links) > 1, default=len(self._parts))

    def index_of(self, move: Move | None) -> int | None:
        return next((index for index, part in enumerate(self._parts) if move == PayPart(part.id)), None)

    def take(self) -> None:
        if self.cursor == len(self._parts):
            if (rest := self._rest()) is not None:
                self.desk.play(*self.marked, *rest)
            return
        part = self._parts[self.cursor]
        if self._is_marked(part):
            self._unmark(PayPart(part.id))
        elif more := self._adding(part):
            self._mark(more.moves)
            self.cursor = self._next_free(self.cursor)

    def _unmark(self, move: Move) -> None:
        """A bone is unmarked with what it wears."""
        others = [other for other in self.marked if other != move]
        self._mark(())
        for other in others:
            if any(answer.move == other for answer in self._next):
                self._mark((*self.marked, other))

    def point_at(self, part: int) -> None:
        if (index := self.index_of(PayPart(part))) is not None:
            self.click(index)

    def actions(self) -> dict[str, str]:
        tr, actions = self.tr, {"climb": self.tr("move"), "pick": "", "cards": ""}
        if self.cursor == len(self._parts):
            actions |= {"take": tr("pay")} if self._rest() is not None else {}
        elif self._is_marked(part := self._parts[self.cursor]):
            actions["take"] = tr("keep it")
        elif self._adding(part):
            actions["take"] = tr("mark")
        is_begun = self.view.turn.debt and self.view.turn.debt.parts_paid
        return actions if is_begun and "split-damage" not in self.view.setup.house else actions | {"back": tr("back")}

    def fill(self, scene: Scene) -> None:
        tr, count = self.tr, len(self._parts)
        slots = [
            Slot(index, self.keys[index], "", part.id, True, partial(self._note, part))
            for index, part in enumerate(self._parts)
        ]
        total = tr("{paid} of {owed} paid", paid=self._owed - self._left, owed=self._owed)
        slots.append(Slot(count, "", self._button_label()))
        scene.choosing = Choosing(total, self.view.actor, tuple(slots), self.cursor)
        scene.foremost, scene.question = "tree", tr.plural("mark {n} part", "mark {n} parts", self._owed)
        part = self._parts[self.cursor] if self.cursor < count else None
        shown = (self._adding(part) if part and not self._is_marked(part) else None) or self._bill
        lines: list[Content] = []
        if shown:
            show_preview(scene, shown)
            marked = gone(self.view.sides, self._bill.sides) if self._bill else []
            scene.marks = scene.marks._replace(doomed=frozenset(each.id for each in marked))
            lines = [*warning(tr, shown), *outlook(tr, self.sight, shown)]
        if part and not self._is_marked(part) and not self._adding(part):
            why = tr("It goes only with what it wears, and that is more than you owe.")
            lines = [text(f"× {why if self._next else tr('You have marked enough.')}", "$bad")]
        elif not part and self._rest() is None:
            lines = [text(f"× {tr('{n} left to pay', n=self._left)}", "$bad")]
        lines += [part_text(tr, part, known_cards(self.view))] if part else []
        scene.caption, scene.tray, scene.card = lines, self._bill_lines, part.card if part else None

    def _button_label(self) -> str:
        if self._rest():
            return self.tr.plural("These and {n} life", "These and {n} lives", self._left)
        return self.tr("Pay with these")

    def _note(self, part: Part) -> Content:
        more = None if self._is_marked(part) else self._adding(part)
        if not more:
            return Content()
        if (settles := self._left - (more.owed or 0)) > 1:
            return text(self.tr("pays {n}", n=settles), "bold $good")
        return headline(self.tr, more, self._bill)

    def _bill_lines(self, width: int, height: int) -> list[Content]:
        """The marked parts as cards, and an empty place for each that is still owed."""
        tr, cards = self.tr, {PayPart(part.id): part.card for part in self._parts}
        held = [Held(cards[move], Look(band=tr("paid"))) for move in self.marked if isinstance(move, PayPart)]
        held += [Held(Token(tr("owed"), _GAP), Look(dimmed=True))] * min(self._left, IN_SIGHT if self._next else 0)
        known = self.view.setup.decks[self.view.actor].cards
        return hand_lines(tr, held, min(len(self.marked), len(held) - 1), known, width, height)
