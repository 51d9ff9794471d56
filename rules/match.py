"""A game as its set-up plus its moves: apply, undo and replay."""

from collections.abc import Collection, Iterable, Sequence
from copy import copy
from typing import Any

from kostlivec.rules.game import CHANCE, Concede, Event, Game, Move, Outcome, Setup


class Match:
    """`states[n]` is the position after `n` moves, and `events[n]` is what move `n` brought."""

    def __init__(self, game: Game[Any, Any], setup: Setup, moves: Iterable[Move] = ()) -> None:
        self.game = game
        self.setup = setup
        self.moves: list[Move] = []
        self.events: list[Sequence[Event]] = []
        self.states: list[Any] = [game.start(setup)]
        for move in moves:
            self.push(move)

    @property
    def state(self) -> Any:
        return self.states[-1]

    @property
    def outcome(self) -> Outcome | None:
        outcome: Outcome | None = self.state.outcome
        return outcome

    def push(self, move: Move) -> Sequence[Event]:
        """Play a move, or raise `IllegalMove` and change nothing."""
        state, events = self.game.apply(self.state, move)
        self.moves.append(move)
        self.events.append(events)
        self.states.append(state)
        return events

    def copy(self) -> "Match":
        twin = copy(self)
        twin.moves, twin.events, twin.states = self.moves[:], self.events[:], self.states[:]
        return twin

    def rewind(self, length: int) -> None:
        """Keep only the first `length` moves."""
        del self.moves[length:], self.events[length:], self.states[length + 1 :]

    def log(self, length: int | None = None) -> tuple[Event, ...]:
        return tuple(event for events in self.events[:length] for event in events)

    def mover(self, index: int) -> int:
        """The seat that made a move or typed a real roll; `CHANCE` if the program drew it."""
        move, state = self.moves[index], self.states[index]
        if isinstance(move, Concede):
            return move.seat
        if state.actor == CHANCE and (prompt := self.game.prompt(state)):
            return prompt.seat
        return int(state.actor)

    def undo_length(self, seats: Collection[int], *, freely: bool = False) -> int | None:
        """How many moves remain once the last move of `seats` is taken back; None if it must stand.

        It stands once anyone else or chance has moved, or it showed something hidden, unless `freely`.
        """
        if freely:
            return next((n for n in reversed(range(len(self.moves))) if self.mover(n) in seats), None)
        last = len(self.moves) - 1
        if last < 0 or self.outcome or self.mover(last) not in seats:
            return None
        return None if any(event.shows_hidden for event in self.events[last]) else last
