"""A finished game, judged: how the chances moved, what each choice cost, and what was luck."""

from collections.abc import Sequence

from kostlivec.rules.dice.coach.advice import Coach, is_exact
from kostlivec.rules.dice.coach.findings import Mistake, Review, Share
from kostlivec.rules.dice.game import GAME
from kostlivec.rules.dice.moves import Total
from kostlivec.rules.dice.view import DiceSetup, DiceView
from kostlivec.rules.game import Concede, Move, TurnBegan
from kostlivec.rules.match import Match

_NEGLIGIBLE = 1e-6


def review(coach: Coach, setup: DiceSetup, moves: Sequence[Move]) -> Review:
    match = Match(GAME, setup, moves)
    assert match.outcome
    seats = range(len(setup.players))
    chart: list[tuple[float, ...]] = []
    mistakes = []
    own, gifts = [0.0 for _ in seats], [0.0 for _ in seats]
    chances = tuple(1 / len(seats) for _ in seats)
    exact = len(seats) == 2
    for n, move in enumerate(moves):
        state = match.states[n]
        view = GAME.view(state, None)
        mistake = None
        if isinstance(move, Concede):
            mistake = Mistake(move.seat, view, move, None, chances[move.seat])
        elif state.actor >= 0:
            mistake = _judge(coach, view, move)
        if mistake and mistake.cost > _NEGLIGIBLE:
            mistakes.append(mistake)
            own[mistake.seat] -= mistake.cost
            for seat, share in _shares(chances, view.lives, mistake.seat).items():
                gifts[seat] += share * mistake.cost
        if any(isinstance(event, TurnBegan) for event in match.events[n]):
            state = match.states[n + 1]
            chances = coach.chances(setup.house, state.lives, state.roller)
            chart.append(chances)
            exact &= is_exact(state.lives)
    chart = [*(chart or [chances]), tuple(float(seat == match.outcome.winner) for seat in seats)]
    start, result = chart[0], chart[-1]
    return Review(
        exact=exact,
        chart=tuple(chart),
        mistakes=tuple(sorted(mistakes, key=lambda mistake: -mistake.cost)),
        shares=tuple(Share(start[n], result[n] - start[n] - own[n] - gifts[n], own[n], gifts[n]) for n in seats),
        unseen_choices=any(isinstance(move, Total) for move in moves),
    )


def _judge(coach: Coach, view: DiceView, move: Move) -> Mistake:
    advice = coach.advise(view)
    return Mistake(view.roller, view, move, advice.best, advice.wins[advice.best] - advice.wins[move])


def _shares(chances: Sequence[float], lives: Sequence[int], loser: int) -> dict[int, float]:
    """What one player throws away goes to the others, in proportion to their own chances."""
    weights = {seat: chances[seat] + _NEGLIGIBLE for seat, left in enumerate(lives) if left and seat != loser}
    total = sum(weights.values())
    return {seat: weight / total for seat, weight in weights.items()}
