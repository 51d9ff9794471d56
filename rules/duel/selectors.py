"""What a selector finds on the table, and how many times an effect counts by its selectors."""

from collections.abc import Sequence
from typing import assert_never

from msgspec import Struct

from kostlivec.rules.duel.cards import Card
from kostlivec.rules.duel.language import Effect, Selector, Shape
from kostlivec.rules.duel.parts import Part, Skeletons


class Scope(Struct, frozen=True, gc=False):
    """What a card's effects can see. While figures are added up, that is its own skeleton alone."""

    part: Part | None = None
    """The card itself, while it is on the table."""
    parts: Sequence[Part] = ()
    """Those of its skeleton, bones first and oldest first."""
    yours: Skeletons = ()
    enemy: Skeletons = ()
    counters: int = 0
    """Those that it had, once it has left the table."""
    die: int = 0
    hand_size: int = 0
    discard: Sequence[Card] = ()

    @property
    def bone(self) -> Part | None:
        """The card itself, or the bone that wears or holds it."""
        if self.part and not self.part.card.is_bone:
            return next(bone for bone in self.parts for worn in bone.gear if worn is self.part)
        return self.part

    @property
    def groups(self) -> list[Sequence[Part]]:
        """The parts of each skeleton in sight."""
        return [each.parts for each in (*self.yours, *self.enemy)] or [self.parts]


def times(effect: Effect, scope: Scope) -> int:
    """How many times an effect counts: 0 if `needs` or `unless` stops it."""
    for selector in effect.conditions:
        if not selector.allows(count(selector, scope)):
            return 0
    for selector in effect.exceptions:
        if selector.allows(count(selector, scope)):
            return 0
    if (counted := effect.counted) is None:
        return 1
    found = count(counted, scope)
    return (found if counted.at_most is None else min(found, counted.at_most)) // counted.every


def count(selector: Selector, scope: Scope) -> int:
    match selector.count:
        case "parts":
            return len(select(selector, scope))
        case "skeletons":
            found = {part.id for part in select(selector, scope)}
            return sum(any(part.id in found for part in group) for group in scope.groups)
        case "distance":
            steps = _distances(scope.bone, scope.parts)
            return min((steps[part.id] for part in select(selector, scope) if part.id in steps), default=0)
        case "length":
            return _longest_row(select(selector, scope))
        case "free-joints":
            return sum(part.free_joints for part in select(selector, scope))
        case "counters":
            return sum(part.counters for part in select(selector, scope)) + scope.counters * selector.is_itself
        case "die":
            return scope.die
        case "hand":
            return scope.hand_size
        case "discard":
            return sum(is_named(selector, card) for card in scope.discard)
        case _:
            assert_never(selector.count)


def is_named(selector: Selector | None, card: Card) -> bool:
    """Whether a card has the labels that a selector asks for."""
    if selector is None:
        return True
    has_one = not selector.labels or not card.labels.isdisjoint(selector.labels)
    return has_one and card.labels.isdisjoint(selector.without)


def select(selector: Selector, scope: Scope, among: Sequence[Part] | None = None) -> list[Part]:
    """`among` is where to look if the selector does not say."""
    parts = _in_place(selector, scope) if among is None or selector.where else among
    if selector.is_labels_only:
        labels = selector.labels
        return [part for part in parts if not part.card.labels.isdisjoint(labels)]
    found = [part for part in parts if is_named(selector, part.card)]
    if shape := selector.shape:
        found = _evenly_branched(found, scope) if shape == "even" else [p for p in found if _has_shape(p, shape)]
    if selector.where == "chain":
        steps = _distances(scope.bone, found)
        found = [part for part in found if part.id in steps]
    if selector.side:
        found = [part for part in found if part.facing == selector.side]
    if selector.other and scope.part:
        found = [part for part in found if part.id != scope.part.id]
    if selector.within:
        steps = _distances(scope.bone, scope.parts)
        found = [part for part in found if steps.get(part.id, selector.within + 1) <= selector.within]
    return found


def _in_place(selector: Selector, scope: Scope) -> Sequence[Part]:
    place = selector.where
    if place is None:
        if selector.count == "counters" and selector.is_itself:
            place = "self"
        elif selector.count == "skeletons":
            place = "yours"
        else:
            return scope.parts if scope.part else _parts_of(scope.yours)
    bone = scope.bone
    match place:
        case "self":
            return [scope.part] if scope.part else []
        case "bone":
            return [bone] if bone else []
        case "linked":
            return [part for part in scope.parts if part.id in bone.links] if bone else []
        case "worn":
            return bone.gear if bone else []
        case "chain":
            return [part for part in scope.parts if part.card.is_bone]
        case "branch":
            return _branch(bone, scope.parts) if bone else []
        case "skeleton":
            return scope.parts
        case "other-skeletons":
            return _parts_of(tuple(each for each in scope.yours if each.parts is not scope.parts))
        case "yours":
            return _parts_of(scope.yours)
        case "enemy":
            return _parts_of(scope.enemy)
        case _:
            assert_never(place)


def _parts_of(skeletons: Skeletons) -> list[Part]:
    return [part for skeleton in skeletons for part in skeleton.parts]


def _has_shape(part: Part, shape: Shape) -> bool:
    if not part.card.is_bone:
        return False
    match shape:
        case "end":
            return len(part.links) == 1
        case "middle":
            return len(part.links) == 2
        case "lone":
            return not part.links
        case "fork":
            return len(part.links) >= 3
        case "full":
            return not part.free_joints
        case "open":
            return part.free_joints > 0
        case "bare":
            return not part.gear
        case "even":
            return len(part.links) >= 2
        case _:
            assert_never(shape)


def _distances(start: Part | None, parts: Sequence[Part]) -> dict[int, int]:
    """By id and nearest first, the links from a bone to each part that it reaches through these.

    Gear is as far away as its bone.
    """
    if start is None:
        return {}
    by_id = {part.id: part for part in parts}
    steps, reached = {start.id: 0}, [start]
    for bone in reached:
        for worn in bone.gear:
            steps[worn.id] = steps[bone.id]
        for link in bone.links:
            if link not in steps and link in by_id:
                steps[link] = steps[bone.id] + 1
                reached.append(by_id[link])
    return steps


def _branch(bone: Part, parts: Sequence[Part]) -> list[Part]:
    depth = _distances(parts[0], parts)
    steps = _distances(bone, [part for part in parts if depth[part.id] > depth[bone.id]])
    return [part for part in parts if part.id in steps]


def _longest_row(parts: Sequence[Part]) -> int:
    """In bones. In a tree, the bone furthest from any other is one end of the longest row."""
    bones = {part.id: part.with_gear(()) for part in parts if part.card.is_bone}
    longest, listed = 0, list(bones.values())
    while bones:
        piece = [bones.pop(found) for found in _distances(next(iter(bones.values())), listed)]
        longest = max(longest, 1 + max(_distances(piece[-1], piece).values()))
    return longest


def _evenly_branched(parts: Sequence[Part], scope: Scope) -> list[Part]:
    """The bones whose links, two or more, each lead to as many bones."""
    even = set()
    for group in scope.groups if parts else ():
        bones = {part.id: part for part in group if part.card.is_bone}
        sizes: dict[int, int] = {}
        for bone in [bones[found] for found in reversed(_distances(group[0], group)) if found in bones]:
            below = [sizes[link] for link in bone.links if link in sizes]
            sizes[bone.id] = 1 + sum(below)
            if _has_shape(bone, "even") and len({*below, len(bones) - sizes[bone.id]} - {0}) == 1:
                even.add(bone.id)
    return [part for part in parts if part.id in even]
