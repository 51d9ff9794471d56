"""The pieces that a card's effects are made of. `docs/effects.md` is their manual.

They are stored inside saved games, so none ever changes its meaning.
"""

import sys
from functools import cached_property
from typing import Annotated, Literal, assert_never

from msgspec import Meta, Struct, field

MAX_NUMBER = 999

Number = Annotated[int, Meta(ge=-MAX_NUMBER, le=MAX_NUMBER)]
Count = Annotated[int, Meta(ge=0, le=MAX_NUMBER)]
Facing = Literal["front", "back"]
AttackKind = Literal["jump", "face", "rear"]

Trigger = Literal[
    "cast",
    "always",
    "played",
    "lost",
    "turn",
    "hit",
    "paid",
    "attacks",
    "attacked",
    "turn-end",
    "linked",
    "neighbour-lost",
    "neighbour-swapped",
    "swapped-in",
    "swapped-out",
    "fell-apart",
    "use",
]

Deed = Literal[
    "heal",
    "hurt",
    "boost",
    "block",
    "destroy",
    "bury",
    "counter",
    "join",
    "more-heavy",
    "more-light",
    "cut",
    "move",
    "steal",
    "draw",
    "discard",
    "fetch",
    "recover",
    "return",
    "add-counter",
    "roll",
    "cancel",
]
"""An action that is done when its trigger goes off. `boost` may also stand `always`."""
Property = Literal["forbid", "ignore", "admit", "protect", "absorb", "free-play"]
"""An action that is never done: it holds `always`."""
Action = Literal[Deed, Property]

Target = Literal[
    "you",
    "opponent",
    "this-skeleton",
    "own-skeleton",
    "enemy-skeleton",
    "own-part",
    "enemy-part",
    "played-part",
    "any-part",
    "self",
]
Pick = Literal["newest", "oldest", "all", "choose", "may-choose"]
Stat = Literal[
    "weight",
    "attack",
    "defence",
    "front",
    "back",
    "legs",
    "carries",
    "jumps",
    "pierce",
    "heads",
    "damage",
    "jump-damage",
    "face-damage",
    "rear-damage",
]
"""`front` and `back` are defence on one side. `pierce` lowers the defence that an attack meets."""
Fact = Literal["behind", "ahead", "enemy-hurt", "no-attack", "swapped"]
Cost = Literal["discard", "life", "counter", "play", "attack"]
Threat = Literal["spells", "enemy"]

Place = Literal["self", "bone", "linked", "worn", "chain", "branch", "skeleton", "other-skeletons", "yours", "enemy"]
Shape = Literal["end", "middle", "lone", "fork", "full", "open", "bare", "even"]
Measure = Literal["parts", "skeletons", "distance", "length", "free-joints", "counters", "die", "hand", "discard"]

SKELETON_TARGETS = frozenset[Target]({"this-skeleton", "own-skeleton", "enemy-skeleton"})
CHOSEN_TARGETS = frozenset[Target]({"own-skeleton", "enemy-skeleton", "own-part", "enemy-part", "any-part"})
"""Those that several parts or skeletons may fit."""
FAR_PLACES = frozenset[Place]({"other-skeletons", "yours", "enemy"})
OFF_TABLE = frozenset[Measure]({"die", "hand", "discard"})


class Stored(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """A value inside a saved game."""


class Selector(Stored, frozen=True, dict=True):
    """Which parts an effect looks at, and what it counts of them."""

    labels: tuple[str, ...] = field(default=(), name="is")
    without: tuple[str, ...] = field(default=(), name="not")
    where: Place | None = None
    """By default the card's own skeleton, or all its player's parts if it is not on the table."""
    shape: Shape | None = None
    side: Facing | None = None
    other: bool = False
    within: Count = 0
    count: Measure = "parts"
    at_least: Count | None = None
    at_most: Count | None = None
    every: Annotated[int, Meta(ge=1, le=MAX_NUMBER)] = 1

    @cached_property
    def label_set(self) -> frozenset[str]:
        return frozenset(self.labels)

    @cached_property
    def is_labels_only(self) -> bool:
        return bool(self.labels) and self == Selector(self.labels)

    @cached_property
    def asks_only_labels(self) -> bool:
        """Of the parts in its place."""
        return not (self.without or self.shape or self.side or self.other or self.within or self.where == "chain")

    @cached_property
    def takes_any_part(self) -> bool:
        return self.asks_only_labels and not self.labels

    @cached_property
    def is_near(self) -> bool:
        """Whether its place may be only a piece of a skeleton."""
        return self.where in ("self", "bone", "linked", "worn", "chain", "branch")

    @cached_property
    def is_itself(self) -> bool:
        """Whether it means the card alone, as counters do unless it says whose."""
        says_whose = self.labels or self.without or self.shape or self.side or self.other or self.within
        return self.where == "self" or (self.where is None and self.count == "counters" and not says_whose)

    @cached_property
    def looks_far(self) -> bool:
        """Beyond the card's own skeleton."""
        return self.where in FAR_PLACES or self.count in OFF_TABLE or self.count == "skeletons"

    @property
    def sees_shape(self) -> bool:
        return bool(
            self.where in ("linked", "chain", "branch")
            or self.shape
            or self.within
            or self.count in ("distance", "length")
        )

    @cached_property
    def allowed(self) -> range:
        """The counts that meet it as a condition. With neither bound it asks for at least one."""
        if self.at_most is None:
            return range(1 if self.at_least is None else self.at_least, sys.maxsize)
        return range(self.at_least or 0, self.at_most + 1)


Selection = tuple[str | Selector, ...]
"""As a file has it: labels, of which any one will do, and selectors."""


def _selectors(selection: Selection) -> tuple[Selector, ...]:
    labels = tuple(item for item in selection if isinstance(item, str))
    others = tuple(item for item in selection if isinstance(item, Selector))
    return (Selector(labels), *others) if labels else others


class Effect(Stored, frozen=True, dict=True):
    """When something happens, do an action to a target, if the conditions hold."""

    when: Trigger
    do: Action
    target: Target
    amount: Number = 0
    stat: Stat | None = None
    match: Selection = ()
    needs: Selection = ()
    unless: Selection = ()
    per: Selection = ()
    standing: Fact | None = field(default=None, name="if")
    pick: Pick | None = None
    attack: AttackKind | None = None
    about: tuple[str, ...] = ()
    """Labels of the other card in a trigger that has one."""
    cost: Cost | None = None
    up_to: Count = 0
    against: Threat = "spells"

    @cached_property
    def matching(self) -> Selector | None:
        return next(iter(_selectors(self.match)), None)

    @cached_property
    def conditions(self) -> tuple[Selector, ...]:
        return _selectors(self.needs)

    @cached_property
    def exceptions(self) -> tuple[Selector, ...]:
        return _selectors(self.unless)

    @cached_property
    def counted(self) -> Selector | None:
        return next(iter(_selectors(self.per)), None)

    @cached_property
    def selectors(self) -> tuple[Selector, ...]:
        return tuple(filter(None, (self.matching, *self.conditions, *self.exceptions, self.counted)))

    @cached_property
    def is_conditional(self) -> bool:
        return bool(self.needs or self.unless or self.per)

    @cached_property
    def reads_discard(self) -> bool:
        return any(each.count == "discard" for each in self.selectors)

    @cached_property
    def is_aimed(self) -> bool:
        """Whether its target is named by the move that casts or uses it."""
        return self.when in ("cast", "use") and self.target in CHOSEN_TARGETS and not self.pick

    @cached_property
    def is_aura(self) -> bool:
        """Whether it is a standing boost that looks or reaches beyond its own skeleton."""
        return (self.when, self.do) == ("always", "boost") and bool(
            self.standing or self.target != "this-skeleton" or any(each.looks_far for each in self.selectors)
        )

    @property
    def labels(self) -> list[str]:
        """All that it mentions."""
        return [*self.about, *(label for each in self.selectors for label in (*each.labels, *each.without))]


class Occasion(Struct, frozen=True):
    """What there is to look at when a trigger goes off."""

    on_table: bool = True
    has_attack: bool = False
    has_other_card: bool = False


def occasion(when: Trigger) -> Occasion:
    match when:
        case "always" | "played" | "turn" | "turn-end" | "fell-apart" | "use":
            return Occasion()
        case "cast" | "lost":
            return Occasion(on_table=False)
        case "paid":
            return Occasion(on_table=False, has_attack=True)
        case "hit" | "attacks" | "attacked":
            return Occasion(has_attack=True)
        case "linked" | "neighbour-lost" | "neighbour-swapped" | "swapped-in" | "swapped-out":
            return Occasion(has_other_card=True)
        case _:
            assert_never(when)


def targets_of(action: Action) -> tuple[Target, ...]:
    """A file that names none gets the first that suits its card."""
    match action:
        case "heal" | "draw":
            return ("you", "opponent")
        case "hurt" | "discard":
            return ("opponent", "you")
        case "boost":
            return ("this-skeleton", "own-skeleton", "enemy-skeleton")
        case "block" | "cancel" | "more-heavy" | "more-light" | "fetch" | "recover" | "roll":
            return ("you",)
        case "destroy" | "bury" | "return" | "cut":
            return ("enemy-part", "own-part", "played-part", "any-part", "self")
        case "counter":
            return ("opponent",)
        case "join" | "move":
            return ("own-part", "self")
        case "steal":
            return ("enemy-part", "played-part")
        case "add-counter":
            return ("self", "own-part", "enemy-part", "any-part")
        case "forbid":
            return ("this-skeleton", "opponent")
        case "ignore":
            return ("enemy-part",)
        case "protect":
            return ("own-part", "self")
        case "admit" | "absorb" | "free-play":
            return ("self",)
        case _:
            assert_never(action)
