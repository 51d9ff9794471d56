"""The board's top: both players' lives, and between them who is to do what."""

from collections.abc import Sequence

from rich.cells import cell_len
from textual.content import Content

from kostlivec.tui.duel.widgets.pane import Pane
from kostlivec.tui.widgets.content import fit, player_style, shorten, spread, text

_QUESTION_WIDTH, _NARROWEST_QUESTION = 36, 30
_WIDEST_SIDE = 40
_SHORTEST_BAR, _CLEAR_BAR = 3, 8


class Lives(Pane):
    """With two rows, the question has the second."""

    def sources(self) -> tuple[object, ...]:
        scene = self.scene
        return scene.sight, scene.question, *(side.lives for side in (*scene.sides, *scene.shown))

    def picture(self, width: int, height: int) -> Sequence[Content]:
        if height > 1:
            half = (width - 3) // 2
            bars = spread(self._side(0, half), self._side(1, half), width - 2)
            return [bars.pad_left(1), fit(self._question(width), width, "center")]
        half = min(_WIDEST_SIDE, max((width - 2 - _QUESTION_WIDTH) // 2, width // 4))
        wanted = max(map(cell_len, self.scene.sight.names)) + len(" ♥15 ") + _CLEAR_BAR
        half = max(half, min(wanted, _WIDEST_SIDE, (width - 2 - _NARROWEST_QUESTION) // 2))
        middle = width - 2 - 2 * half
        question = fit(self._question(middle - 2), middle, "center")
        return [Content.assemble(" ", self._side(0, half), question, self._side(1, half))]

    def _label(self, seat: int, width: int) -> tuple[Content, Content]:
        """The name and the lives."""
        now, then = self._lives(seat)
        name = shorten(text(self.scene.sight.names[seat], f"bold {player_style(seat)}"), width - _SHORTEST_BAR - 6)
        return name, text(f"♥{now}" if then == now else f"♥{now}→{then}", _ink(now, then))

    def _lives(self, seat: int) -> tuple[int, int]:
        return max(0, self.scene.sides[seat].lives), max(0, self.scene.shown[seat].lives)

    def _side(self, seat: int, width: int) -> Content:
        """Both bars are to one scale, so that they can be compared."""
        labels = [self._label(each, width) for each in (0, 1)]
        (name, hearts), (now, then) = labels[seat], self._lives(seat)
        longest = max(each.cell_length for each, _ in labels) + len("♥15")
        length = max(0, width - max(longest, name.cell_length + hearts.cell_length) - 2)
        full = max(self.scene.sight.setup.lives, *self._lives(0), *self._lives(1))
        kept, reached = (-(-lives * length // full) for lives in sorted((now, then)))
        bar = [
            text("█" * kept, player_style(seat)),
            text("▒" * (reached - kept), _ink(now, then)),
            text("░" * (length - reached), "$faint"),
        ]
        pieces = [name, " ", hearts, " ", *bar]
        return fit(Content.assemble(*(reversed(pieces) if seat else pieces)), width, "right" if seat else "left")

    def _question(self, width: int) -> Content:
        """As much as fits of the player, the question and the round, and then the score."""
        scene, sight = self.scene, self.scene.sight
        round_ = text(self.tr("round {round}", round=max(1, sight.view.round)), "$muted")
        if sight.asked is None or not scene.question:
            return round_
        question = text(scene.question, "bold $accent" if sight.prompt else "")
        name = shorten(text(sight.names[sight.asked], player_style(sight.asked)), 14)
        asked = Content.assemble(name, ": ", question)
        score = text(":".join(map(str, scene.score)), "$muted") if scene.score and any(scene.score) else None
        briefer = [(question, round_), (question,)] if sight.prompt else [(name + "…", round_)]
        for pieces in ((asked, round_), *briefer):
            if (line := text(" · ", "$faint").join(filter(None, (*pieces, score)))).cell_length <= width:
                break
        return line


def _ink(now: int, then: int) -> str:
    return "bold" if then == now else "bold $good" if then > now else "bold $bad"
