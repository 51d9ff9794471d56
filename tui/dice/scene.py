"""What the dice table shows at one moment: at rest, or in the middle of a roll."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Literal, NamedTuple

from msgspec import Struct
from textual.content import Content

from kostlivec.rules.dice.events import Scored, Struck
from kostlivec.rules.dice.moves import DICE, Direction
from kostlivec.rules.dice.prompts import DicePreview
from kostlivec.rules.dice.view import DiceSetup, DiceView, Turn
from kostlivec.rules.game import Event
from kostlivec.tui.play.table import Sight
from kostlivec.tui.widgets.content import BLANK

DiceSight = Sight[DiceSetup, DiceView, DicePreview]
Look = Literal["loose", "chosen", "kept", "hit", "missed", "unrolled"]


class Die(NamedTuple):
    face: int
    look: Look = "loose"
    is_lifted: bool = False
    turning_to: int = 0
    """The face that comes into sight while it tumbles."""


class Grave(NamedTuple):
    seat: int
    epitaph: str
    risen: float
    """From 0 to 1."""


class Scene(Struct, frozen=True, kw_only=True):
    round: int
    roller: int
    lives: tuple[int, ...]
    """The target's are less the hits so far."""
    changes: Mapping[int, int]
    """What the last total and its attack did to lives, by seat."""
    dice: tuple[Die, ...]
    call: Direction | None = None
    typed_total: int | None = None
    """With real dice, in place of their faces."""
    number: int = 0
    """The face that hits, once the aim is beaten."""
    target: int | None = None
    hits: int = 0
    caption: Content = BLANK
    grave: Grave | None = None

    def sum_of(self, look: Look) -> int:
        return sum(die.face for die in self.dice if die.look == look)

    def is_out(self, seat: int) -> bool:
        return not self.lives[seat] and seat != self.target


def dice_of(faces: Iterable[int], look: Look = "loose") -> tuple[Die, ...]:
    return tuple(Die(face, look) for face in faces)


def all_six(dice: Sequence[Die]) -> tuple[Die, ...]:
    """Followed by those that are still to be rolled."""
    return (*dice, *[Die(0, "unrolled")] * (DICE - len(dice)))


def set_aside(turn: Turn) -> tuple[Die, ...]:
    return dice_of([turn.number] * (turn.hits % DICE), "hit") if turn.phase == "attack" else dice_of(turn.kept, "kept")


def with_lives(lives: tuple[int, ...], seat: int, left: int) -> tuple[int, ...]:
    return (*lives[:seat], max(0, left), *lives[seat + 1 :])


def scene_of(sight: DiceSight) -> Scene:
    view, turn = sight.view, sight.view.turn
    lives, changes = view.lives, _last_changes(sight.log)
    if turn.target is not None and turn.hits:
        changes[turn.target] = -turn.hits * turn.number
        lives = with_lives(lives, turn.target, lives[turn.target] + changes[turn.target])
    return Scene(
        round=view.round,
        roller=view.roller,
        lives=lives,
        changes=changes,
        dice=all_six(set_aside(turn) + dice_of(turn.rolled)),
        call=turn.call,
        number=turn.number,
        target=turn.target,
        hits=turn.hits,
    )


def _last_changes(log: Sequence[Event]) -> dict[int, int]:
    changes = {}
    for event in reversed(log):
        if isinstance(event, Struck):
            changes[event.target] = -event.damage
        elif isinstance(event, Scored):
            return changes | {event.seat: event.change}
    return changes
