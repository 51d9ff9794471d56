"""What a review has found so far. Workers find it piece by piece, so that the first results come at once."""

from collections.abc import AsyncIterator, Sequence

from kostlivec.rules.duel.review.chances import chart_of
from kostlivec.rules.duel.review.choices import Mistake, decisions_of, mistake_in, suspects
from kostlivec.rules.match import Match
from kostlivec.tui.play.workers import Workers


class Findings:
    def __init__(self, match: Match) -> None:
        self.match = match
        last = len(match.moves)
        self.lengths = [*(length for length, _ in match.turns if length < last), last]
        """The number of moves before each turn, and last of all."""
        self.chart: Sequence[float] = ()
        """The first seat's chance at each of `lengths`."""
        self.mistakes: list[Mistake] = []
        """Costliest first."""
        self.progress = 0.0

    async def gather(self, workers: Workers, seat: int = 0) -> AsyncIterator[None]:
        """Begins with that seat's choices, and yields after each piece. Raises `WorkerFailed`."""
        match = self.match
        self.chart = await workers.run(chart_of, [match.game.view(match.states[n], None) for n in self.lengths])
        yield
        for done, player in enumerate((seat, 1 - seat)):
            found = await workers.run(suspects, decisions_of(match, player))
            for number, suspect in enumerate(found, 1):
                if mistake := await workers.run(mistake_in, suspect):
                    self.mistakes = sorted([*self.mistakes, mistake], key=_rank)
                self.progress = (done + number / (len(found) + 1)) / 2
                yield
        self.progress = 1.0
        yield


def _rank(mistake: Mistake) -> tuple[float, int]:
    return -mistake.cost, mistake.decision.length
