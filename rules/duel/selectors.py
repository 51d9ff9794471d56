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
        part = self.part
        if part and not part.card.is_bone:
            for bone in self.parts:
                for worn in bone.gear:
                    if worn is part:
                        return bone
        return part

    @property
    def groups(self) -> list[Sequence[Part]]:
        """The parts of each skeleton in sight."""
        return [each.parts for each in (*self.yours, *self.enemy)] or [self.parts]


def times(effect: Effect, scope: Scope) -> int:
    """How many times an effect counts: 0 if `needs` or `unless` stops it."""
    for selector in effect.conditions:
        if selector.is_labels_only and scope.part:  # The commonest condition, and the first such part settles it.
            labels = selector.label_set
            for part in scope.parts:
                if not labels.isdisjoint(part.card.labels):
                    break
            else:
                return 0
        elif count(selector, scope) not in selector.allowed:
            return 0
    for selector in effect.exceptions:
        if count(selector, scope) in selector.allowed:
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
            if selector.takes_any_part and not selector.is_near:
                return len([group for group in scope.groups if group and group[0].id in found])
            return sum(any(part.id in found for part in group) for group in scope.groups)
        case "distance":
            steps = _distances(scope.bone, scope.parts)
            return min((steps[part.id] for part in select(selector, scope) if part.id in steps), default=0)
        case "length":
            return _longest_row(select(selector, scope))
        case "free-joints":
            return sum(part.free_joints for part in select(selector, scope))
        case "counters":
            if selector.is_itself and selector.takes_any_part:
                return scope.counters + (scope.part.counters if scope.part else 0)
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


def select(selector: Selector, scope: Scope, among: Sequence[Part] | None = None) -> Sequence[Part]:
    """`among` is where to look if the selector does not say."""
    found = _in_place(selector, scope) if among is None or selector.where else among
    if found and (labels := selector.label_set):
        found = [part for part in found if not labels.isdisjoint(part.card.labels)]
    if not found or selector.asks_only_labels:
        return found
    if without := selector.without:
        found = [part for part in found if part.card.labels.isdisjoint(without)]
    if shape := selector.shape:
        found = _in_shape(found, shape, scope)
    if selector.where == "chain":
        steps = _distances(scope.bone, found)
        found = [part for part in found if part.id in steps]
    if selector.side:
        found = [part for part in found if part.facing == selector.side]
    if selector.other and scope.part:
        found = [part for part in found if part.id != scope.part.id]
    if selector.within and found:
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
    if place == "self":
        return [scope.part] if scope.part else []
    bone = scope.part
    if bone and not bone.card.joints:
        bone = scope.bone
    match place:
        case "linked":
            links = bone.links if bone else ()
            return [part for part in scope.parts if part.id in links]
        case "bone":
            return [bone] if bone else []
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


def _in_shape(parts: Sequence[Part], shape: Shape, scope: Scope) -> list[Part]:
    """Only a bone has a shape, and only a bone has links or joints."""
    match shape:
        case "end":
            return [part for part in parts if len(part.links) == 1]
        case "middle":
            return [part for part in parts if len(part.links) == 2]
        case "lone":
            return [part for part in parts if part.card.is_bone and not part.links]
        case "fork":
            return [part for part in parts if len(part.links) >= 3]
        case "full":
            return [part for part in parts if 0 < part.card.joints == len(part.links)]
        case "open":
            return [part for part in parts if part.card.joints > len(part.links)]
        case "bare":
            return [part for part in parts if part.card.is_bone and not part.gear]
        case "even":
            return _evenly_branched(parts, scope)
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
    """In bones. Each bone joins its two longest arms, and hands the longer one on towards the first of its piece."""
    left = {part.id: part for part in parts if part.card.is_bone}
    longest = 0
    while left:
        piece = [left.popitem()[1]]
        for bone in piece:
            for link in bone.links:
                if link in left:
                    piece.append(left.pop(link))
        arms: dict[int, int] = {}
        for bone in reversed(piece):
            arm = 0
            for link in bone.links:
                if other := arms.get(link):
                    longest, arm = max(longest, arm + 1 + other), max(arm, other)
            arms[bone.id] = arm + 1
        longest = longest or 1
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
            if len(bone.links) >= 2 and len({*below, len(bones) - sizes[bone.id]} - {0}) == 1:
                even.add(bone.id)
    return [part for part in parts if part.id in even]
