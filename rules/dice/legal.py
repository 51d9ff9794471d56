"""Which moves the dice game allows, what chance may bring, and why anything else is refused."""

from collections.abc import Sequence
from itertools import product
from random import Random
from typing import Literal

from kostlivec.rules.dice.moves import (
    AIMS,
    CALLS,
    DICE,
    FACES,
    HOT_DICE,
    Aim,
    Call,
    Hits,
    Keep,
    Roll,
    Spare,
    Total,
    keep_of,
    keeps_of,
)
from kostlivec.rules.dice.state import DiceState, dice_to_roll
from kostlivec.rules.dice.view import Phase, Turn, targets
from kostlivec.rules.game import Concede, Lot, Move, Reason, Reasons, game_reason

DiceCode = Literal[
    "dice-not-now",
    "dice-first-agreed",
    "dice-bad-face",
    "dice-count",
    "dice-bad-call",
    "dice-already-out",
    "dice-keep-one",
    "dice-not-rolled",
    "dice-keep-order",
    "dice-own-target",
    "dice-next-target",
    "dice-not-real",
    "dice-hits-range",
    "dice-call-binds",
    "dice-total-range",
]
reason = Reasons[DiceCode]()

MOST_TYPED_HITS = 36
"""Hot dice have no limit, but more than six full rounds of hits is a slip of the finger."""

_HALF = DICE // 2
_THROWS = [tuple(product(FACES, repeat=count)) for count in range(_HALF + 1)]
_EXPECTED: dict[Phase, tuple[type[Move], ...]] = {
    "lot": (Lot,),
    "roll": (Roll, Total),
    "call": (Call,),
    "keep": (Keep,),
    "aim": (Aim, Spare),
    "attack": (Roll, Hits),
    "over": (),
}


def legal_moves(state: DiceState) -> Sequence[Move]:
    phase = state.turn.phase
    if phase == "keep":
        return keeps_of(state.turn.rolled)
    if phase == "call":
        return CALLS
    if phase == "aim":
        return (*map(Aim, allowed_targets(state)), Spare())
    return ()


def allowed_targets(state: DiceState) -> list[int]:
    return targets(state.setup.house, state.lives, state.roller)


def draw_chance(state: DiceState, rng: Random) -> Move:
    if state.turn.phase == "lot":
        return Lot(rng.choice(_starters(state)))
    count = dice_to_roll(state.turn)
    # One random number picks among all throws. Two short tables stand in for one of 46,656.
    left, right = _THROWS[count // 2], _THROWS[count - count // 2]
    first, second = divmod(int(rng.random() * len(left) * len(right)), len(right))
    return Roll(left[first] + right[second])


def possible_totals(turn: Turn) -> range:
    left = dice_to_roll(turn)
    return range(sum(turn.kept) + left * min(FACES), sum(turn.kept) + left * max(FACES) + 1)


def possible_hits(state: DiceState) -> range:
    most = max(MOST_TYPED_HITS, state.turn.hits) if HOT_DICE in state.setup.house else DICE
    return range(state.turn.hits, most + 1)


def refusal(state: DiceState, move: Move) -> Reason | None:
    turn = state.turn
    if isinstance(move, Concede):
        return _seat_fault(state, move.seat)
    if type(move) not in _EXPECTED[turn.phase]:
        return reason("dice-not-now", phase=turn.phase)
    match move:
        case Lot(first):
            fault = None if first in _starters(state) else reason("dice-first-agreed")
            return _seat_fault(state, first) or fault
        case Roll(faces):
            if not _are_faces(faces):
                return reason("dice-bad-face")
            if len(faces) != dice_to_roll(turn):
                return reason("dice-count", wanted=dice_to_roll(turn), given=len(faces))
        case Call() if move not in CALLS:
            return reason("dice-bad-call")
        case Keep():
            return _keep_fault(turn, move)
        case Aim(target):
            return _seat_fault(state, target) or _target_fault(state, target)
        case Total() | Hits():
            return _typed_fault(state, move)
    return None


def _starters(state: DiceState) -> list[int]:
    agreed = state.setup.first
    if agreed is not None and state.lives[agreed]:
        return [agreed]
    return [seat for seat, lives in enumerate(state.lives) if lives]


def _is_among(number: object, allowed: Sequence[int]) -> bool:
    """True and 1.0 equal 1, but would be stored as something else."""
    return type(number) is int and number in allowed


def _are_faces(faces: object) -> bool:
    return isinstance(faces, tuple) and all(_is_among(face, FACES) for face in faces)


def _seat_fault(state: DiceState, seat: int) -> Reason | None:
    if not _is_among(seat, range(len(state.lives))):
        return game_reason("no-such-seat")
    return None if state.lives[seat] else reason("dice-already-out")


def _keep_fault(turn: Turn, move: Keep) -> Reason | None:
    if not _are_faces(move.faces):
        return reason("dice-bad-face")
    if not move.faces:
        return reason("dice-keep-one")
    if keep_of(move.faces) not in keeps_of(turn.rolled):
        return reason("dice-not-rolled")
    return None if move == keep_of(move.faces) else reason("dice-keep-order")


def _target_fault(state: DiceState, target: int) -> Reason | None:
    if target == state.roller:
        return reason("dice-own-target")
    return None if target in allowed_targets(state) else reason("dice-next-target")


def _typed_fault(state: DiceState, move: Total | Hits) -> Reason | None:
    if not state.setup.real_dice:
        return reason("dice-not-real")
    code: DiceCode
    if isinstance(move, Hits):
        code, number, allowed = "dice-hits-range", move.hits, possible_hits(state)
    elif move.call not in tuple(AIMS):
        return reason("dice-bad-call")
    elif state.turn.call not in (None, move.call):
        return reason("dice-call-binds")
    else:
        code, number, allowed = "dice-total-range", move.total, possible_totals(state.turn)
    return None if _is_among(number, allowed) else reason(code, least=allowed[0], most=allowed[-1])
