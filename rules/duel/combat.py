"""The three attacks. `_blows` is the one place that says who takes part in each, and for how much."""

from collections.abc import Sequence
from itertools import compress

from msgspec import Struct
from msgspec.structs import replace

from kostlivec.rules.duel.figures import add_up, pooled
from kostlivec.rules.duel.language import AttackKind as AttackKind
from kostlivec.rules.duel.parts import Figures, Skeletons, Traits
from kostlivec.rules.duel.reasons import reason
from kostlivec.rules.duel.selectors import is_named
from kostlivec.rules.game import Reason

ATTACK_KINDS: tuple[AttackKind, ...] = ("jump", "face", "rear")
_OUT = -1
"""In place of the damage of a skeleton that takes no part."""
_NO_TRAITS = Traits()


class Blow(Struct, frozen=True, gc=False):
    """One skeleton's share: its weight or attack, against the defender's weight or defence."""

    skeleton: int
    """Its index among the attacker's; 0 when they are pooled."""
    power: int
    guard: int
    pierced: int
    """How much of the guard does not count."""
    damage: int
    bonus: int = 0
    """What effects add to this kind of attack."""


class Attack(Struct, frozen=True, gc=False):
    """Allowed, even for 0 damage, when a skeleton can take part; otherwise `refusal` says why none can."""

    kind: AttackKind
    blows: tuple[Blow, ...]
    damage: int
    refusal: Reason | None = None


class Guard(Struct, frozen=True, gc=False):
    """What an attack meets: the highest of each figure among the defender's skeletons."""

    weight: int
    front: int
    back: int
    legs: int
    wards: frozenset[AttackKind]
    skeletons: Skeletons
    house: Sequence[str]


def fighters(skeletons: Skeletons, house: Sequence[str]) -> list[Figures]:
    figures = [skeleton.figures for skeleton in skeletons]
    return [pooled(figures)] if figures and "pooled" in house else figures


def guard_of(skeletons: Skeletons, house: Sequence[str]) -> Guard:
    weight = front = back = legs = 0
    wards = _NO_TRAITS.wards
    for figures in fighters(skeletons, house):
        if figures.weight > weight:
            weight = figures.weight
        if figures.front > front:
            front = figures.front
        if figures.back > back:
            back = figures.back
        if figures.legs > legs:
            legs = figures.legs
        if figures.traits:
            wards |= figures.traits.wards
    return Guard(weight, front, back, legs, wards, skeletons, house)


def _blows(figures: Figures, guard: Guard) -> tuple[int, int, int]:
    """One skeleton's damage in a jump, a face and a rear attack."""
    if not figures.heads:
        return _OUT, _OUT, _OUT
    traits = figures.traits or _NO_TRAITS
    front, back = _defence_met(figures, guard) if figures.pierce or traits.ignores else (guard.front, guard.back)
    jump, face, rear = traits.bonuses
    jump += figures.weight - guard.weight
    face += figures.attack - front
    rear += figures.attack - back
    jump = _OUT if not figures.can_jump else jump if jump > 0 else 0
    face = face if face > 0 else 0
    rear = _OUT if figures.legs <= guard.legs else rear if rear > 0 else 0
    if traits.barred or guard.wards:
        out = traits.barred | guard.wards
        return _OUT if "jump" in out else jump, _OUT if "face" in out else face, _OUT if "rear" in out else rear
    return jump, face, rear


def _defence_met(figures: Figures, guard: Guard) -> tuple[int, int]:
    """The front and back defence that is left after what a skeleton ignores and pierces."""
    front, back = guard.front, guard.back
    if figures.traits and figures.traits.ignores:
        front = min(front, _guard_without(figures.traits, "face", guard).front)
        back = min(back, _guard_without(figures.traits, "rear", guard).back)
    return max(0, front - figures.pierce), max(0, back - figures.pierce)


def _guard_without(traits: Traits, kind: AttackKind, guard: Guard) -> Guard:
    ignored = [rule.matching for rule in traits.ignores if rule.attack in (None, kind)]
    if not ignored:
        return guard
    bared = []
    for skeleton in guard.skeletons:
        counted = [part for part in skeleton.parts if not any(is_named(each, part.card) for each in ignored)]
        bared.append(replace(skeleton, figures=add_up(skeleton.parts, skeleton.charms + skeleton.auras, counted)))
    return guard_of(tuple(bared), guard.house)


def damages_against(attackers: Sequence[Figures], guard: Guard) -> tuple[int, int, int]:
    """As `damages`, for a caller that keeps each side's `fighters` and `guard_of`."""
    jumps = faces = rears = 0
    for figures in attackers:
        jump, face, rear = _blows(figures, guard)
        if jump > 0:
            jumps += jump
        if face > 0:
            faces += face
        if rear > 0:
            rears += rear
    return jumps, faces, rears


def damages(attacker: Skeletons, defender: Skeletons, house: Sequence[str] = ()) -> tuple[int, int, int]:
    """Of a jump, a face and a rear attack; 0 for one that is not allowed."""
    return damages_against(fighters(attacker, house), guard_of(defender, house))


def allowed_kinds(attacker: Skeletons, defender: Skeletons, house: Sequence[str]) -> list[AttackKind]:
    """Those in which some skeleton takes part."""
    guard, jump, face, rear = guard_of(defender, house), False, False, False
    for figures in fighters(attacker, house):
        blows = _blows(figures, guard)
        jump, face, rear = jump or blows[0] != _OUT, face or blows[1] != _OUT, rear or blows[2] != _OUT
    return [*compress(ATTACK_KINDS, (jump, face, rear))]


def work_out(kind: AttackKind, attacker: Skeletons, defender: Skeletons, house: Sequence[str] = ()) -> Attack:
    """Each skeleton is scored on its own against the defender's highest figure, and the damages are added."""
    attackers, guard, column = fighters(attacker, house), guard_of(defender, house), ATTACK_KINDS.index(kind)
    faced = (guard.weight, guard.front, guard.back)[column]
    blows, total = [], 0
    for index, figures in enumerate(attackers):
        if (damage := _blows(figures, guard)[column]) != _OUT:
            power = figures.weight if kind == "jump" else figures.attack
            pierced = 0 if kind == "jump" else faced - _defence_met(figures, guard)[kind == "rear"]
            blows.append(Blow(index, power, faced, pierced, damage, (figures.traits or _NO_TRAITS).bonuses[column]))
            total += damage
    return Attack(kind, tuple(blows), total, None if blows else _why_not(kind, attackers, guard))


def all_attacks(attacker: Skeletons, defender: Skeletons, house: Sequence[str] = ()) -> tuple[Attack, ...]:
    return tuple(work_out(kind, attacker, defender, house) for kind in ATTACK_KINDS)


def _why_not(kind: AttackKind, attackers: list[Figures], guard: Guard) -> Reason:
    """Speaks of the skeleton that comes nearest."""
    headed = [figures for figures in attackers if figures.heads]
    if not headed:
        return reason("no-head")
    if kind in guard.wards:
        return reason("warded")
    headed = [figures for figures in headed if kind not in (figures.traits or _NO_TRAITS).barred]
    if not headed:
        return reason("barred")
    walkers = [figures for figures in headed if figures.legs]
    if not walkers:
        crushed = next((figures for figures in headed if figures.overloaded), None)
        return reason("overloaded", weight=crushed.weight, carries=crushed.carries) if crushed else reason("no-leg")
    if kind == "jump":
        nearest = min(walkers, key=lambda figures: figures.weight - figures.jumps)
        return reason("too-heavy-to-jump", weight=nearest.weight, jumps=nearest.jumps)
    return reason("too-few-legs", legs=max(figures.legs for figures in walkers), theirs=guard.legs)
