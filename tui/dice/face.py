"""The dice game, as the rest of `tui` sees it."""

from collections.abc import Sequence
from random import Random
from typing import TYPE_CHECKING, Any, cast

from kostlivec.rules.game import Event, Game, Move, Reason
from kostlivec.tui.dice.manual import HOUSE_RULES, TITLE, manual
from kostlivec.tui.locale import Translator, later
from kostlivec.tui.widgets.face import Face
from kostlivec.tui.wording.common import player_names
from kostlivec.tui.wording.manual import Manual

if TYPE_CHECKING:
    from textual.screen import Screen

    from kostlivec.rules.dice.view import DiceSetup, DiceView
    from kostlivec.rules.match import Match
    from kostlivec.tui.play.table import Sight
    from kostlivec.tui.widgets.game_board import AnyBoard, BoardHost
    from kostlivec.tui.wording.review import Report

_HOUSE_RULE_TITLES = {"next-target": later("Attack the next player"), "hot-dice": later("Hot dice")}


class DiceFace(Face):
    name = "dice"
    title = TITLE
    menu_title = later("Dice: Spiteful Dice")
    about = later("Six dice, thirty lives and no mercy. For two or many.")
    word = later("dice")
    review_title = later("Review: luck or skill?")
    house_rules = HOUSE_RULES
    house_rule_titles = _HOUSE_RULE_TITLES
    own_terms = ("real_dice",)
    tutorial_seed = 48  # A pupil who follows the lessons is attacked once, and wins within four rounds.

    @property
    def rules(self) -> Game[Any, Any]:
        from kostlivec.rules.dice.game import GAME

        return GAME

    def manual(self, tr: Translator) -> Manual:
        return manual(tr)

    def event_text(self, tr: Translator, event: Event, names: Sequence[str]) -> str | None:
        from kostlivec.tui.dice.wording import event_text

        return event_text(tr, event, names)

    def own_refusal(self, tr: Translator, why: Reason) -> str:
        from kostlivec.tui.dice.wording import reason_text

        return reason_text(tr, why)

    def board(self, host: "BoardHost", sight: "Sight") -> "AnyBoard":
        from kostlivec.tui.dice.board import DiceBoard

        return DiceBoard(host, sight)

    def tutorial_match(self, players: tuple[str, str]) -> "Match":
        from kostlivec.tui.dice.tutorial import tutorial_match

        return tutorial_match(players)

    def review_screen(self, tr: Translator, match: "Match", seat: int) -> "Screen[None]":
        from kostlivec.tui.dice.review import ReviewScreen

        return ReviewScreen(cast("DiceSetup", match.setup), match.moves, player_names(tr, match.setup.players), seat)

    def review_report(self, tr: Translator, match: "Match", names: Sequence[str]) -> "Report":
        from kostlivec.tui.dice.report import report_of

        return report_of(tr, cast("DiceSetup", match.setup), match.moves, names)

    def bot_move(self, level: str, view: "DiceView", moves: Sequence[Move], rng: Random) -> Move:
        if level != "hard":
            return super().bot_move(level, view, moves, rng)
        from kostlivec.tui.dice.coach import coach  # The same bot, with its solution kept on disk.

        return coach().best_move(view, moves, rng)
