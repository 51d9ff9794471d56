"""Mistakes that the types must catch. Under strict mypy, an `ignore` with no error behind it is itself an error."""

from typing import assert_never

from kostlivec.rules.duel.language import Action, Trigger
from kostlivec.rules.duel.reasons import reason
from kostlivec.tui.dice.board import DiceBoard
from kostlivec.tui.duel.board import DuelBoard


def across_the_seam(board: DuelBoard, dice: DiceBoard) -> None:
    print(board.sight.view.turn.nonsense)  # type: ignore[attr-defined]
    print(board.sight.setup.nonsense)  # type: ignore[attr-defined]
    print(dice.sight.view.turn.nonsense)  # type: ignore[attr-defined]
    if board.sight.prompt and (preview := board.sight.prompt.options[0].preview):
        print(preview.nonsense)  # type: ignore[attr-defined]


def misspelt_reason() -> None:
    reason("no-haed")  # type: ignore[arg-type]


def unhandled(when: Trigger, action: Action) -> None:
    if when != "always":
        assert_never(when)  # type: ignore[arg-type]
    if action != "heal":
        assert_never(action)  # type: ignore[arg-type]
