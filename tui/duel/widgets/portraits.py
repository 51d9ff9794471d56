"""Portraits as lines for a screen."""

from kostlivec.rules.duel.skeleton import Skeletons
from kostlivec.tui.duel.portrait.group import by_rank, portrait
from kostlivec.tui.duel.portrait.names import creature_name
from kostlivec.tui.duel.portrait.sprite import rows
from kostlivec.tui.locale import Translator
from kostlivec.tui.widgets.lines import Ink, Line, Span, centred, fit, padded

INKS: dict[str, Ink] = {"bold $foreground": "accent", "$kind-accessory": "magic", "$kind-item": "magic"}

_EMPTY_GRAVE = r"""
   .---.
  / ? ? \
  |     |   o
__|_____|__/___
""".strip("\n").splitlines()


def portrait_lines(skeletons: Skeletons, width: int, height: int, *, faces_left: bool = False) -> list[Line]:
    """Exactly `height` lines, with the feet on the last."""
    if not skeletons:
        grave = [[Span(line, "dim")] for line in _EMPTY_GRAVE[-height:]]
        return [*padded([], height - len(grave)), *centred(grave, width)]
    cells = rows(portrait(skeletons, width, height, faces_left).cells, width, height)
    return [[Span(cell.text, INKS.get(cell.ink, "")) for cell in row] for row in cells]


def chief_name(tr: Translator, skeletons: Skeletons, width: int) -> str:
    return creature_name(tr, by_rank(skeletons)[0], width) if skeletons else ""


def framed_portrait(
    tr: Translator, skeletons: Skeletons, width: int, height: int, *, faces_left: bool = False
) -> list[Line]:
    """On its ground, with its name below."""
    left_out = portrait(skeletons, width, height - 2).left_out
    note = f" {tr.plural('{n} part out of sight', '{n} parts out of sight', left_out)} " if left_out else ""
    return [
        *portrait_lines(skeletons, width, height - 2, faces_left=faces_left),
        [Span(note.center(width, "~"), "dim")],
        fit(Span(chief_name(tr, skeletons, width) or tr("Nothing dug up yet"), "bold"), width, "centre"),
    ]
