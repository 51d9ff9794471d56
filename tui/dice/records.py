"""Who went out when, and the best and worst turns of all the games at a table."""

from collections.abc import Iterator
from typing import NamedTuple

from kostlivec.rules.dice.events import Scored, Struck, WentOut
from kostlivec.rules.game import Event, TurnBegan
from kostlivec.rules.log import Log

_NOTED = (Scored, Struck, WentOut)


class Feat(NamedTuple):
    """A turn, and where in its game's log it ended."""

    end: int
    game: int
    round: int
    scored: Scored
    struck: Struck | None

    @property
    def worth(self) -> int:
        """Lives gained, and lives taken."""
        return self.scored.change + (self.struck.damage if self.struck else 0)


class Fall(NamedTuple):
    end: int
    seat: int
    round: int
    by: int | None
    """None for a player who missed their own aim, or gave up."""
    conceded: bool


class Records:
    """Reads each event once, however long the game grows."""

    def __init__(self) -> None:
        self.game = 1
        self.falls: list[Fall] = []
        """Of the present game, the earliest first."""
        self._best: list[Feat] = []
        self._worst: list[Feat] = []
        """Each turn that broke the record, so that an undo can bring the last one back."""
        self._log = Log()

    @property
    def best(self) -> Feat | None:
        return self._best[-1] if self._best else None

    @property
    def worst(self) -> Feat | None:
        return self._worst[-1] if self._worst else None

    def follow(self, log: Log) -> None:
        """The log may go on, go back, or be that of a rematch."""
        shared = min(len(log), len(self._log))
        while shared and log[shared - 1] is not self._log[shared - 1]:
            shared -= 1
        if self._log and log and not shared:
            self.game += 1
        self.falls = [fall for fall in self.falls if fall.end < shared]
        for feats in (self._best, self._worst):
            feats[:] = [feat for feat in feats if feat.game < self.game or feat.end < shared]
        self._log = log
        for index, event in enumerate(log[shared:] if shared else log, shared):
            if isinstance(event, _NOTED):
                self._note(index, event)

    def _note(self, index: int, event: Scored | Struck | WentOut) -> None:
        if isinstance(event, WentOut):
            blow = self._log[index - 1]
            by = blow.seat if isinstance(blow, Struck) and not event.conceded else None
            self.falls.append(Fall(index, event.seat, self._round_at(index), by, event.conceded))
            return
        worth = event.change if isinstance(event, Scored) else event.number + event.damage
        if worth > (self.best.worth if self.best else 0):
            self._best.append(self._feat(index))
        elif worth < (self.worst.worth if self.worst else 0):
            self._worst.append(self._feat(index))

    def _feat(self, end: int) -> Feat:
        last = self._log[end]
        scored = next(event for event in self._back_from(end) if isinstance(event, Scored))
        return Feat(end, self.game, self._round_at(end), scored, last if isinstance(last, Struck) else None)

    def _round_at(self, index: int) -> int:
        return next((event.round for event in self._back_from(index) if isinstance(event, TurnBegan)), 1)

    def _back_from(self, index: int) -> Iterator[Event]:
        return (self._log[each] for each in range(index, -1, -1))
