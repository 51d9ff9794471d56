"""The table: both creatures, and over them the tree in which a choice is made, or a card that is held up."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache

from rich.cells import chop_cells
from textual.content import Content, Span

from kostlivec.tui.duel.portrait.stage import Figure, Run, stage_rows
from kostlivec.tui.duel.scene import DuelSight, Scene, Turned
from kostlivec.tui.duel.widgets.card import SMALL_HEIGHT, SMALL_WIDTH, Look, card_back, large_card, small_card
from kostlivec.tui.duel.widgets.pane import Pane
from kostlivec.tui.duel.widgets.tree import Trees, framed_tree
from kostlivec.tui.duel.wording.figures import burdened, load_text
from kostlivec.tui.locale import Translator
from kostlivec.tui.terminal.internals import Row
from kostlivec.tui.widgets.content import CLICK, Piece, beside, centred, fit, player_style, text
from kostlivec.tui.widgets.die import DieSize, die_lines

DIVIDER = text(" │ ", "$faint")
_BORDER = "│"
"""Two crowded sides would read as one creature without it."""
_MOST_TURNED = 3
_LARGE_CARD = (22, 13)
_DICE = (DieSize(9, 5), DieSize(12, 6))
_ROOM_FOR_LOAD = 29
_WIDEST_FINALE = 90


class Stage(Pane):
    def picture(self, width: int, height: int) -> Sequence[Content]:
        tr, scene = self.tr, self.scene
        if not scene.choosing or any(tree.display for tree in self.screen.query(Trees)):
            return stage_lines(tr, scene, width, height, self.app.look.only_ascii)
        seat, share = scene.choosing.seat, (width - 1) // 2
        creature = _standing(tr, figure_of(tr, scene, seat, share), share, height)
        tree = framed_tree(tr, scene, seat, width - share - 1, height)
        return _side_by_side(tree, " ", creature) if seat else _side_by_side(creature, " ", tree)


@lru_cache(maxsize=128)
def _standing(tr: Translator, figure: Figure, width: int, height: int) -> Sequence[Content]:
    return creature_lines(tr, [figure], width, height)


def _side_by_side(left: Sequence[Content], gap: Piece, right: Sequence[Content]) -> list[Content]:
    return [Row(one, text(gap), other) for one, other in zip(left, right, strict=True)]


def figure_of(tr: Translator, scene: Scene, seat: int, width: int) -> Figure:
    skeletons, marks = scene.drawn[seat].skeletons, scene.marks
    note = load_text(tr, burdened(skeletons, scene.house)) if skeletons and width >= _ROOM_FOR_LOAD else ("", "")
    own = frozenset(part.id for skeleton in skeletons for part in skeleton.parts)
    lit, linked, doomed = marks.lit & own, marks.linked & own, (marks.doomed | marks.falling) & own
    act, fresh = scene.acts[seat], marks.fresh & own
    return Figure(
        skeletons, bool(seat), player_style(seat), lit, linked, doomed, act, note, fresh, "moon" if seat else "stars"
    )


def creature_lines(tr: Translator, figures: Sequence[Figure], width: int, height: int) -> list[Content]:
    return [_line(runs) for runs in stage_rows(tr, figures, width, height)]


def _line(runs: Sequence[Run]) -> Content:
    spans, start = [], 0
    for run in runs:
        end = start + len(run.text)
        if run.ink:
            spans.append(Span(start, end, run.ink))
        if run.part is not None:
            spans.append(Span(start, end, f"{CLICK}point({run.part})"))
        start = end
    return Content("".join(run.text for run in runs), spans)


def stage_lines(tr: Translator, scene: Scene, width: int, height: int, only_ascii: bool) -> list[Content]:
    share = (width - 1) // 2
    figures = [figure_of(tr, scene, seat, share) for seat in (0, 1)]
    if any(scene.acts):
        lines = creature_lines(tr, figures, width, height)
    else:  # Drawn one by one, the side that stays as it was costs nothing.
        left, right = (_standing(tr, figure, share, height) for figure in figures)
        border = fit(text(_BORDER, "$faint"), width - 2 * share, "right")
        lines = _side_by_side(left, border, right)
    lines = overlaid(lines, [DIVIDER], width // 2 - 1, height - 1)
    if not scene.turned or height < SMALL_HEIGHT:
        return lines
    turned = scene.turned[-_MOST_TURNED:]
    is_large = height > _LARGE_CARD[1] and len(turned) * (_LARGE_CARD[0] + 1) < width
    faces = [_face(tr, scene, each, is_large) for each in turned]
    if scene.die:
        die = die_lines(scene.die, 0, "$foreground", _DICE[is_large], only_ascii)
        faces.append([fit(line, _DICE[is_large].width) for line in centred(die, 0, len(faces[-1]) - 1)])
    cards = [line.pad(1, 1) for line in beside(*((face, face[0].cell_length) for face in faces))]
    return overlaid(lines, cards, (width - cards[0].cell_length) // 2, (height - 1 - len(cards)) // 2)


def _face(tr: Translator, scene: Scene, turned: Turned, is_large: bool) -> Sequence[Content]:
    card, colour = turned.card, player_style(turned.seat)
    width, height = _LARGE_CARD if is_large else (SMALL_WIDTH + 4, SMALL_HEIGHT)
    if turned.face in ("back", "edge"):
        return card_back(width if turned.face == "back" else 3, height, colour)
    is_crossed = turned.face == "crossed"
    look = Look(lifted=True, dimmed=is_crossed, band=f"× {tr('countered')}" if is_crossed else turned.band)
    known = scene.sight.view.setup.decks[turned.seat].cards
    face = large_card(tr, card, width, height - 1, known, look) if is_large else small_card(tr, card, width, look)
    return [*face, fit(text(scene.sight.names[turned.seat], f"bold {colour}"), width, "center")]


def finale_lines(tr: Translator, sight: DuelSight, width: int, height: int) -> list[Content]:
    """The winner's creature, or after a draw both."""
    winner, scene = sight.outcome.winner if sight.outcome else None, Scene(sight, sight.view.sides)
    figures = [figure_of(tr, scene, seat, 0) for seat in ((0, 1) if winner is None else (winner,))]
    figures[-1] = replace(figures[-1], sky="moon")
    return centred(creature_lines(tr, figures, min(width - 2, _WIDEST_FINALE), height), width)


def overlaid(lines: Sequence[Content], block: Sequence[Content], left: int, top: int) -> list[Content]:
    """The block's lines are all of one width."""
    covered = list(lines)
    for y, line in enumerate(block[: len(lines) - max(0, top)], max(0, top)):
        under, right = covered[y], left + line.cell_length
        rest = under[_characters_within(under, right) :]
        start = fit(under[: _characters_within(under, left)], left)
        covered[y] = Content.assemble(
            start, line, rest if rest.cell_length <= under.cell_length - right else rest[1:].pad_left(1)
        )
    return covered


def _characters_within(line: Content, cells: int) -> int:
    return cells if line.cell_length == len(line) or not cells else len(chop_cells(line.plain, cells)[0])
