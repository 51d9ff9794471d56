"""A game against a bot that is only for trying something: it is not saved, and any move can be taken back."""

from kostlivec.rules.game import Setup
from kostlivec.tui.games import FACES, bot_move
from kostlivec.tui.play.table import Table
from kostlivec.tui.play.terms import terms_of
from kostlivec.tui.play.workers import Workers
from kostlivec.tui.screens.play import PlayScreen
from kostlivec.tui.widgets.menu import Item


class PracticeScreen(PlayScreen):
    """Esc leaves at once, since nothing is lost."""

    def __init__(self, table: Table) -> None:
        super().__init__(table, table.people)

    def describe_action(self, action: str) -> str | None:
        return None if action == "back" else super().describe_action(action)

    def action_back(self) -> None:
        self.leave()

    def end_items(self) -> list[Item]:
        return [Item(self.tr("Back to the review"), self.leave)]


class RehearsalScreen(PracticeScreen):
    def __init__(self, game: str, setup: Setup, workers: Workers) -> None:
        """Raises `BadSetup`."""
        terms = terms_of(setup, {"practice": True, "hints": True})
        super().__init__(Table.new(FACES[game].rules, setup, workers, terms=terms, bot_move=bot_move))

    def end_items(self) -> list[Item]:
        return [Item(self.tr("Back to the sandbox"), self.leave)]
