"""A dice game's review, for the command line."""

from collections.abc import Sequence

from kostlivec.rules.dice.view import DiceSetup
from kostlivec.rules.game import Move
from kostlivec.tui.dice.coach import review_game
from kostlivec.tui.dice.wording import faces_text, move_text
from kostlivec.tui.locale import Translator
from kostlivec.tui.wording.review import CostlyChoice, Report


def report_of(tr: Translator, setup: DiceSetup, moves: Sequence[Move], names: Sequence[str]) -> Report:
    review, choices = review_game(setup, moves), []
    for mistake in review.mistakes:
        rolled = mistake.view.turn.rolled if mistake.better else ()
        played = f"{faces_text(rolled)}: " * bool(rolled) + move_text(tr, mistake.played, names)
        better = move_text(tr, mistake.better, names) if mistake.better else tr("play on")
        choices.append(CostlyChoice(mistake.seat, mistake.view.round, mistake.cost, played, better))
    return Report([chances[0] for chances in review.chart], choices, review.exact)
