"""Both players' sides of the table: lives, trees, and portraits where there is room."""

from collections.abc import Callable

from kostlivec.rules.duel.view import Side
from kostlivec.tui.duel.widgets.portraits import chief_name, portrait_lines
from kostlivec.tui.duel.widgets.tree import Marks, Trees
from kostlivec.tui.locale import Translator
from kostlivec.tui.play.table import Sight
from kostlivec.tui.widgets.lines import Line, Span, beside, fit, padded, row, rule, shorten, width_of, wrap

_TREE_WIDTH = 39
_LEAST_ROOMINESS = 0.5


class Sides:
    """Remembers what it drew, since most keys change one side at most."""

    def __init__(self, point_at: Callable[[int], object]) -> None:
        self._point_at = point_at
        self._drawn: dict[int, tuple[object, list[Line]]] = {}

    def draw(
        self, tr: Translator, sight: Sight, shown: tuple[Side, Side], marks: Marks, width: int, height: int
    ) -> list[Line]:
        """`shown` may be a preview. Portraits take long to compose, so they stay with the real table."""
        half = (width - 2) // 2
        for seat, side in enumerate(shown):
            ids = {part.id for skeleton in side.skeletons for part in skeleton.parts}
            own = Marks(marks.focus if marks.focus in ids else None, marks.falling & ids)
            key = (side, sight.view.sides[seat], own, sight.view.turn.player, half, height, tr)
            if seat not in self._drawn or self._drawn[seat][0] != key:
                body = self._body(tr, sight, seat, side, own, half, height - 1)
                lines = [_heading(tr, sight, seat, side, half), *padded(body, height - 1)]
                self._drawn[seat] = (key, [fit(line, half) for line in lines])
        left, right = self._drawn[0][1], self._drawn[1][1]
        return [row(" ", one, " ", other) for one, other in zip(left, right, strict=True)]

    def _body(
        self, tr: Translator, sight: Sight, seat: int, side: Side, marks: Marks, width: int, height: int
    ) -> list[Line]:
        real = sight.view.sides[seat].skeletons
        # Below the tree, room is left for a preview's few more lines, so that the portrait stays as it is.
        beside_it = (width - _TREE_WIDTH - 1, height)
        below_it = (width, height - sum(len(skeleton.parts) + 2 for skeleton in real) - 2)
        box = max(beside_it, below_it, key=_roominess)
        has_portrait = _roominess(box) >= _LEAST_ROOMINESS
        tree_width = _TREE_WIDTH if has_portrait else width
        tree_height = height - box[1] if has_portrait and box is below_it else height
        tree = Trees(tr, marks, self._point_at, tree_width).draw(side.skeletons, tree_height)
        if not side.skeletons:
            tree = wrap(Span(tr("No skeleton yet. Any bone starts one."), "dim"), tree_width)
        if not has_portrait:
            return tree
        picture = portrait_lines(real, *box, faces_left=seat == 1)
        if box is below_it:
            return [*padded(tree, tree_height), *picture]
        columns = [(tree, tree_width), (picture, box[0])]
        return beside(*(reversed(columns) if seat else columns))


def _roominess(box: tuple[int, int]) -> float:
    """1 where most creatures fit whole."""
    return min(box[0] / 38, box[1] / 20)


def _heading(tr: Translator, sight: Sight, seat: int, side: Side, width: int) -> Line:
    name = shorten(sight.names[seat], width // 2)
    name_span = Span(f"▶ {name}", "title") if sight.view.turn.player == seat else Span(name, "bold")
    real, shown = max(0, sight.view.sides[seat].lives), max(0, side.lives)
    title = row(
        name_span, Span(f" ♥ {real}" if real == shown else f" ♥ {real} → {shown}", "bad" if side.lives <= 5 else "good")
    )
    creature = chief_name(tr, side.skeletons, width - width_of(title) - 8)
    return rule(width - 1, title, Span(creature, "dim") if creature else "")
