"""First hands from a deck, dealt one after another."""

from collections.abc import Sequence
from random import SystemRandom
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.content import Content

from kostlivec.rules.duel.cards import Deck
from kostlivec.rules.duel.view import HAND_SIZE
from kostlivec.tui.duel.widgets.card import large_card, small_card
from kostlivec.tui.locale import later
from kostlivec.tui.widgets.canvas import Canvas
from kostlivec.tui.widgets.content import BLANK, Piece, beside, centred
from kostlivec.tui.widgets.footer import Footer, TitleBar
from kostlivec.tui.widgets.screen import BaseScreen

_ACROSS = HAND_SIZE // 2
_LARGE_FROM = (18, 10)
_LARGEST = (28, 18)


class SampleHandScreen(BaseScreen):
    BINDINGS: ClassVar[list[BindingType]] = [Binding("enter,space,s", "deal", later("deal again"))]
    game = "duel"

    def __init__(self, deck: Deck) -> None:
        super().__init__()
        self._deck = deck
        self._dealt = self._headed = 0
        self.action_deal()

    def action_deal(self) -> None:
        self._hand = [self._deck.cards[card] for card in sorted(SystemRandom().sample(self._deck.card_ids, HAND_SIZE))]
        self._dealt += 1
        self._headed += any(card.is_head for card in self._hand)
        self.redraw()

    def compose(self) -> ComposeResult:
        yield from (TitleBar(), Canvas(self._draw), Footer())

    def heading(self) -> tuple[Piece, Piece]:
        return self.tr("A sample hand"), self.tr("with a head: {some} of {all}", some=self._headed, all=self._dealt)

    def _draw(self, width: int, height: int) -> Sequence[Content]:
        across, down = min(_LARGEST[0], width // _ACROSS - 1), min(_LARGEST[1], (height - 1) // 2)
        if across >= _LARGE_FROM[0] and down >= _LARGE_FROM[1]:
            faces = [large_card(self.tr, card, across, down, self._deck.cards) for card in self._hand]
        else:
            faces = [small_card(self.tr, card, across) for card in self._hand]
        upper, lower = (beside(*((face, across) for face in row)) for row in (faces[:_ACROSS], faces[_ACROSS:]))
        return centred([*upper, BLANK, *lower], width, height)
