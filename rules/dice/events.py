"""What happens in the dice game. `lives` is always what the player is left with."""

from kostlivec.rules.dice.moves import Direction, Faces
from kostlivec.rules.game import Event


class LotDrawn(Event, frozen=True):
    seat: int


class Rolled(Event, frozen=True):
    seat: int
    faces: Faces


class Called(Event, frozen=True):
    seat: int
    call: Direction


class Kept(Event, frozen=True):
    """`total` is the sum of all the dice kept so far."""

    seat: int
    faces: Faces
    total: int


class Scored(Event, frozen=True):
    seat: int
    call: Direction
    total: int
    change: int
    lives: int


class Aimed(Event, frozen=True):
    seat: int
    target: int
    number: int


class Spared(Event, frozen=True):
    seat: int


class AttackRolled(Event, frozen=True):
    """`hits` counts this roll's alone."""

    seat: int
    faces: Faces
    number: int
    hits: int


class Struck(Event, frozen=True):
    """The end of an attack, also of one with no hit."""

    seat: int
    target: int
    number: int
    hits: int
    damage: int
    lives: int


class WentOut(Event, frozen=True):
    seat: int
    conceded: bool = False
