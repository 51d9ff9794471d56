"""Adding up a skeleton's figures."""

from collections.abc import Sequence
from typing import assert_never, get_args

from kostlivec.rules.duel.language import AttackKind, Effect
from kostlivec.rules.duel.parts import Charm, Figures, Part, Traits
from kostlivec.rules.duel.selectors import Scope, times


def add_up(parts: tuple[Part, ...], boosts: tuple[Charm, ...], counted: Sequence[Part] | None = None) -> Figures:
    """A skeleton's figures, or what they would be if only the `counted` of its parts added to them."""
    weight = attack = defence = front = back = legs = carries = jumps = heads = pierce = 0
    jump = face = rear = 0
    rules: tuple[Effect, ...] = ()
    for part in parts if counted is None else counted:
        card = part.card
        weight += card.weight
        attack += card.attack
        defence += card.defence
        if part.facing == "front":
            front += card.side_defence
        elif part.facing:
            back += card.side_defence
        if card.is_head:
            heads += 1
        if card.is_leg:
            legs += 1
            carries += card.carries
            jumps += card.jumps
        for effect in card.figure_effects:
            if count := times(effect, Scope(part, parts)) if effect.is_conditional else 1:
                if effect.stat:
                    boosts += ((effect.stat, effect.amount * count),)
                else:
                    rules += (effect,)
    for stat, amount in boosts:
        match stat:
            case "attack":
                attack += amount
            case "weight":
                weight += amount
            case "defence":
                defence += amount
            case "front":
                front += amount
            case "back":
                back += amount
            case "legs":
                legs += amount
            case "carries":
                carries += amount
            case "jumps":
                jumps += amount
            case "pierce":
                pierce += amount
            case "heads":
                heads += amount
            case "damage":
                jump, face, rear = jump + amount, face + amount, rear + amount
            case "jump-damage":
                jump += amount
            case "face-damage":
                face += amount
            case "rear-damage":
                rear += amount
            case _:
                assert_never(stat)
    traits = _traits((jump, face, rear), rules) if rules or jump or face or rear else None
    return _figures(weight, attack, defence + front, defence + back, legs, carries, jumps, heads, pierce, traits)


def _traits(bonuses: tuple[int, int, int], rules: tuple[Effect, ...]) -> Traits:
    def forbidden(target: str) -> frozenset[AttackKind]:
        bans = [rule.attack for rule in rules if rule.do == "forbid" and rule.target == target]
        return frozenset(kind for kind in get_args(AttackKind) if kind in bans or None in bans)

    ignores = tuple(dict.fromkeys(rule for rule in rules if rule.do == "ignore"))
    return Traits(bonuses, forbidden("this-skeleton"), forbidden("opponent"), ignores)


def _figures(
    weight: int,
    attack: int,
    front: int,
    back: int,
    legs: int,
    carries: int,
    jumps: int,
    heads: int,
    pierce: int,
    traits: Traits | None,
) -> Figures:
    if weight | attack | front | back | legs | carries | jumps | heads | pierce < 0:
        totals = (weight, attack, front, back, legs, carries, jumps, heads, pierce)
        weight, attack, front, back, legs, carries, jumps, heads, pierce = (max(0, total) for total in totals)
    walking = legs if weight <= carries else 0
    return Figures(weight, attack, front, back, walking, legs, carries, jumps, heads, pierce, traits)


def pooled(figures: Sequence[Figures]) -> Figures:
    """A whole side counted as one skeleton."""

    def total(name: str) -> int:
        return sum(getattr(each, name) for each in figures)

    traits = None
    if every := [each.traits for each in figures if each.traits]:
        jump, face, rear = (sum(column) for column in zip(*(each.bonuses for each in every), strict=True))
        traits = Traits(
            (jump, face, rear),
            frozenset(kind for each in every for kind in each.barred),
            frozenset(kind for each in every for kind in each.wards),
            tuple(rule for each in every for rule in each.ignores),
        )
    names = ("weight", "attack", "front", "back", "leg_bones", "carries", "jumps", "heads", "pierce")
    weight, attack, front, back, legs, carries, jumps, heads, pierce = map(total, names)
    return _figures(weight, attack, front, back, legs, carries, jumps, heads, pierce, traits)
