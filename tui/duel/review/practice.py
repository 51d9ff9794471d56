"""Playing on from a moment of a finished duel."""

from kostlivec.rules.duel.review.choices import Line
from kostlivec.rules.match import Match
from kostlivec.tui.play.table import Table
from kostlivec.tui.play.terms import terms_of
from kostlivec.tui.play.workers import Workers


def practice_table(match: Match, seat: int, length: int, line: Line, workers: Workers) -> Table:
    """After so many moves and the line, with the cards as they lay. A bot takes the other seat. It is not saved."""
    so_far = Match(match.game, match.setup, [*match.moves[:length], *line])
    table = Table(so_far, workers, terms=terms_of(match.setup, {"practice": True, "hints": True}))
    table.seats[seat].bot = None
    table.seats[1 - seat].bot = table.seats[1 - seat].bot or "normal"
    return table
