"""One side's skeletons as trees, as roomy as the space allows."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from enum import IntEnum
from functools import partial
from typing import NamedTuple

from kostlivec.rules.duel.skeleton import Figures, Part, Skeleton, Skeletons
from kostlivec.tui.duel.widgets.card_face import SHORT_STATS, joints_mark, short_figures
from kostlivec.tui.duel.wording.cards import STATS, card_name
from kostlivec.tui.locale import Translator, later
from kostlivec.tui.widgets.lines import (
    Ink,
    Line,
    Span,
    flow,
    joined,
    row,
    shorten,
    spread,
    text_width,
    width_of,
    window,
)

_DEEPEST_INDENT = 12
_SIDES = {"front": later("(front)"), "back": later("(back)")}


class Marks(NamedTuple):
    """Parts to point out, by id."""

    focus: int | None = None
    falling: frozenset[int] = frozenset()


class _Density(IntEnum):
    LINE_A_PART = 0
    LINE_A_BONE = 1
    LIMBS_IN_A_ROW = 2


def figures_line(tr: Translator, figures: Figures, *, zeros: bool = True) -> Line:
    pieces = []
    for stat in ("weight", "attack", "front", "back", "legs"):
        value = getattr(figures, stat)
        text = tr(SHORT_STATS[stat], n=value)
        if stat == "legs" and figures.overloaded:
            pieces.append([Span(f"{text}!", "bad")])
        elif value:
            pieces.append([Span(text, "accent")])
        elif zeros:
            pieces.append([Span(text, "dim")])
    return joined(" ", pieces)


def legs_text(tr: Translator, figures: Figures) -> str:
    return f"{tr(STATS['carries'])} {figures.carries}, {tr(STATS['jumps'])} {figures.jumps}"


class Trees:
    def __init__(self, tr: Translator, marks: Marks, point_at: Callable[[int], object], width: int) -> None:
        self._tr, self._marks, self._point_at, self._width = tr, marks, point_at, width

    def draw(self, skeletons: Skeletons, height: int) -> list[Line]:
        """If even the densest form is too long, it scrolls to the part in focus."""
        least = {
            _Density.LINE_A_PART: sum(len(skeleton.parts) for skeleton in skeletons),
            _Density.LINE_A_BONE: sum(len(skeleton.bones) for skeleton in skeletons),
        }
        for density in _Density:
            if least.get(density, 0) <= height:
                lines = [line for skeleton in skeletons for line in self._skeleton(skeleton, density)]
                if len(lines) <= height:
                    return lines
        focus = next((y for y, line in enumerate(lines) if any(span.ink == "cursor" for span in line)), 0)
        return window(lines, focus, self._width, height)

    def _skeleton(self, skeleton: Skeleton, density: _Density) -> list[Line]:
        tr, figures, root = self._tr, skeleton.figures, skeleton.bones[0]
        if len(skeleton.parts) == 1:
            name, short = self._label(root), figures_line(tr, figures, zeros=False)
            if width_of(name) + width_of(short) < self._width - 1:
                return [spread(name, short, self._width - 1)]
        lines = [figures_line(tr, figures)]
        if density == _Density.LINE_A_PART:
            notes = [legs_text(tr, figures)] if figures.leg_bones else []
            notes += [] if figures.heads else [tr("no head")]
            lines += [[Span(", ".join(notes), "dim")]] if notes else []
        return [*lines, *self._bones(skeleton, density)]

    def _bones(self, skeleton: Skeleton, density: _Density) -> Iterator[Line]:
        children: dict[int, list[Part]] = defaultdict(list)
        for bone, parent in skeleton.walk():
            if parent:
                children[parent.id].append(bone)
        waiting = [(skeleton.bones[0], "", "")]
        while waiting:
            bone, branch, stem = waiting.pop()
            below, limbs = children[bone.id], []
            if density == _Density.LIMBS_IN_A_ROW:
                limbs = [child for child in below if not children[child.id]]
                below = [child for child in below if children[child.id]]
            stem = stem[-_DEEPEST_INDENT:]
            under = stem + ("│ " if below else "  ")
            if density == _Density.LINE_A_PART:
                yield self._with_figures(row(Span(branch, "dim"), self._label(bone)), bone)
                for part in bone.gear:
                    yield self._with_figures(row(Span(under, "dim"), self._label(part)), part)
            else:
                first, *rest = flow(self._chunks(bone, limbs), self._width - len(branch) - 1, indent=2)
                yield row(Span(branch, "dim"), first)
                yield from (row(Span(under, "dim"), line[1:]) for line in rest)
            for child in reversed(below):
                is_last = child is below[-1]
                waiting.append((child, stem + ("└ " if is_last else "├ "), stem + ("  " if is_last else "│ ")))

    def _chunks(self, bone: Part, limbs: list[Part]) -> list[Line]:
        """A bone with its gear, then the bones that end there. Like ones are counted."""
        chunks = [self._label(part) for part in (bone, *bone.gear)]
        alike: dict[object, list[Part]] = defaultdict(list)
        for limb in limbs:
            is_plain = not limb.gear and limb.id != self._marks.focus
            alike[(limb.card.id, limb.id in self._marks.falling) if is_plain else limb.id].append(limb)
        for number, (limb, *twins) in enumerate(alike.values()):
            chunks[-1] = row(chunks[-1], Span("," if number else ":", "dim"))
            chunks.append(row(self._label(limb), Span(f" ×{len(twins) + 1}" if twins else "", "bold")))
            chunks += map(self._label, limb.gear)
        return chunks

    def _with_figures(self, line: Line, part: Part) -> Line:
        figures = " ".join(short_figures(self._tr, part.card))
        fits = width_of(line) + text_width(figures) < self._width - 2
        return spread(line, Span(figures, "dim"), self._width - 1) if fits else line

    def _label(self, part: Part) -> Line:
        card, marks = part.card, self._marks
        text = shorten(card_name(self._tr, card), self._width - 16)
        if not card.is_bone:
            text = f"+{text} {self._tr(_SIDES[part.facing])}" if part.facing else f"+{text}"
        ink: Ink = "bold" if card.is_head else "" if card.is_bone else "magic"
        if part.id in marks.falling:
            text, ink = f"↓{text}", "bad"
        name = Span(text, "cursor" if part.id == marks.focus else ink, partial(self._point_at, part.id))
        free = part.free_joints if card.is_bone else 0
        return [name, Span(f" {joints_mark(free)}", "good")] if free else [name]
