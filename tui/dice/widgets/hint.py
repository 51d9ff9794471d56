"""The coach's figures for the best choice, over those for the one under the cursor."""

from collections.abc import Callable, Sequence

from textual.content import Content

from kostlivec.rules.dice.coach.findings import Hint, Prospect, Threat
from kostlivec.rules.game import Move
from kostlivec.tui.dice.wording import move_text
from kostlivec.tui.locale import Translator
from kostlivec.tui.widgets.content import fit, text
from kostlivec.tui.widgets.game_board import AnyBoard
from kostlivec.tui.widgets.log import GameLog
from kostlivec.tui.wording.common import decimal, percent

HINT_ROWS = 3
_LABEL = 34
_LEAST_LABEL = 19


class HintAndLog(GameLog):
    """A hint takes its rows from the log, so that showing one needs no new layout."""

    def __init__(self, board: AnyBoard, draw_hint: Callable[[int], Sequence[Content]]) -> None:
        super().__init__(board)
        self._draw_hint = draw_hint

    def draw(self, width: int, height: int) -> Sequence[Content]:
        hint = self._draw_hint(width)
        return [*hint, *(super().draw(width, height - len(hint)) if height > len(hint) else ())]


def hint_lines(tr: Translator, hint: Hint, own: Move | None, names: Sequence[str], width: int) -> list[Content]:
    """A narrow window loses columns from the right."""
    best = hint.advice.best
    headings = [tr("win game"), *_reasons(tr, hint.reasons[best])]
    widths = [max(6, len(heading)) + 2 for heading in headings]
    while sum(widths) > width - _LEAST_LABEL:
        widths.pop()

    def row(label: str, cells: Sequence[str], style: str) -> Content:
        figures = (fit(cell, room, "right") for cell, room in zip(cells, widths, strict=False))
        return text(Content.assemble(fit(label, min(_LABEL, width - sum(widths))), *figures), style)

    def figures(move: Move) -> list[str]:
        return [percent(tr, hint.advice.wins[move]), *_reasons(tr, hint.reasons[move]).values()]

    lines = [
        row(tr("Hint") if hint.advice.exact else tr("Hint, estimated"), headings, "$muted"),
        row(f"★ {move_text(tr, best, names)}", figures(best), "bold $magic"),
    ]
    if own == best:
        lines.append(text(f"  {tr('Your choice is the best.')}", "$magic"))
    elif own:
        lines.append(row(f"› {move_text(tr, own, names)}", figures(own), ""))
    return lines


def _reasons(tr: Translator, reason: Prospect | Threat) -> dict[str, str]:
    if isinstance(reason, Threat):
        return {tr("knock-out"): percent(tr, reason.knocks_out), tr("mean damage"): decimal(tr, reason.damage)}
    return {
        tr("beat aim"): percent(tr, reason.beats, 0),
        tr("miss aim"): percent(tr, reason.misses, 0),
        tr("mean lives"): decimal(tr, reason.change, sign=True),
    }
