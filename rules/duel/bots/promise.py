"""What a skeleton may yet come to, whoever stands opposite. Cards count by their numbers and effects alone."""

from kostlivec.rules.duel.bots.weights import Weights
from kostlivec.rules.duel.language import Effect
from kostlivec.rules.duel.parts import Part, Skeleton
from kostlivec.rules.duel.selectors import Scope, times

_JOINT_WORTH = (0.0, 1.0, 1.7, 2.2, 2.5, 2.7, 2.8)
_ANYWHERE = frozenset({"always", "played", "swapped-in", "swapped-out", "lost", "paid", "use"})
_HARMFUL = frozenset({"destroy", "bury", "cut", "steal", "discard"})


def lives_swing(effect: Effect) -> float:
    """How far an effect moves the lives in its owner's favour. One of another sort counts as a life."""
    if effect.do in ("heal", "hurt"):
        swing = effect.amount if (effect.do == "heal") == (effect.target == "you") else -effect.amount
    else:
        is_theirs = effect.target.startswith(("enemy", "played", "opponent"))
        is_harmful = effect.do in _HARMFUL or effect.amount < 0 or (effect.do == "return" and is_theirs)
        swing = 1 if is_harmful == is_theirs else -1
    return swing / 2 if effect.standing else swing


def promise_of(skeleton: Skeleton, weights: Weights, settled: dict[int, float]) -> float:
    """`settled` keeps, by the card's `id()`, the promise of cards whose place makes no difference to it."""
    figures = skeleton.figures
    promise = weights.part * len(skeleton.parts) - weights.skeleton
    free_joints = 2 - 2 * len(skeleton.bones)
    for bone in skeleton.bones:
        free_joints += bone.card.joints
        if bone.card.is_hand and not bone.gear:
            promise += weights.free_hand
    for part in skeleton.parts:
        card = part.card
        if card.played_on == "enemy":
            promise -= weights.part + _effects_to_come(part, skeleton, weights)
        elif card.awaits_something:
            if (to_come := settled.get(id(card))) is None:
                to_come = _effects_to_come(part, skeleton, weights)
                if card.triggers <= _ANYWHERE:
                    settled[id(card)] = to_come
            promise += to_come
    # The first free joints matter most, and a skeleton of one closed bone has nothing to build on.
    joints_worth = _JOINT_WORTH[free_joints if free_joints < 6 else 6]
    promise += weights.free_joint * joints_worth * (3 if len(skeleton.bones) > 1 else 2) / 2
    attack = figures.attack + (sum(figures.traits.bonuses) / 2 if figures.traits else 0)
    if figures.heads:
        promise += weights.attack * attack + weights.pierce * figures.pierce
    elif free_joints:
        promise += weights.headless_attack * attack
    if figures.leg_bones:
        if (spare := figures.jumps - figures.weight + 4) > 0:
            promise += weights.spare_jump * (spare if spare < 8 else 8)
        if (spare := figures.carries - figures.weight + 2) > 0:
            promise += weights.spare_carrying * (spare if spare < 8 else 8)
    return promise


def _effects_to_come(part: Part, skeleton: Skeleton, weights: Weights) -> float:
    promise = parting_gift = 0.0
    for effect in part.card.effects:
        when = effect.when
        if when == "always":
            continue
        swing = lives_swing(effect)
        if when in ("lost", "paid"):
            parting_gift += swing
        elif when == "swapped-out":
            promise += weights.swap_ready * (swing > 0)
        elif when == "use":
            promise += weights.ability
        elif swing := swing * _times_here(effect, part, skeleton):
            if when in ("turn", "turn-end", "attacked", "attacks"):
                promise += swing * (weights.each_turn if effect.do in ("heal", "hurt") else weights.ability)
            elif when == "hit" and skeleton.figures.heads:
                promise += weights.on_hit * swing
            elif when in ("neighbour-lost", "neighbour-swapped"):
                promise += weights.for_neighbour * swing * _likely_neighbours(effect, part, skeleton)
    return promise + weights.when_lost * parting_gift - weights.fodder * (parting_gift > 0)


def _times_here(effect: Effect, part: Part, skeleton: Skeleton) -> int:
    """As far as its own skeleton tells."""
    if effect.up_to and part.counters >= effect.up_to:
        return 0
    if not effect.is_conditional or any(selector.looks_far for selector in effect.selectors):
        return 1
    return times(effect, Scope(part, skeleton.parts))


def _likely_neighbours(effect: Effect, part: Part, skeleton: Skeleton) -> float:
    """End bones can be paid with, above all those that are made for it, and some bones are made to be swapped."""
    likely = 0.0
    for bone in skeleton.neighbours(Scope(part, skeleton.parts).bone or part):
        if effect.when == "neighbour-swapped":
            likely += 2 * ("swapped-out" in bone.card.triggers)
        elif len(bone.links) == 1:
            likely += 2 if "lost" in bone.card.triggers or bone.card.pays_for > 1 else 0.5
    return likely


def worst_cut(skeleton: Skeleton) -> float:
    """The share of its parts that one cut can leave without a head. A piece that keeps a head counts half as lost."""
    total, heads = len(skeleton.parts), skeleton.figures.heads
    sizes = {bone.id: 1 + len(bone.gear) for bone in skeleton.bones}
    headed = {bone.id: int(bone.card.is_head) for bone in skeleton.bones}
    worst = 0.0
    for bone, parent in reversed(list(skeleton.walk())):
        if parent:
            size, own_heads = sizes[bone.id], headed[bone.id]
            lost = size if not own_heads else total - size if own_heads == heads else min(size, total - size) / 2
            worst = max(worst, lost)
            sizes[parent.id] += size
            headed[parent.id] += own_heads
    return worst / total
