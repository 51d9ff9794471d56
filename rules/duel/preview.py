"""What a move, or a few in a row, would do if nobody answered."""

from functools import cached_property

from msgspec import Struct

from kostlivec.rules.duel.combat import Attack, all_attacks
from kostlivec.rules.duel.skeleton import Skeletons
from kostlivec.rules.duel.state import State, imagine
from kostlivec.rules.duel.turns import try_moves
from kostlivec.rules.duel.view import Side, View
from kostlivec.rules.game import Event, Move


class Preview(Struct, frozen=True, dict=True):
    """Worked out when it is first read, and from the mover's view alone, so that it shows nothing hidden."""

    view: View
    moves: tuple[Move, ...]

    @cached_property
    def _result(self) -> tuple[State, list[Event]]:
        return try_moves(imagine(self.view), self.moves)

    @property
    def events(self) -> tuple[Event, ...]:
        return tuple(self._result[1])

    @property
    def sides(self) -> tuple[Side, Side]:
        """The table after the move."""
        return self._result[0].sides

    @property
    def owed(self) -> int | None:
        """What is then left to pay of an attack."""
        debt = self._result[0].turn.debt
        return debt.owed if debt else None

    @property
    def loses(self) -> bool:
        """Whether the move leaves the mover with no lives."""
        return self.sides[self.view.actor].lives <= 0

    @property
    def wins(self) -> bool:
        """Whether it leaves the opponent alone with none."""
        return self.sides[1 - self.view.actor].lives <= 0 and not self.loses

    @property
    def open_ended(self) -> bool:
        """Whether a choice or a die comes next, so that more may follow than is shown."""
        return self._result[0].turn.is_paused

    @property
    def rolls(self) -> bool:
        """Whether a die comes next."""
        return self._result[0].turn.rolling

    @property
    def was(self) -> Skeletons:
        """The skeletons, of either side, that the move changes."""
        return _missing_from(self.sides, self.view.sides)

    @property
    def now(self) -> Skeletons:
        """What those skeletons become."""
        return _missing_from(self.view.sides, self.sides)

    @property
    def attacks(self) -> tuple[Attack, ...]:
        """The three attacks that the mover would then have."""
        return self._attacks_of(self.view.actor)

    @property
    def their_attacks(self) -> tuple[Attack, ...]:
        """The three attacks that the opponent would then have."""
        return self._attacks_of(1 - self.view.actor)

    def _attacks_of(self, seat: int) -> tuple[Attack, ...]:
        return all_attacks(self.sides[seat].skeletons, self.sides[1 - seat].skeletons, self.view.setup.house)


def _missing_from(these: tuple[Side, Side], among: tuple[Side, Side]) -> Skeletons:
    kept = {id(skeleton) for side in these for skeleton in side.skeletons}
    return tuple(skeleton for side in among for skeleton in side.skeletons if id(skeleton) not in kept)
