"""A first game with a teacher, who speaks of whatever the pupil is asked, so no move is a wrong one."""

from collections.abc import Callable
from functools import partial
from random import Random

from kostlivec.tui.games import FACES
from kostlivec.tui.play.table import Table
from kostlivec.tui.play.terms import terms_of
from kostlivec.tui.play.workers import Workers
from kostlivec.tui.screens.play import PlayScreen
from kostlivec.tui.widgets.content import Piece, text
from kostlivec.tui.widgets.dialog import ChoiceDialog
from kostlivec.tui.widgets.menu import Item
from kostlivec.tui.widgets.screen import BaseScreen


def offer_tutorials(
    screen: BaseScreen, pupil: str, workers: Workers, start_real_game: Callable[[str, list[str]], object]
) -> None:
    """`start_real_game` is given the game and its players."""

    def teach(game: str) -> None:
        screen.settings.tutorial_offered = True
        screen.app.settings_changed()
        table = tutorial_table(game, pupil, workers)
        screen.open(TutorialScreen(table, partial(start_real_game, game, list(table.setup.players))))

    tr = screen.tr
    items = [Item(tr(face.menu_title), partial(teach, face.name)) for face in FACES.values()]
    screen.open(ChoiceDialog(tr("Tutorial"), tr("A few turns against a gentle bot, with luck on your side."), items))


def tutorial_table(game: str, pupil: str, workers: Workers) -> Table:
    """It is not saved."""
    face = FACES[game]
    match = face.tutorial_match((pupil, "bot:easy"))
    terms = terms_of(match.setup, {"practice": True, "hints": True})
    return Table(match, workers, terms=terms, rng=Random(face.tutorial_seed))


class TutorialScreen(PlayScreen):
    teaches = True

    def __init__(self, table: Table, start_real_game: Callable[[], object]) -> None:
        super().__init__(table, [0])
        self._start_real_game = start_real_game

    def on_mount(self) -> None:
        # The board's topic can change with any key, as the keys that work do.
        self.bindings_updated_signal.subscribe(self, lambda _: self.redraw_banner(), immediate=True)

    def banner(self) -> Piece:
        return "" if self.board.DRAWS_LESSON or self.board.sight.outcome else self.board.lesson()

    def banner_rows(self) -> int:
        """Room for a usual lesson is always kept, so that the board does not jump."""
        if self.board.DRAWS_LESSON or self.board.sight.outcome:
            return 0
        return max(super().banner_rows(), 3 if self.has_class("-narrow") else 2)

    def describe_action(self, action: str) -> str | None:
        return self.tr("skip") if action == "back" and not self.sight.outcome else super().describe_action(action)

    def action_back(self) -> None:
        self.leave()

    def end_items(self) -> list[Item]:
        return [
            Item(self.tr("That is all. On to a real game"), self._go_on),
            Item(self.tr("Leave the table"), self.leave, text("Esc", "$accent")),
        ]

    def _go_on(self) -> None:
        self.leave()
        self._start_real_game()
