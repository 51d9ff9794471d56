"""The three attacks."""

from collections.abc import Sequence
from typing import Literal

from msgspec import Struct

from kostlivec.rules.duel.reasons import reason
from kostlivec.rules.duel.skeleton import Figures, Skeletons, pooled
from kostlivec.rules.game import Reason

AttackKind = Literal["jump", "face", "rear"]
ATTACK_KINDS: tuple[AttackKind, ...] = ("jump", "face", "rear")


class Blow(Struct, frozen=True, gc=False):
    """One skeleton's share: its weight or attack, against the defender's weight or defence."""

    skeleton: int
    """Its index among the attacker's; 0 when they are pooled."""
    power: int
    guard: int
    pierced: int
    """How much of the guard does not count."""
    damage: int


class Attack(Struct, frozen=True, gc=False):
    """Allowed, even for 0 damage, when a skeleton can take part; otherwise `refusal` says why none can."""

    kind: AttackKind
    blows: tuple[Blow, ...]
    damage: int
    refusal: Reason | None = None


def fighters(skeletons: Skeletons, house: Sequence[str]) -> list[Figures]:
    if skeletons and "pooled" in house:
        return [pooled(skeletons)]
    return [skeletons[0].figures] if len(skeletons) == 1 else [skeleton.figures for skeleton in skeletons]


def _most_legs(defenders: list[Figures]) -> int:
    most = 0
    for figures in defenders:
        if figures.legs > most:
            most = figures.legs
    return most


def _takes_part(kind: AttackKind, figures: Figures, defenders: list[Figures]) -> bool:
    if not figures.heads:
        return False
    if kind == "jump":
        return figures.can_jump
    return kind == "face" or figures.legs > _most_legs(defenders)


def allowed_kinds(attacker: Skeletons, defender: Skeletons, house: Sequence[str]) -> tuple[AttackKind, ...]:
    """Those in which some skeleton takes part, in one pass."""
    has_head, jumps, legs = False, False, 0
    for figures in fighters(attacker, house):
        if figures.heads:
            has_head = True
            if figures.legs:
                jumps, legs = jumps or figures.can_jump, max(legs, figures.legs)
    if not has_head:
        return ()
    kinds: tuple[AttackKind, ...] = ("jump", "face") if jumps else ("face",)
    return (*kinds, "rear") if legs and legs > _most_legs(fighters(defender, house)) else kinds


def work_out(kind: AttackKind, attacker: Skeletons, defender: Skeletons, house: Sequence[str] = ()) -> Attack:
    """Each skeleton is scored on its own against the defender's highest figure, and the damages are added."""
    attackers, defenders = fighters(attacker, house), fighters(defender, house)
    guard = 0
    for figures in defenders:
        own = figures.weight if kind == "jump" else figures.front if kind == "face" else figures.back
        if own > guard:
            guard = own
    blows, total = [], 0
    for index, figures in enumerate(attackers):
        if _takes_part(kind, figures, defenders):
            power, pierced = (figures.weight, 0) if kind == "jump" else (figures.attack, min(figures.pierce, guard))
            damage = max(0, power - guard + pierced)
            blows.append(Blow(index, power, guard, pierced, damage))
            total += damage
    return Attack(kind, tuple(blows), total, None if blows else _why_not(kind, attackers, defenders))


def all_attacks(attacker: Skeletons, defender: Skeletons, house: Sequence[str] = ()) -> tuple[Attack, ...]:
    return tuple(work_out(kind, attacker, defender, house) for kind in ATTACK_KINDS)


def _why_not(kind: AttackKind, attackers: list[Figures], defenders: list[Figures]) -> Reason:
    """Speaks of the skeleton that comes nearest."""
    headed = [figures for figures in attackers if figures.heads]
    if not headed:
        return reason("no-head")
    walkers = [figures for figures in headed if figures.legs]
    if not walkers:
        crushed = next((figures for figures in headed if figures.overloaded), None)
        return reason("overloaded", weight=crushed.weight, carries=crushed.carries) if crushed else reason("no-leg")
    if kind == "jump":
        nearest = min(walkers, key=lambda figures: figures.weight - figures.jumps)
        return reason("too-heavy-to-jump", weight=nearest.weight, jumps=nearest.jumps)
    return reason("too-few-legs", legs=_most_legs(walkers), theirs=_most_legs(defenders))
