"""Paying for an attack: in lives, in parts or with a spell."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from textual.content import Content

from kostlivec.rules.duel.cards import Card
from kostlivec.rules.duel.moves import PAY_LIVES, Cast, PayPart
from kostlivec.rules.duel.preview import Preview
from kostlivec.rules.game import Move
from kostlivec.tui.duel.portrait.card import card_picture, small_picture
from kostlivec.tui.duel.scene import Scene
from kostlivec.tui.duel.steps.marks import show_preview
from kostlivec.tui.duel.steps.pictures import HEAP, HEART
from kostlivec.tui.duel.steps.step import Answer, Desk, Step, allowed, loses, number_keys
from kostlivec.tui.duel.widgets.card import Look, card_text, kind_colour
from kostlivec.tui.duel.widgets.hand import Panel, panel_lines
from kostlivec.tui.duel.widgets.tree import in_tree_order
from kostlivec.tui.duel.wording.cards import card_name
from kostlivec.tui.duel.wording.events import ATTACK_NAMES, reason_text
from kostlivec.tui.duel.wording.figures import equation
from kostlivec.tui.duel.wording.outlook import outlook, warning
from kostlivec.tui.widgets.content import text

_MOST_SAVIOURS = 3


class _Way(NamedTuple):
    panel: Panel
    take: Callable[[], None]
    answer: Answer | None = None
    """If the choice is one move, or is refused."""
    card: str = ""


class PayStep(Step):
    """A part that settles more than its share has a panel of its own, so that it is not missed."""

    topic = "pay"

    def __init__(self, desk: Desk, wanted: Move | None) -> None:
        super().__init__(desk)
        assert self.view.turn.debt
        self._debt = self.view.turn.debt
        self._ways = [self._in_lives(), self._in_parts(), *self._spells(), *self._saviours()]
        self.keys = number_keys(len(self._ways))
        self.cursor = self.index_of(wanted) or 0

    def index_of(self, move: Move | None) -> int | None:
        for index, way in enumerate(self._ways):
            if (way.answer and way.answer.move == move) or (isinstance(move, Cast) and way.card == move.card):
                return index
        return 1 if isinstance(move, PayPart) else None

    def _in_lives(self) -> _Way:
        tr, answer = self.tr, next(answer for answer in self.answers if answer.move == PAY_LIVES)
        lives, owed = self.view.sides[self.view.actor].lives, self._debt.owed
        words = [text(f"♥{lives} → ♥{max(0, lives - owed)}", "bold")]
        words += [text(tr("you lose the game"), "bold $bad")] * loses(answer)
        panel = Panel(tr.plural("Lose {n} life", "Lose {n} lives", owed), "$bad", Look(), HEART[0], words, HEART[1])
        return _Way(panel, partial(self.desk.play, PAY_LIVES), answer)

    def _in_parts(self) -> _Way:
        tr, payments = self.tr, [answer for answer in self.answers if isinstance(answer.move, PayPart)]
        count = tr("you have {n}", n=len(payments))
        title = tr.plural("Lose {n} part", "Lose {n} parts", self._debt.owed)
        panel = Panel(title, "$kind-heavy", Look(dimmed=not allowed(payments)), HEAP[0], [text(count)], HEAP[1])
        return _Way(panel, self.desk.choose_parts, None if allowed(payments) or not payments else payments[0])

    def _spells(self) -> list[_Way]:
        casts = [answer for answer in allowed(self.answers) if isinstance(answer.move, Cast)]
        ways = []
        for card in {card.id: card for card in self.view.hand_cards}.values():
            if own := [answer for answer in casts if getattr(answer.move, "card", None) == card.id]:
                only = own[0] if len(own) == 1 else None
                words = [self._left(only.preview) if only and only.preview else text(self.tr("choose a target"))]
                panel = self._panel_of(card, words)
                ways.append(_Way(panel, partial(self.desk.choose_place, own, card), only, card.id))
        return ways

    def _saviours(self) -> list[_Way]:
        parts = {part.id: part for part in in_tree_order(self.view.sides[self.view.actor].skeletons)}
        special = {
            card.id: (card, answer)
            for answer in allowed(self.answers)
            if isinstance(answer.move, PayPart) and (card := parts[answer.move.part].card).effects
        }
        ways = []
        for card, answer in special.values():
            if answer.preview and (answer.preview.owed or 0) < self._debt.owed - 1:
                words = [text(self.tr("give it up")), self._left(answer.preview)]
                panel = self._panel_of(card, words)
                ways.append(_Way(panel, partial(self.desk.play, answer.move), answer))
        return ways[:_MOST_SAVIOURS]

    def _panel_of(self, card: Card, words: list[Content]) -> Panel:
        name, large = card_name(self.tr, card), card_picture(card).splitlines()
        return Panel(name, kind_colour(card), Look(), small_picture(card), words, large)

    def _left(self, preview: Preview) -> Content:
        if not preview.owed:
            return text(self.tr("nothing to pay"), "bold $good")
        return text(self.tr("{n} left to pay", n=preview.owed), "$good" if preview.owed < self._debt.owed else "")

    def _is_open(self, index: int) -> bool:
        way = self._ways[index]
        return not way.panel.look.dimmed and not (way.answer and way.answer.refusal)

    @property
    def is_one_move(self) -> bool:
        return self._ways[self.cursor].answer is not None

    def is_risky(self, index: int) -> bool:
        return bool((answer := self._ways[index].answer) and loses(answer))

    def take(self) -> None:
        if self._is_open(self.cursor):
            self._ways[self.cursor].take()

    def actions(self) -> dict[str, str]:
        tr = self.tr
        take = {"take": tr("select")} if self._is_open(self.cursor) else {}
        return take | {"move": tr("move"), "pick": "", "cards": tr("cards")}

    def fill(self, scene: Scene) -> None:
        tr, way, debt = self.tr, self._ways[self.cursor], self._debt
        panels = [
            each.panel._replace(look=Look(self.keys[n], chosen=n == self.cursor, dimmed=not self._is_open(n)))
            for n, each in enumerate(self._ways)
        ]
        scene.tray, scene.foremost = partial(panel_lines, panels, self.cursor), "tray"
        lines: list[Content] = []
        if way.card:
            known = self.view.setup.decks[self.view.actor].cards
            lines, scene.card = [card_text(tr, known[way.card], known)], known[way.card]
        if way.answer and way.answer.refusal:
            lines = [text(f"× {reason_text(tr, way.answer.refusal)}", "$bad")]
        elif way.answer and (preview := way.answer.preview):
            show_preview(scene, preview)
            lines = [*warning(tr, preview), *lines, *outlook(tr, self.sight, preview, figures=False)]
        if debt.blocked and not lines:
            title = f"{tr(ATTACK_NAMES[debt.attack.kind])}: {equation(tr, debt.attack).plain}"
            lines = [text(tr("{attack}; {n} blocked", attack=title, n=debt.blocked))]
        if not lines and not way.answer:
            lines = [text(tr("You choose the parts. What hangs from a lost bone falls off, but stays yours."))]
        scene.caption = lines
