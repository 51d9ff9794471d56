"""The history of wins and losses."""

from collections.abc import Sequence
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.content import Content

from kostlivec.tui.games import FACES
from kostlivec.tui.locale import Translator
from kostlivec.tui.store.summary import History, Tally
from kostlivec.tui.widgets.content import BLANK, Piece, fit, text, wrap
from kostlivec.tui.widgets.footer import Footer, TitleBar
from kostlivec.tui.widgets.reading import Reading
from kostlivec.tui.widgets.screen import BaseScreen
from kostlivec.tui.wording.common import player_name

_FIGURE, _WIDEST = 7, 72


def history_lines(tr: Translator, history: History, width: int) -> list[Content]:
    width = min(width, _WIDEST)

    def line(name: Piece, *figures: Piece) -> Content:
        return Content.assemble(fit(name, width - 3 * _FIGURE), *(fit(each, _FIGURE, "right") for each in figures))

    def table(title: str, tallies: Sequence[tuple[str, Tally]]) -> list[Content]:
        heading = line(text(title, "$accent"), *(text(w, "$muted") for w in (tr("Wins"), tr("Losses"), tr("Draws"))))
        rows = [line(name, str(tally.wins), str(tally.losses), str(tally.draws)) for name, tally in tallies]
        return [BLANK, heading, text("─" * width, "$faint"), *rows] if rows else []

    lines = []
    for face in FACES.values():
        tallies = [(player_name(tr, name), each) for (name, game), each in history.players.items() if game == face.name]
        lines += table(tr(face.word).capitalize(), tallies)
    for title, named in ((tr("Rivals"), history.rivals), (tr("Decks"), history.decks)):
        lines += table(title, [(name.in_language(tr.language), tally) for name, tally in named.items()])
    return lines or [BLANK, *wrap(text(tr("No game has ended yet."), "$muted"), width)]


class HistoryScreen(BaseScreen):
    BINDINGS: ClassVar[list[BindingType]] = [Binding("h,enter", "back")]

    def __init__(self, history: History) -> None:
        super().__init__()
        self._history = history

    def compose(self) -> ComposeResult:
        yield from (TitleBar(), Reading(lambda width: history_lines(self.tr, self._history, width)), Footer())

    def heading(self) -> tuple[Piece, Piece]:
        return self.tr("History"), self.tr("practice games do not count")
