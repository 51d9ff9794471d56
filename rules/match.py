"""A game as its set-up plus its moves: apply, undo and replay."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from typing import Any

from kostlivec.rules.game import CHANCE, Concede, Event, Game, Move, Outcome, Setup, TurnBegan
from kostlivec.rules.log import Log


class Match:
    """`states[n]` is the position after `n` moves, and `events[n]` is what move `n` brought.

    Nothing here costs more in a long game than in a short one.
    """

    def __init__(self, game: Game[Any, Any], setup: Setup, moves: Iterable[Move] = ()) -> None:
        self.game = game
        self.setup = setup
        self.moves: list[Move] = []
        self.events: list[Sequence[Event]] = []
        self.states: list[Any] = [game.start(setup)]
        self.turns: list[tuple[int, int]] = []
        """For each turn, the number of moves with which it began, and its seat."""
        self._log = Log()
        self._log_lengths = [0]
        self._moves_of = defaultdict[int, list[int]](list)
        """The indexes of each mover's moves, worked out only when undo needs them."""
        self._indexed = 0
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
        self._log_lengths.append(self._log_lengths[-1] + len(events))
        for event in events:
            if isinstance(event, TurnBegan):
                self.turns.append((len(self.moves), event.seat))
        return events

    def rewind(self, length: int) -> None:
        """Keep only the first `length` moves."""
        del self.moves[length:], self.events[length:], self.states[length + 1 :], self._log_lengths[length + 1 :]
        del self.turns[bisect_left(self.turns, (length + 1, 0)) :]
        for indexes in self._moves_of.values():
            del indexes[bisect_left(indexes, length) :]
        self._indexed = min(self._indexed, length)
        self._log = self._log.first(self._log_lengths[-1])

    def log(self, length: int | None = None) -> Log:
        """The events of the first `length` moves, or of all."""
        if len(self._log) < self._log_lengths[-1]:
            logged = bisect_left(self._log_lengths, len(self._log))
            self._log = self._log.extended([event for events in self.events[logged:] for event in events])
        return self._log if length is None else self._log.first(self._log_lengths[length])

    def turn_at(self, length: int) -> tuple[int, int] | None:
        """The one of `turns` that was being played after so many moves."""
        count = bisect_left(self.turns, (length + 1, 0))
        return self.turns[count - 1] if count else None

    def mover(self, index: int) -> int:
        """The seat that made a move or typed a real roll; `CHANCE` if the program drew it."""
        move, state = self.moves[index], self.states[index]
        if isinstance(move, Concede):
            return move.seat
        if state.actor == CHANCE and (prompt := self.game.prompt(state)):
            return prompt.seat
        return int(state.actor)

    def undo_length(self, seats: Collection[int], *, freely: bool = False, length: int | None = None) -> int | None:
        """How many of the first `length` moves remain once the last of `seats` is taken back; None if it must stand.

        It stands once anyone else or chance has moved, or it showed something hidden, unless `freely`.
        """
        length = len(self.moves) if length is None else length
        if freely:
            for index in range(self._indexed, len(self.moves)):
                self._moves_of[self.mover(index)].append(index)
            self._indexed = len(self.moves)
            own = (self._moves_of[seat] for seat in seats)
            return max((each[count - 1] for each in own if (count := bisect_left(each, length))), default=None)
        last = length - 1
        if last < 0 or self.outcome or self.mover(last) not in seats:
            return None
        return None if any(event.shows_hidden for event in self.events[last]) else last
