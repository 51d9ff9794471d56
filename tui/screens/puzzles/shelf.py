"""The stock puzzles by level, with the two tables of the one under the cursor."""

from collections.abc import Sequence
from functools import partial
from itertools import groupby

from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.content import Content

from kostlivec.rules.duel.puzzles.files import stock_puzzles
from kostlivec.rules.duel.puzzles.puzzle import Puzzle
from kostlivec.tui.duel.portrait.stage import Figure
from kostlivec.tui.duel.widgets.stage import creature_lines
from kostlivec.tui.duel.wording import puzzles as words
from kostlivec.tui.screens.puzzles.play import PuzzleScreen, solved_or_none
from kostlivec.tui.widgets.canvas import Canvas
from kostlivec.tui.widgets.content import Piece, player_style, text, wrap
from kostlivec.tui.widgets.footer import Footer, TitleBar
from kostlivec.tui.widgets.menu import Item, Menu
from kostlivec.tui.widgets.screen import BaseScreen
from kostlivec.tui.widgets.theme import styles_beside

_SHORT_ABOUT = 5
"""Rows, with no room for the hands."""


class PuzzlesScreen(BaseScreen):
    DEFAULT_CSS = styles_beside(__file__)

    def __init__(self) -> None:
        super().__init__()
        self._puzzles = list(stock_puzzles().values())
        self._solved = solved_or_none(self.app)
        self._menu = Menu(self._items, numbered=False, cursor=self._first_unsolved(0))

    def compose(self) -> ComposeResult:
        yield TitleBar()
        with Horizontal(id="body"):
            yield self._menu
            yield Vertical(Canvas(self._about, id="about"), Canvas(self._tables, id="tables"), id="chosen")
        yield Footer()

    def heading(self) -> tuple[Piece, Piece]:
        solved = sum(puzzle.id in self._solved for puzzle in self._puzzles)
        return self.tr("Puzzles"), self.tr("{solved} of {all} solved", solved=solved, all=len(self._puzzles))

    def catch_up(self) -> None:
        before, self._solved = self._solved, solved_or_none(self.app)
        if before != self._solved:
            self._menu.highlighted = self._first_unsolved(self._menu.highlighted or 0)

    def on_option_list_option_highlighted(self) -> None:
        self.redraw()

    def _first_unsolved(self, start: int) -> int:
        rows = range(start, len(self._puzzles))
        return next((row for row in rows if self._puzzles[row].id not in self._solved), start)

    def _items(self) -> list[Item]:
        items: list[Item] = []
        for _, puzzles in groupby(self._puzzles, lambda puzzle: puzzle.level):
            if items:
                items[-1] = items[-1]._replace(ends_group=True)
            items += map(self._item, puzzles)
        return items

    def _item(self, puzzle: Puzzle) -> Item:
        mark = text("✓", "bold $good") if puzzle.id in self._solved else text(" ")
        label = Content.assemble(mark, (f"{puzzle.id:>3} ", "$muted"), text(words.puzzle_name(self.tr, puzzle)))
        return Item(label, partial(self._play, puzzle), text("●" * puzzle.level, "$muted"))

    def _play(self, puzzle: Puzzle) -> None:
        self.open(PuzzleScreen(self.app, puzzle))

    @property
    def _chosen(self) -> Puzzle:
        return self._puzzles[self._menu.highlighted or 0]

    def _about(self, width: int, height: int) -> Sequence[Content]:
        tr, puzzle = self.tr, self._chosen
        lines = [
            text(words.level_text(tr, puzzle.level), "$muted"),
            text(words.goal_text(tr, puzzle), "bold $accent"),
            text(tr("Teaches: {lessons}", lessons=words.lessons_text(tr, puzzle))),
        ]
        if height > _SHORT_ABOUT:
            lines += [text(words.your_hand_text(tr, puzzle)), text(words.their_hand_text(tr, puzzle))]
        return [row for line in lines for row in wrap(line, width)][:height]

    def _tables(self, width: int, height: int) -> Sequence[Content]:
        position = self._chosen.position
        sides = enumerate((position.attacker, position.defender))
        return creature_lines(
            self.tr, [Figure(built, bool(seat), player_style(seat)) for seat, built in sides], width, height
        )
