"""The dice game's questions: `call`, `keep`, `aim`, and with real dice `roll` and `attack`."""

from msgspec import Struct

from kostlivec.rules.dice.legal import allowed_targets, possible_hits, possible_totals, refusal
from kostlivec.rules.dice.moves import (
    AIMS,
    CALLS,
    DICE,
    FACES,
    Aim,
    Direction,
    Faces,
    Hits,
    Keep,
    Spare,
    Total,
    keeps_of,
    margin,
)
from kostlivec.rules.dice.state import DiceState
from kostlivec.rules.dice.strategy import best_first
from kostlivec.rules.dice.view import opponents
from kostlivec.rules.game import Option, Prompt


class Outlook(Struct, frozen=True):
    """Where a turn stands with some dice kept."""

    total: int
    left: int
    """Dice still to keep."""
    needed: int
    """What those must add up to: at least, after a call of high, or at most."""
    worst: int
    best: int
    """The change in lives if they all fall badly, or well."""


class KeepPreview(Struct, frozen=True):
    outlook: Outlook
    is_fatal: bool
    """The roller goes out, however the other dice fall."""


class AimPreview(Struct, frozen=True):
    hits_to_finish: int


class LivesPreview(Struct, frozen=True):
    """What a typed total does to the roller, or typed hits to the target."""

    change: int
    lives: int


DicePreview = KeepPreview | AimPreview | LivesPreview


def outlook(call: Direction, kept: Faces) -> Outlook:
    total, left = sum(kept), DICE - len(kept)
    worst, best = sorted(margin(call, total + left * face) for face in (min(FACES), max(FACES)))
    return Outlook(total, left, AIMS[call] - total, worst, best)


def prompt(state: DiceState) -> Prompt[DicePreview] | None:
    phase = state.turn.phase
    if phase == "call":
        return _ask_call(state)
    if phase == "keep":
        return _ask_keep(state)
    if phase == "aim":
        return _ask_aim(state)
    if state.setup.real_dice and phase in ("roll", "attack"):
        return _ask_total(state) if phase == "roll" else _ask_hits(state)
    return None


def _ask_call(state: DiceState) -> Prompt[DicePreview]:
    return Prompt(state.roller, "call", tuple(map(Option, CALLS)), CALLS[0])


def _ask_keep(state: DiceState) -> Prompt[DicePreview]:
    """The neutral answer is the one die that must be kept: the best for the call."""
    turn, lives = state.turn, state.lives[state.roller]
    assert turn.call
    options: list[Option[DicePreview]] = []
    for move in keeps_of(turn.rolled):
        ahead = outlook(turn.call, turn.kept + move.faces)
        options.append(Option(move, KeepPreview(ahead, lives + ahead.best <= 0)))
    default = Keep((best_first(turn.call, turn.rolled)[0],))
    return Prompt(state.roller, "keep", tuple(options), default, forced=default if len(options) == 1 else None)


def _ask_aim(state: DiceState) -> Prompt[DicePreview]:
    options = []
    for seat in opponents(state.lives, state.roller):
        preview = AimPreview(-(-state.lives[seat] // state.turn.number))
        options.append(Option(Aim(seat), preview, refusal(state, Aim(seat))))
    default = Aim(allowed_targets(state)[0])
    return Prompt(state.roller, "aim", (*options, Option(Spare())), default)


def _ask_total(state: DiceState) -> Prompt[DicePreview]:
    """A `Roll` answers this too, and the question of hits; there are too many to list."""
    calls = [state.turn.call] if state.turn.call else list(AIMS)
    moves = [Total(call, total) for call in calls for total in possible_totals(state.turn)]
    lives = state.lives[state.roller]
    options = tuple(Option(move, _preview(lives, margin(move.call, move.total))) for move in moves)
    default = min(moves, key=lambda move: abs(margin(move.call, move.total)))
    return Prompt(state.roller, "roll", options, default, is_decision=False)


def _ask_hits(state: DiceState) -> Prompt[DicePreview]:
    turn = state.turn
    assert turn.target is not None
    lives = state.lives[turn.target]
    options = tuple(Option(Hits(hits), _preview(lives, -hits * turn.number)) for hits in possible_hits(state))
    return Prompt(state.roller, "attack", options, Hits(turn.hits), is_decision=False)


def _preview(lives: int, change: int) -> LivesPreview:
    return LivesPreview(change, max(0, lives + change))
