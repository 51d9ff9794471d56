"""Dice with pips."""

from collections.abc import Callable, Collection, Sequence
from functools import partial

from kostlivec.tui.locale import Translator
from kostlivec.tui.widgets.lines import Ink, Line, Span, beside, clickable, fit, joined, row, rule

ROWS = 7
_WIDTH = 9
_PIPS = {
    0: ("     ", "  ?  ", "     "),
    1: ("     ", "  ●  ", "     "),
    2: ("●    ", "     ", "    ●"),
    3: ("●    ", "  ●  ", "    ●"),
    4: ("●   ●", "     ", "●   ●"),
    5: ("●   ●", "  ●  ", "●   ●"),
    6: ("●   ●", "●   ●", "●   ●"),
}


def _die(face: int, ink: Ink, below: Span) -> list[Line]:
    frame: Ink = "accent" if ink == "cursor" else "dim"
    return [
        [Span("╭───────╮", frame)],
        *([Span("│", frame), Span(f" {pips} ", ink), Span("│", frame)] for pips in _PIPS[face]),
        [Span("╰───────╯", frame)],
        fit(below, _WIDTH, "centre"),
    ]


def _group(title: str, dice: list[list[Line]]) -> tuple[list[Line], int]:
    width = len(dice) * (_WIDTH + 2) - 2
    heading = rule(width, Span(title, "dim")) if len(dice) > 1 else fit(Span(title, "dim"), width, "centre")
    return [heading, *beside(*((die, _WIDTH) for die in dice), gap="  ")], width


def tray(
    tr: Translator,
    rolled: Sequence[int],
    kept: Sequence[int],
    selected: Collection[int] = (),
    cursor: int | None = None,
    toggle: Callable[[int], object] | None = None,
) -> list[Line]:
    """A face of 0 is a die still to be rolled. `selected` and `cursor` are places in `rolled`."""
    loose = []
    for place, face in enumerate(rolled):
        label = tr("keep") if place in selected else str(face) if face else ""
        below = Span(f"›{label}‹", "title") if place == cursor else Span(label, "dim")
        die = _die(face, "cursor" if place in selected else "face" if face else "dim", below)
        loose.append([clickable(line, partial(toggle, place)) for line in die] if toggle else die)
    groups = [_group(tr("Rolled") if any(rolled) else tr("To roll"), loose)] if loose else []
    if kept:
        groups.append(_group(tr("Kept"), [_die(face, "bold", Span(str(face), "dim")) for face in kept]))
    return beside(*groups, gap=" " * 8)


def small_dice(faces: Sequence[int], hit: int = 0) -> Line:
    return joined(" ", (row(Span(f"[{face}]", "title")) if face == hit else str(face) for face in faces))
