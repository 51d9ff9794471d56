"""Help: the keys of the screen below, and the rules of both games."""

from collections.abc import Sequence
from functools import partial

from kostlivec.rules.games import GAME_NAMES
from kostlivec.tui.games import FACES
from kostlivec.tui.locale import later
from kostlivec.tui.widgets.choices import Scroll
from kostlivec.tui.widgets.keys import Key
from kostlivec.tui.widgets.lines import Line, Piece, Span, flow, joined, row, wrap
from kostlivec.tui.widgets.manual import manual_lines
from kostlivec.tui.widgets.page import Page

_WIDEST = 100
_LEGEND = later(
    "In the trees, ○ is a free joint and + is something worn or held. A skeleton's line gives its weight, attack, "
    "front and back defence and legs; “0!” means that it is too heavy for them. In the hand, × marks a card that "
    "cannot be played now, and * a figure that has a condition."
)


class HelpScreen(Page):
    def __init__(self, game: str | None, keys: Sequence[Key]) -> None:
        super().__init__()
        self._shown = game or "duel"
        self._in_game = game
        self._keys_below = [key for key in keys if key.label]
        self._scroll = Scroll()

    def _turn_to(self, game: str) -> None:
        self._shown, self._scroll = game, Scroll()

    def headline(self) -> tuple[Piece, Piece]:
        tabs = (
            Span(f" {self.tr(title)} ", "face" if game == self._shown else "dim", partial(self._turn_to, game))
            for game, title in ((name, FACES[name].title) for name in GAME_NAMES)
        )
        return self.tr("Help"), joined(" ", tabs)

    def keys(self) -> list[Key]:
        other = next(game for game in GAME_NAMES if game != self._shown)
        return [
            *self._scroll.keys(self.tr),
            Key("left right tab", self.tr("other game"), partial(self._turn_to, other), "←→"),
            Key("escape ? f1 enter q", self.tr("back"), self.leave),
        ]

    def draw(self, width: int, height: int) -> list[Line]:
        tr, room = self.tr, min(_WIDEST, width - 4)
        keys = [row(Span(key.written, "accent"), f" {key.label}") for key in self._keys_below]
        keys.append(row(Span("Ctrl+C", "accent"), f" {tr('quit')}"))
        lines = flow(keys, room, gap="   ")
        if self._in_game == self._shown == "duel":
            lines += wrap(Span(tr(_LEGEND), "dim"), room)
        lines += [[], *manual_lines(tr, FACES[self._shown].manual(tr), room)]
        return self._scroll.draw([row(" ", line) for line in lines], width, height)
