"""A game's board with the end of its log: what playing, watching and replaying have in common."""

from kostlivec.rules.game import Move, TurnBegan
from kostlivec.tui.games import FACES
from kostlivec.tui.play.table import Sight, Table
from kostlivec.tui.widgets.board import Board
from kostlivec.tui.widgets.choices import Scroll
from kostlivec.tui.widgets.keys import Key
from kostlivec.tui.widgets.lines import Line, Piece, Span, padded, row, shorten, wrap
from kostlivec.tui.widgets.page import Page
from kostlivec.tui.wording.common import log_turns, outcome_text


class BoardScreen(Page):
    """Call `show` with each new sight."""

    game: str

    def __init__(self, game: str, sight: Sight) -> None:
        super().__init__()
        self.game = game
        self.board: Board = FACES[game].board(self, sight)
        self.board.show(sight)
        self._tail: tuple[object, list[Line]] = (None, [])

    @property
    def table(self) -> Table | None:
        return None

    @property
    def sight(self) -> Sight:
        return self.board.sight

    def play(self, move: Move) -> None:
        """Only a live table takes moves, and only its sights have prompts."""

    def show(self, sight: Sight) -> None:
        self.board.show(sight)

    def before_key(self) -> None:
        self.board.before_key()

    def headline(self) -> tuple[Piece, Piece]:
        sight, tr = self.sight, self.tr
        round_ = tr("round {round}", round=max(1, sight.view.round))
        if sight.outcome:
            return tr("Game over. {outcome}.", outcome=outcome_text(tr, sight.outcome, sight.names)), round_
        if sight.asked is None:
            return "Kostlivec", round_
        name = shorten(sight.names[sight.asked], 20)
        return row(Span(f"{name}: ", "title"), Span(self.board.question(), "bold" if sight.prompt else "")), round_

    def keys(self) -> list[Key]:
        return [*self.board.keys(), *self.reading_keys()]

    def reading_keys(self) -> list[Key]:
        """The screens that show more of the game, and change nothing."""
        log = Key("l", self.tr("log"), lambda: self.open(LogScreen(self)))
        if self.game != "duel":
            return [log]
        return [
            Key("p", self.tr("portraits"), self._show_portraits),
            log,
            Key("d", self.tr("decks"), self._show_decks),
        ]

    def _show_portraits(self) -> None:
        from kostlivec.tui.duel.gallery import GalleryScreen

        self.open(GalleryScreen(self))

    def _show_decks(self) -> None:
        from kostlivec.tui.duel.deck_lists import DeckListsScreen

        discards = [side.discard for side in self.sight.view.sides]
        self.open(DeckListsScreen(self.sight.names, self.sight.setup.decks, discards))

    def draw(self, width: int, height: int) -> list[Line]:
        rows = self.board.log_rows + max(0, height - 22) // 5
        return [*padded(self.board.draw(width, height - rows), height - rows), *self.log_tail(width, rows)]

    def log_tail(self, width: int, rows: int) -> list[Line]:
        """The last turns as running text, since that fits a whole turn into three rows."""
        log, tr = self.sight.log, self.tr
        key = (log[-1:], len(log), width, rows, tr)
        if key != self._tail[0]:
            starts = [n for n, event in enumerate(log) if isinstance(event, TurnBegan)]
            recent = log[starts[-rows - 1] if len(starts) > rows else 0 :]
            turns = [texts for _, texts in log_turns(tr, recent, self.sight.names, self.board.event_text) if texts]
            lines: list[Line] = []
            for texts in turns:
                lines += wrap(Span(" ".join(texts), "" if texts is turns[-1] else "dim"), width - 3)
            self._tail = (key, [row(Span(" │ ", "dim"), line) for line in padded(lines[-rows:], rows)])
        return self._tail[1]


class LogScreen(Page):
    def __init__(self, source: BoardScreen) -> None:
        super().__init__()
        self.game = source.game
        self._source = source
        self._scroll = Scroll(top=10**9)
        self._lines: tuple[object, list[Line]] = (None, [])

    def headline(self) -> tuple[Piece, Piece]:
        return self.tr("The log"), ""

    def keys(self) -> list[Key]:
        return [*self._scroll.keys(self.tr), Key("l enter", "", self.leave)]

    def draw(self, width: int, height: int) -> list[Line]:
        sight = self._source.sight
        if self._lines[0] != (len(sight.log), width):
            lines: list[Line] = []
            for heading, texts in log_turns(self.tr, sight.log, sight.names, self._source.board.event_text):
                lines += [row(" ", Span(heading, "accent"))] if heading else []
                lines += [row("   ", line) for text in texts for line in wrap(text, width - 5, indent=2)]
            self._lines = ((len(sight.log), width), lines)
        return self._scroll.draw(self._lines[1], width, height)
