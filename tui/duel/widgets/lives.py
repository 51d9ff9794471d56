"""The board's top: both players' lives, and between them who is to do what."""

from collections.abc import Sequence

from textual.content import Content

from kostlivec.tui.duel.widgets.pane import Pane
from kostlivec.tui.widgets.content import fit, player_style, shorten, spread, text

_QUESTION_WIDTH = 30
_WIDEST_SIDE = 44
_SHORTEST_BAR = 4


class Lives(Pane):
    """With two rows, the question has the second."""

    def draw(self, width: int, height: int) -> Sequence[Content]:
        if height > 1:
            half = (width - 3) // 2
            bars = spread(self._side(0, half), self._side(1, half), width - 2)
            return [bars.pad_left(1), fit(self._question(width), width, "center")]
        half = min(_WIDEST_SIDE, max((width - 2 - _QUESTION_WIDTH) // 2, width // 4))
        middle = width - 2 - 2 * half
        question = fit(self._question(middle - 2), middle, "center")
        return [Content.assemble(" ", self._side(0, half), question, self._side(1, half))]

    def _side(self, seat: int, width: int) -> Content:
        scene, colour = self.scene, player_style(seat)
        now, then = max(0, scene.sides[seat].lives), max(0, scene.shown[seat].lives)
        ink = "bold" if then == now else "bold $good" if then > now else "bold $bad"
        hearts = text(f"♥{now}" if then == now else f"♥{now}→{then}", ink)
        name = shorten(text(scene.sight.names[seat], f"bold {colour}"), width - _SHORTEST_BAR - 5)
        length = max(0, width - name.cell_length - hearts.cell_length - 2)
        full = max(scene.sight.setup.lives, now, then)
        kept, reached = (-(-lives * length // full) for lives in sorted((now, then)))
        bar = [text("█" * kept, colour), text("▒" * (reached - kept), ink), text("░" * (length - reached), "$faint")]
        pieces = [name, " ", hearts, " ", *bar]
        return fit(Content.assemble(*(reversed(pieces) if seat else pieces)), width, "right" if seat else "left")

    def _question(self, width: int) -> Content:
        """As much as fits of the round, the player and the question."""
        scene = self.scene
        sight, number = scene.sight, max(1, scene.sight.view.round)
        round_ = text(self.tr("round {round}", round=number), "$muted")
        if sight.asked is None or not scene.question:
            return round_
        question = text(scene.question, "bold $accent" if sight.prompt else "")
        name = shorten(text(sight.names[sight.asked], player_style(sight.asked)), 14)
        asked = Content.assemble(name, ": ", question)
        forms = (Content.assemble(asked, text(" · ", "$faint"), round_), asked)
        return next((form for form in forms if form.cell_length <= width), question)
