"""The duel's moves. Cards are named by id, and parts on the table by number."""

from kostlivec.rules.duel.cards import Facing
from kostlivec.rules.duel.combat import AttackKind
from kostlivec.rules.game import Concede, Lot, Move


class Shuffle(Move, frozen=True, tag="shuffle"):
    """A seat's whole deck, top card first."""

    seat: int
    order: tuple[str, ...]


class Unearth(Move, frozen=True, tag="unearth"):
    """A packet comes up in the draft's row."""

    packet: str


class Pick(Move, frozen=True, tag="pick"):
    packet: str


class Roll(Move, frozen=True, tag="roll"):
    """The die of an effect."""

    face: int


class Play(Move, frozen=True, tag="play"):
    """Adds a part to the bone `on`. A bone with none starts a new skeleton."""

    card: str
    on: int | None = None
    facing: Facing | None = None


class Swap(Move, frozen=True, tag="swap"):
    card: str
    old: int
    facing: Facing | None = None


class Link(Move, frozen=True, tag="link"):
    """Links the bone just played to a bone of another skeleton."""

    to: int


class Cast(Move, frozen=True, tag="cast"):
    """`target` is a part, or the oldest bone of a skeleton."""

    card: str
    target: int | None = None


class Use(Move, frozen=True, tag="use"):
    """Uses the ability of a part. `target` is as for a spell."""

    part: int
    target: int | None = None


class Choose(Move, frozen=True, tag="choose"):
    """Answers an effect's question with a part on the table, or with a card from a hand or a pile."""

    part: int | None = None
    card: str | None = None


class Strike(Move, frozen=True, tag="attack"):
    kind: AttackKind


class PayLives(Move, frozen=True, tag="pay-lives"):
    pass


class PayPart(Move, frozen=True, tag="pay-part"):
    part: int


class PutUnder(Move, frozen=True, tag="put-under"):
    card: str


class Pass(Move, frozen=True, tag="pass"):
    """No attack, no further link, no spell, no choice, or no further card to exchange."""


PASS, PAY_LIVES = Pass(), PayLives()

DuelMove = (
    Lot
    | Unearth
    | Pick
    | Shuffle
    | Roll
    | Play
    | Swap
    | Link
    | Cast
    | Use
    | Choose
    | Strike
    | PayLives
    | PayPart
    | PutUnder
    | Pass
    | Concede
)
