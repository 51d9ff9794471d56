"""A puzzle, and the duel that it is played as."""

from collections.abc import Sequence
from typing import Any, Literal

from msgspec import Struct
from msgspec.structs import replace

from kostlivec.rules.duel.cards import Text
from kostlivec.rules.duel.game import GAME
from kostlivec.rules.duel.moves import Shuffle
from kostlivec.rules.duel.position import Position
from kostlivec.rules.duel.state import State
from kostlivec.rules.duel.step import Step
from kostlivec.rules.duel.turns import advance
from kostlivec.rules.game import Event, Game, Move, TurnBegan
from kostlivec.rules.match import Match

YOU, OPPONENT = 0, 1
"""The seats."""
_FIRST_TURN = 2
"""Its `turn_number`."""

Goal = Literal["win", "survive"]
"""To win before your turn ends, or to be alive when the opponent's has."""
Lesson = Literal["links", "sides", "swaps", "spells", "paying"]


class Puzzle(Struct, frozen=True):
    """It begins with your turn, or with the opponent's attack if the position has one."""

    position: Position
    goal: Goal
    level: int = 1
    teaches: tuple[Lesson, ...] = ()
    hint: Text = Text()
    id: str = ""
    """Only a stock puzzle has one."""

    @property
    def is_attacked(self) -> bool:
        return self.position.start.attack is not None

    def match(self, players: tuple[str, str] = ("you", "opponent")) -> Match:
        """At the first question. It is over once the goal is reached or missed, and you have won if it is reached."""
        game: Game[Any, Any] = replace(GAME, advance=self.advance)
        return Match(game, self.position.setup(players), [Shuffle(YOU, ()), Shuffle(OPPONENT, ())])

    def advance(self, state: State, move: Move) -> tuple[State, Sequence[Event]]:
        after, events = advance(state, move)
        # The one who must have won by the end of their own turn.
        hunter = YOU if self.goal == "win" else OPPONENT
        if after.outcome or after.turn_number <= _FIRST_TURN + (hunter != after.first):
            return after, events
        step = Step(after)
        step.end(1 - hunter, "puzzle")
        return step.state, [*(event for event in events if type(event) is not TurnBegan), *step.events]
