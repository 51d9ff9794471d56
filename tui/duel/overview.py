"""What is one key away from the board: both creatures and a card at full size, and all the figures."""

from collections.abc import Callable, Sequence
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.content import Content

from kostlivec.rules.duel.cards import Card
from kostlivec.tui.duel.scene import DuelSight, Scene
from kostlivec.tui.duel.widgets.card import large_card
from kostlivec.tui.duel.widgets.stage import creature_lines, figure_of
from kostlivec.tui.duel.widgets.standing import report
from kostlivec.tui.duel.wording.cards import Known
from kostlivec.tui.locale import later
from kostlivec.tui.widgets.canvas import Canvas
from kostlivec.tui.widgets.content import Piece, centred, player_style, text
from kostlivec.tui.widgets.footer import Footer, TitleBar
from kostlivec.tui.widgets.reading import Reading
from kostlivec.tui.widgets.screen import BaseScreen

_ROOM_FOR_BOTH = 60
_CARD = (44, 23)


class _Overview(BaseScreen):
    game = "duel"

    def __init__(self, sight: Callable[[], DuelSight]) -> None:
        super().__init__()
        self._sight = sight

    @property
    def scene(self) -> Scene:
        sight = self._sight()
        return Scene(sight, sight.view.sides)


class CreaturesScreen(_Overview):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("right,left,tab", "turn", later("closer"), key_display="←→"),
        Binding("p,enter,space", "back"),
    ]
    _turns = 0

    def compose(self) -> ComposeResult:
        yield from (TitleBar(), Canvas(self._draw), Footer())

    @property
    def _seats(self) -> tuple[int, ...]:
        own = self._sight().seat or 0
        views = [(0, 1), (own,), (1 - own,)][self.app.size.width < _ROOM_FOR_BOTH :]
        return views[self._turns % len(views)]

    def action_turn(self) -> None:
        self._turns += 1
        self.redraw()

    def heading(self) -> tuple[Piece, Piece]:
        sight = self._sight()
        left, right = (
            text(f"{sight.names[seat]} ♥{max(0, side.lives)}" * (seat in self._seats), f"bold {player_style(seat)}")
            for seat, side in enumerate(sight.view.sides)
        )
        return left, right

    def _draw(self, width: int, height: int) -> Sequence[Content]:
        figures = [figure_of(self.tr, self.scene, seat, width // len(self._seats)) for seat in self._seats]
        return creature_lines(self.tr, figures, width, height)


class CardScreen(BaseScreen):
    BINDINGS: ClassVar[list[BindingType]] = [Binding("v,enter,space", "back")]

    def __init__(self, card: Card, known: Known) -> None:
        super().__init__()
        self._card, self._known = card, known

    def compose(self) -> ComposeResult:
        yield from (Canvas(self._draw), Footer())

    def _draw(self, width: int, height: int) -> Sequence[Content]:
        card = large_card(self.tr, self._card, min(width - 2, _CARD[0]), min(height, _CARD[1]), self._known)
        return centred(card, width, height)


class FiguresScreen(_Overview):
    BINDINGS: ClassVar[list[BindingType]] = [Binding("i,enter", "back")]

    def compose(self) -> ComposeResult:
        yield from (TitleBar(), Reading(lambda width: report(self.tr, self.scene, width)), Footer())

    def heading(self) -> tuple[Piece, Piece]:
        return self.tr("Attacks, weights and traps"), ""
