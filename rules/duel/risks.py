"""What the defender could make of an attack, so that the attacker is warned of a trap."""

from collections.abc import Sequence

from msgspec import Struct

from kostlivec.rules.duel.insight import traps
from kostlivec.rules.duel.moves import PAY_LIVES, PayPart
from kostlivec.rules.duel.preview import Preview
from kostlivec.rules.duel.prompts import payments_after
from kostlivec.rules.duel.skeleton import Part
from kostlivec.rules.duel.view import View
from kostlivec.rules.game import Move

_MOST_TRAPS_TRIED = 8


class Prospect(Struct, frozen=True):
    """Spells are left out, since nobody can see them coming."""

    only_lives: bool
    """The defender cannot pay in parts."""
    wins: bool
    traps: tuple[Part, ...]
    """The defender's parts that can take the attacker's lives."""
    lives_at_risk: int
    may_lose: bool


def giving_up(view: View, moves: Sequence[Move], part: Part) -> Preview | None:
    """`moves`, and then a payment with what the part wears and with the part. None if that is not allowed."""
    preview = None
    for move in (PayPart(each.id) for each in (*part.gear, part)):
        if move not in moves:
            preview = next((option.preview for option in payments_after(view, moves) if option.move == move), None)
            if not preview:
                return None
            moves = preview.moves
    return preview


def prospect(view: View, strike: Move) -> Prospect:
    seat = view.actor
    payments = {option.move: option.preview for option in payments_after(view, [strike]) if option.preview}
    in_lives, only_lives = payments.get(PAY_LIVES), list(payments) == [PAY_LIVES]
    worst = Preview(view, (strike,))
    suspects = list({part.id: part for part, _ in traps(view.sides[1 - seat])}.values())[:_MOST_TRAPS_TRIED]
    sprung = list(suspects) if worst.sides[seat].lives < view.sides[seat].lives else []

    def lives_after(part: Part) -> int:
        return ((giving_up(view, worst.moves, part) or worst).sides[seat]).lives

    for part in sorted(suspects, key=lives_after):
        if (more := giving_up(view, worst.moves, part)) and more.sides[seat].lives < worst.sides[seat].lives:
            worst = more
            sprung += [part] * (part not in sprung)
    left = worst.sides[seat].lives
    wins = bool(only_lives and in_lives and in_lives.sides[1 - seat].lives <= 0 < left)
    return Prospect(only_lives, wins, tuple(sprung), view.sides[seat].lives - left, left <= 0)
