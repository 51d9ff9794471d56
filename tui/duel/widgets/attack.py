"""The three attacks side by side."""

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING

from kostlivec.rules.duel.combat import ATTACK_KINDS, Attack
from kostlivec.rules.duel.moves import PASS, Strike
from kostlivec.rules.game import Move, Option
from kostlivec.tui.duel.widgets.step import ROWS, Step, best_of
from kostlivec.tui.duel.wording.events import ATTACK_NAMES, attack_sums, blow_terms, reason_text
from kostlivec.tui.locale import Translator
from kostlivec.tui.widgets.keys import Key, number_keys
from kostlivec.tui.widgets.lines import (
    Line,
    Span,
    beside,
    clickable,
    fit,
    flow,
    inked,
    padded,
    row,
    rule,
    spread,
    wrap,
)

if TYPE_CHECKING:
    from kostlivec.tui.duel.widgets.board import DuelBoard

STRIKE_KEYS = {"jump": "j", "face": "f", "rear": "b"}
_TEXT_ROWS = ROWS - 3


def quick_strikes(board: "DuelBoard") -> list[Key]:
    return [Key(STRIKE_KEYS[kind], "", partial(board.host.play, Strike(kind))) for kind in ATTACK_KINDS]


def strike_options(options: Sequence[Option]) -> list[Option]:
    strikes = {option.move.kind: option for option in options if isinstance(option.move, Strike)}
    return [strikes[kind] for kind in ATTACK_KINDS]


def _attack_of(option: Option) -> Attack:
    assert option.preview
    attack: Attack = option.preview.events[0].attack
    return attack


def attack_text(tr: Translator, option: Option) -> Span:
    if option.refusal:
        return Span(reason_text(tr, option.refusal), "dim")
    return Span(attack_sums(tr, _attack_of(option)), "good" if _attack_of(option).damage else "")


class AttackStep(Step):
    def __init__(self, board: "DuelBoard", wanted: Move | None = None) -> None:
        super().__init__(board)
        self._choices = [*strike_options(self.options), *(o for o in self.options if o.move == PASS)]
        self.cursor = best_of(self._choices, wanted)

    def question(self) -> str:
        return self.tr("choose an attack")

    def _take(self, index: int) -> None:
        self.cursor = index
        self.board.host.play(self._choices[index].move)

    def _click(self, index: int) -> None:
        if index == self.cursor:
            self._take(index)
        self.cursor = index

    def _move(self, by: int) -> None:
        for _ in self._choices:
            self.cursor = (self.cursor + by) % len(self._choices)
            if not self._choices[self.cursor].refusal:
                return

    def keys(self) -> list[Key]:
        tr = self.tr
        return [
            Key("enter space", tr("select"), partial(self._take, self.cursor)),
            Key("right down", tr("move"), partial(self._move, 1), "←→"),
            Key("left up", "", partial(self._move, -1)),
            Key("escape c", tr("cards"), self.board.show_hand),
            Key("n", "", partial(self._take, len(ATTACK_KINDS))),
            *quick_strikes(self.board),
            *number_keys(len(self._choices), "", self._take),
        ]

    def draw(self, width: int) -> list[Line]:
        tr, column = self.tr, (width - 8) // 3
        columns = [(self._column(index, column), column) for index in range(len(ATTACK_KINDS))]
        lines = [
            rule(width - 2, Span(tr("Attack"), "bold")),
            *beside(*columns, gap=Span(" │ ", "dim")),
            self._title(len(ATTACK_KINDS), tr("No attack"), "", column),
        ]
        return [row(" ", line) for line in lines]

    def _title(self, index: int, label: str, end: str, width: int) -> Line:
        here, refused = index == self.cursor, self._choices[index].refusal
        start = row("›" if here else " ", Span(f"{index + 1} ", "accent"), Span(label, "bold"))
        line = spread(start, Span(end, "good"), width) if end else fit(start, width)
        line = inked(line, "cursor") if here else inked(line, "dim") if refused else line
        return clickable(line, partial(self._click, index))

    def _column(self, index: int, width: int) -> list[Line]:
        tr, option = self.tr, self._choices[index]
        name = tr(ATTACK_NAMES[ATTACK_KINDS[index]])
        if option.refusal:
            why = wrap(attack_text(tr, option), width)
            return [self._title(index, name, "× ", width), *padded(why, _TEXT_ROWS)]
        attack = _attack_of(option)
        sums = [
            line
            for blow in attack.blows
            for line in flow(([Span(term)] for term in blow_terms(tr, attack.kind, blow)), width, indent=2)
        ]
        if len(sums) >= _TEXT_ROWS:
            short = (f"{b.power}−{b.guard - b.pierced}{'=' if b.damage else '→'}{b.damage}" for b in attack.blows)
            sums = flow(([Span(text)] for text in short), width, gap=", ")[: _TEXT_ROWS - 1]
        total = Span(tr("{n} damage", n=attack.damage), "good" if attack.damage else "dim")
        return [self._title(index, name, f"{attack.damage} ", width), *padded([*sums, [total]], _TEXT_ROWS)]
