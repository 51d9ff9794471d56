"""The dice game's bots."""

from collections.abc import Sequence
from functools import cache
from random import Random

from kostlivec.rules.dice.moves import Aim, Call, keep_of, worth
from kostlivec.rules.dice.strategy import best_first, normal_call, normal_keep, normal_target
from kostlivec.rules.dice.view import DiceView
from kostlivec.rules.game import Bot, Move, random_bot

_MIDDLE_SUM = 21


def easy_bot(view: DiceView, moves: Sequence[Move], rng: Random) -> Move:
    """A beginner: calls by the roll's sum, grabs every five and often the fours, and picks on the weakest."""
    turn = view.turn
    if turn.phase == "aim":
        return Aim(min(_targets(moves), key=lambda seat: view.lives[seat]))
    if turn.call is None:
        return Call("high" if sum(turn.rolled) >= _MIDDLE_SUM else "low")
    good_enough = rng.choice((4, 5, 5))
    best, *others = best_first(turn.call, turn.rolled)
    return keep_of([best, *(face for face in others if worth(turn.call, face) >= good_enough)])


def normal_bot(view: DiceView, moves: Sequence[Move], rng: Random) -> Move:
    turn = view.turn
    if turn.phase == "aim":
        return Aim(normal_target(view.lives, _targets(moves)))
    return normal_keep(turn.call, turn.rolled) if turn.call else Call(normal_call(turn.rolled))


@cache
def _hard_bot() -> Bot[DiceView]:
    from kostlivec.rules.dice.coach.advice import Coach

    return Coach().best_move


def bot(level: str) -> Bot[DiceView]:
    if level == "hard":
        return _hard_bot()
    bots: dict[str, Bot[DiceView]] = {"random": random_bot, "easy": easy_bot, "normal": normal_bot}
    return bots[level]


def _targets(moves: Sequence[Move]) -> list[int]:
    return [move.target for move in moves if isinstance(move, Aim)]
