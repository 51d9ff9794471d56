"""A position of the dice game, and what each move makes of it."""

from collections.abc import Sequence
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from kostlivec.rules.dice.events import (
    Aimed,
    AttackRolled,
    Called,
    Kept,
    LotDrawn,
    Rolled,
    Scored,
    Spared,
    Struck,
    WentOut,
)
from kostlivec.rules.dice.moves import (
    DICE,
    HOT_DICE,
    Aim,
    Call,
    Direction,
    Hits,
    Keep,
    Roll,
    Spare,
    Total,
    margin,
)
from kostlivec.rules.dice.view import DiceSetup, DiceView, Turn, opponents
from kostlivec.rules.game import CHANCE, NOBODY, Concede, Event, GameEnded, Lot, Move, Outcome, TurnBegan


class DiceState(Struct, frozen=True, gc=False):
    setup: DiceSetup
    lives: tuple[int, ...]
    turn: Turn
    actor: int = CHANCE
    roller: int = 0
    first: int = 0
    """A round begins whenever the dice reach or pass this seat."""
    round: int = 1
    outcome: Outcome | None = None


_Step = tuple[DiceState, list[Event]]
_NEW_TURN = Turn("roll")


def first_state(setup: DiceSetup) -> DiceState:
    """Even an agreed first player comes by a lot, one with a sure result, so that their turn is announced."""
    return DiceState(setup, (setup.lives,) * len(setup.players), Turn("lot"))


def view(state: DiceState, seat: int | None) -> DiceView:
    return DiceView(state.setup.house, state.lives, state.round, state.roller, state.turn)


def dice_to_roll(turn: Turn) -> int:
    return DICE - (turn.hits % DICE if turn.phase == "attack" else len(turn.kept))


def advance(state: DiceState, move: Move) -> tuple[DiceState, Sequence[Event]]:
    step: _Step = _STEPS[type(move)](state, move)
    return step


def _draw_lot(state: DiceState, move: Lot) -> _Step:
    events: list[Event] = [LotDrawn(move.first)] if state.setup.first is None else []
    state = replace(state, turn=_NEW_TURN, roller=move.first, first=move.first)
    return state, [*events, TurnBegan(move.first, state.round)]


def _roll(state: DiceState, move: Roll) -> _Step:
    turn = state.turn
    if turn.phase == "attack":
        return _roll_attack(state, move)
    turn = Turn("keep" if turn.call else "call", turn.call, turn.kept, move.faces)
    return replace(state, turn=turn, actor=state.roller), [Rolled(state.roller, move.faces)]


def _call(state: DiceState, move: Call) -> _Step:
    turn = Turn("keep", move.call, (), state.turn.rolled)
    return replace(state, turn=turn), [Called(state.roller, move.call)]


def _keep(state: DiceState, move: Keep) -> _Step:
    call, kept = state.turn.call, state.turn.kept + move.faces
    assert call
    total = sum(kept)
    events: list[Event] = [Kept(state.roller, move.faces, total)]
    state = replace(state, turn=Turn("roll", call, kept), actor=CHANCE)
    return (state, events) if len(kept) < DICE else _score(state, call, total, events)


def _type_total(state: DiceState, move: Total) -> _Step:
    return _score(state, move.call, move.total, [])


def _score(state: DiceState, call: Direction, total: int, events: list[Event]) -> _Step:
    seat, change = state.roller, margin(call, total)
    state = _change_lives(state, seat, change)
    events.append(Scored(seat, call, total, change, state.lives[seat]))
    if change > 0:
        return replace(state, turn=Turn("aim", call, state.turn.kept, number=change), actor=seat), events
    if not state.lives[seat]:
        events.append(WentOut(seat))
    return _end_turn(state, events)


def _aim(state: DiceState, move: Aim) -> _Step:
    turn = replace(state.turn, phase="attack", target=move.target)
    return replace(state, turn=turn, actor=CHANCE), [Aimed(state.roller, move.target, turn.number)]


def _spare(state: DiceState, move: Spare) -> _Step:
    return _end_turn(state, [Spared(state.roller)])


def _roll_attack(state: DiceState, move: Roll) -> _Step:
    turn = state.turn
    new_hits = move.faces.count(turn.number)
    hits = turn.hits + new_hits
    events: list[Event] = [AttackRolled(state.roller, move.faces, turn.number, new_hits)]
    if new_hits and (hits < DICE or HOT_DICE in state.setup.house):
        return replace(state, turn=replace(turn, hits=hits)), events
    return _strike(state, hits, events)


def _type_hits(state: DiceState, move: Hits) -> _Step:
    return _strike(state, move.hits, [])


def _strike(state: DiceState, hits: int, events: list[Event]) -> _Step:
    target, number = state.turn.target, state.turn.number
    assert target is not None
    state = _change_lives(state, target, -hits * number)
    events.append(Struck(state.roller, target, number, hits, hits * number, state.lives[target]))
    if not state.lives[target]:
        events.append(WentOut(target))
    return _end_turn(state, events)


def _concede(state: DiceState, move: Concede) -> _Step:
    """The others play on. An attack on the player who left has nobody to hit, and ends."""
    state = _change_lives(state, move.seat, -state.lives[move.seat])
    events: list[Event] = [WentOut(move.seat, conceded=True)]
    others = opponents(state.lives, move.seat)
    if len(others) == 1:
        return _end_game(state, Outcome(others[0], "conceded"), events)
    if state.turn.phase != "lot" and move.seat in (state.roller, state.turn.target):
        return _end_turn(state, events)
    return state, events


def _change_lives(state: DiceState, seat: int, change: int) -> DiceState:
    lives = list(state.lives)
    lives[seat] = max(0, lives[seat] + change)
    return replace(state, lives=tuple(lives))


def _end_turn(state: DiceState, events: list[Event]) -> _Step:
    lives, seats = state.lives, len(state.lives)
    if lives.count(0) == seats - 1:
        return _end_game(state, Outcome(lives.index(max(lives)), "lives"), events)
    roller = opponents(lives, state.roller)[0]
    came_round = (roller - state.first) % seats < (state.roller - state.first) % seats
    state = replace(state, turn=_NEW_TURN, actor=CHANCE, roller=roller, round=state.round + came_round)
    events.append(TurnBegan(roller, state.round))
    return state, events


def _end_game(state: DiceState, outcome: Outcome, events: list[Event]) -> _Step:
    return replace(state, turn=Turn("over"), actor=NOBODY, outcome=outcome), [*events, GameEnded(outcome)]


_STEPS: dict[type[Move], Any] = {
    Lot: _draw_lot,
    Roll: _roll,
    Call: _call,
    Keep: _keep,
    Total: _type_total,
    Aim: _aim,
    Spare: _spare,
    Hits: _type_hits,
    Concede: _concede,
}
