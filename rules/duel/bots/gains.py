"""Why a move is good, in figures that a player can check on the table."""

from typing import Literal

from msgspec import Struct

from kostlivec.rules.duel.bots.normal import played_through
from kostlivec.rules.duel.combat import all_attacks
from kostlivec.rules.duel.moves import PAY_LIVES, PayLives, PayPart, Strike
from kostlivec.rules.duel.skeleton import all_parts
from kostlivec.rules.duel.state import State, known_state
from kostlivec.rules.duel.turns import try_moves
from kostlivec.rules.duel.view import View
from kostlivec.rules.game import Move

Figure = Literal[
    "their-lives",
    "your-damage",
    "their-damage",
    "owed",
    "lives",
    "their-parts",
    "plays",
    "attack",
    "weight",
    "front",
    "back",
    "legs",
    "parts",
]
"""Damage is that of a side's best attack. The figures of a skeleton are the highest among the player's."""

_BETTER_LOW: tuple[Figure, ...] = ("their-lives", "their-damage", "owed", "their-parts")


class Gain(Struct, frozen=True):
    """A figure with the move, and `otherwise`: as it is now, or for a payment, if paid the other way."""

    figure: Figure
    otherwise: int
    then: int


def gains(view: View, move: Move, *rest: Move) -> list[Gain]:
    """What the move betters, with the rest of its payment, most telling first. There may be nothing, as for a pass."""
    state = known_state(view)
    other = state
    if isinstance(move, PayPart) and state.turn.debt and not state.turn.debt.parts_paid:
        other = played_through(state, PAY_LIVES)
    elif isinstance(move, PayLives) and (parts := all_parts(view.sides[view.actor].skeletons)):
        debt = state.turn.debt
        if debt and debt.owed <= len(parts):
            other = played_through(state, PayPart(next(part.id for part in reversed(parts) if not part.gear)))
    *first, last = move, *rest
    begun = try_moves(state, first)[0] if first else state
    before, after = _figures(other, view.actor), _figures(played_through(begun, last), view.actor)
    if isinstance(move, Strike):
        own, enemy = view.sides[view.actor], view.sides[1 - view.actor]
        hurts = {attack.kind: attack.damage for attack in all_attacks(own.skeletons, enemy.skeletons, view.setup.house)}
        dealt = hurts.pop(move.kind)
        return [Gain("your-damage", max(hurts.values()), dealt)] if dealt else []
    return [
        Gain(figure, before[figure], then)
        for figure, then in after.items()
        if (then < before[figure] if figure in _BETTER_LOW else then > before[figure])
    ]


def _figures(state: State, seat: int) -> dict[Figure, int]:
    own, enemy, house, turn = state.sides[seat], state.sides[1 - seat], state.setup.house, state.turn
    figures = [skeleton.figures for skeleton in own.skeletons]
    return {
        "their-lives": enemy.lives,
        "your-damage": max(attack.damage for attack in all_attacks(own.skeletons, enemy.skeletons, house)),
        "their-damage": max(attack.damage for attack in all_attacks(enemy.skeletons, own.skeletons, house)),
        "owed": turn.debt.owed if turn.debt and turn.player != seat else 0,
        "lives": own.lives,
        "their-parts": len(all_parts(enemy.skeletons)),
        "plays": turn.heavy_left + turn.light_left if turn.player == seat else 0,
        "attack": max((each.attack for each in figures), default=0),
        "front": max((each.front for each in figures), default=0),
        "back": max((each.back for each in figures), default=0),
        "legs": max((each.legs for each in figures), default=0),
        "weight": max((each.weight for each in figures), default=0),
        "parts": len(all_parts(own.skeletons)),
    }
