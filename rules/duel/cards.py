"""Cards and decks as values. They are stored inside saved games, so their fields never change meaning."""

from functools import cached_property
from typing import Annotated, Literal

from msgspec import Meta, Struct, field

MAX_NUMBER = 999
MIN_DECK, MAX_DECK = 8, 500

Number = Annotated[int, Meta(ge=-MAX_NUMBER, le=MAX_NUMBER)]
Kind = Literal["heavy", "fragile", "accessory", "item", "spell"]
Facing = Literal["front", "back"]

Moment = Literal["own-turn", "part-played", "attacked", "spell-cast"]
"""When a spell may be cast: on your turn, after the opponent's part, when attacked, in answer to a spell."""

Trigger = Literal["cast", "always", "played", "lost", "turn", "hit"]
"""What sets an effect off.

cast    the spell resolves (spells only, and the only trigger that they have)
always  while the part is on the table (`boost` only)
played  the part is played or swapped in
lost    the part goes to the discard pile
turn    its owner's turn begins
hit     its skeleton did damage, once that is paid
"""

Action = Literal["heal", "hurt", "boost", "block", "destroy", "bury", "counter", "join", "more-heavy", "more-light"]
"""What an effect does.

heal, hurt   the target player gains or loses `amount` lives
boost        adds `amount` to a skeleton's `stat`, until the turn ends unless the trigger is `always`
block        the attack on you that is being paid does `amount` less damage
destroy      the target part goes to the discard pile, with what it wears and holds
bury         the same, but under its owner's deck, and it is not lost
counter      the spell that this one answers does nothing
join         the target bone of yours may link to your other skeletons, as if just played
more-heavy   you may play `amount` more heavy bones this turn
more-light   you may play `amount` more fragile bones, accessories or items this turn
"""

Target = Literal[
    "you",
    "opponent",
    "this-skeleton",
    "own-skeleton",
    "enemy-skeleton",
    "own-part",
    "enemy-part",
    "played-part",
]
"""Whom an effect touches.

A caster chooses one `own-` or `enemy-` target, which serves all the spell's effects that have one. A part's
effect chooses nothing: it takes the newest part, or the skeleton of the newest part, that fits `match`.
"""

Stat = Literal["weight", "attack", "defence", "front", "back", "legs", "carries", "jumps", "pierce"]
"""`front` and `back` are defence on one side. `pierce` lowers the defence that an attack meets."""

TARGETS: dict[Action, tuple[Target, ...]] = {
    "heal": ("you", "opponent"),
    "hurt": ("opponent", "you"),
    "boost": ("this-skeleton", "own-skeleton", "enemy-skeleton"),
    "block": ("you",),
    "destroy": ("enemy-part", "own-part", "played-part"),
    "bury": ("enemy-part", "own-part", "played-part"),
    "counter": ("opponent",),
    "join": ("own-part",),
    "more-heavy": ("you",),
    "more-light": ("you",),
}
"""The targets that each action takes. A file that names none gets the first that suits its card."""

CHOSEN_TARGETS = frozenset({"own-skeleton", "enemy-skeleton", "own-part", "enemy-part"})


class _Stored(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    pass


class Text(_Stored, frozen=True):
    en: str = ""
    cs: str = ""

    def in_language(self, language: str) -> str:
        return (self.cs or self.en) if language == "cs" else (self.en or self.cs)


class Effect(_Stored, frozen=True):
    """`match`, `needs`, `unless` and `per` hold labels; see `Card.labels`.

    match   the target part has one of them, or the target skeleton has a part that does
    needs   works only if there is a part with one of them
    unless  works only if there is none
    per     `amount` counts once for each part with one of them
    The last three look at the part's own skeleton, or at all your parts for a spell or a lost part.
    `standing` (`if` in a file) compares your lives with the opponent's, and is not for `always`.
    """

    when: Trigger
    do: Action
    target: Target
    amount: Number = 0
    stat: Stat | None = None
    match: tuple[str, ...] = ()
    needs: tuple[str, ...] = ()
    unless: tuple[str, ...] = ()
    per: tuple[str, ...] = ()
    standing: Literal["behind", "ahead"] | None = field(default=None, name="if")


class Card(_Stored, frozen=True, dict=True):
    """`text` is flavour: what the effects do is worded from `effects`, so that it cannot be wrong."""

    id: str
    kind: Kind
    name: Text
    text: Text = Text()
    tags: tuple[str, ...] = ()
    joints: Annotated[int, Meta(ge=0, le=MAX_NUMBER)] = 0
    weight: Number = 0
    attack: Number = 0
    defence: Number = 0
    side_defence: Number = 0
    carries: Number = 0
    jumps: Number = 0
    attaches_to: tuple[str, ...] = ()
    cast: tuple[Moment, ...] = ()
    effects: tuple[Effect, ...] = ()
    picture: str = ""
    nickname: Text = Text()
    """The piece that this part lends to a creature's name."""
    small_picture: str = ""
    restyled: bool = False
    """A player gave this stock card other words or pictures, which a newer version of the game may do too."""

    @cached_property
    def is_bone(self) -> bool:
        return self.kind in ("heavy", "fragile")

    @cached_property
    def is_head(self) -> bool:
        return self.is_bone and "head" in self.tags

    @cached_property
    def is_leg(self) -> bool:
        return self.is_bone and "leg" in self.tags

    @cached_property
    def is_hand(self) -> bool:
        return self.is_bone and "hand" in self.tags

    @cached_property
    def labels(self) -> frozenset[str]:
        """What another card may call this one: its id, tags and kind, and `bone` for either kind of bone."""
        return frozenset((self.id, self.kind, *self.tags, *(["bone"] if self.is_bone else [])))

    @cached_property
    def triggers(self) -> frozenset[Trigger]:
        return frozenset(effect.when for effect in self.effects)

    @cached_property
    def standing_boosts(self) -> tuple[tuple[Stat, Effect], ...]:
        return tuple((effect.stat, effect) for effect in self.effects if effect.when == "always" and effect.stat)

    @cached_property
    def aimed_effect(self) -> Effect | None:
        """The effect whose target the caster chooses."""
        return next((effect for effect in self.effects if effect.target in CHOSEN_TARGETS), None)

    def fits_on(self, bone: "Card") -> bool:
        """Whether this accessory or item belongs on that bone."""
        return bone.is_hand if self.kind == "item" else not bone.labels.isdisjoint(self.attaches_to)


class Entry(_Stored, frozen=True):
    card: Card
    count: Annotated[int, Meta(ge=1, le=MAX_DECK)]


class Deck(_Stored, frozen=True, dict=True):
    name: Text
    entries: tuple[Entry, ...]
    description: Text = Text()

    @cached_property
    def cards(self) -> dict[str, Card]:
        return {entry.card.id: entry.card for entry in self.entries}

    @cached_property
    def card_ids(self) -> tuple[str, ...]:
        """One id for each copy."""
        return tuple(entry.card.id for entry in self.entries for _ in range(entry.count))

    @cached_property
    def spells(self) -> dict[Moment, tuple[Entry, ...]]:
        moments = {moment for entry in self.entries for moment in entry.card.cast}
        return {moment: tuple(e for e in self.entries if moment in e.card.cast) for moment in moments}
