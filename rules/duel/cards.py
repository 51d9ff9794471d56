"""Cards and decks as values. They are stored inside saved games, so their fields never change meaning."""

from functools import cached_property
from typing import Annotated, Literal

from msgspec import Meta

from kostlivec.rules.duel.language import MAX_NUMBER as MAX_NUMBER
from kostlivec.rules.duel.language import Action, Cost, Count, Number, Stored, Trigger
from kostlivec.rules.duel.language import Effect as Effect
from kostlivec.rules.duel.language import Facing as Facing
from kostlivec.rules.duel.language import Stat as Stat

MIN_DECK, MAX_DECK = 8, 500

Kind = Literal["heavy", "fragile", "accessory", "item", "spell"]
Table = Literal["own", "enemy"]
Colour = Literal["red", "blue", "green", "purple", "yellow", "teal", "pink", "orange"]

Moment = Literal["own-turn", "part-played", "attacked", "spell-cast"]
"""When a spell may be cast: on your turn, after the opponent's part, when attacked, in answer to a spell."""


class Text(Stored, frozen=True):
    en: str = ""
    cs: str = ""

    def in_language(self, language: str) -> str:
        return (self.cs or self.en) if language == "cs" else (self.en or self.cs)


class Card(Stored, frozen=True, dict=True):
    """`text` is flavour: what the effects do is worded from `effects`, so that it cannot be wrong."""

    id: str
    kind: Kind
    name: Text
    text: Text = Text()
    tags: tuple[str, ...] = ()
    joints: Count = 0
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
    played_on: Table = "own"
    hands: Annotated[int, Meta(ge=1, le=MAX_NUMBER)] = 1
    """How many an item needs."""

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
    def actions(self) -> frozenset[Action]:
        return frozenset(effect.do for effect in self.effects)

    @cached_property
    def awaits_something(self) -> bool:
        """Whether it has an effect that may yet go off while it lies on the table."""
        return not self.triggers <= {"always", "played", "swapped-in"}

    @cached_property
    def figure_effects(self) -> tuple[Effect, ...]:
        """The standing effects that its own skeleton alone decides."""
        standing = (*self._standing("boost"), *self._standing("forbid"), *self._standing("ignore"))
        return tuple(effect for effect in standing if not effect.is_aura)

    @cached_property
    def auras(self) -> tuple[Effect, ...]:
        return tuple(effect for effect in self.effects if effect.is_aura)

    @cached_property
    def protections(self) -> tuple[Effect, ...]:
        return self._standing("protect")

    @cached_property
    def admitted(self) -> tuple[str, ...]:
        """The labels of the only bones that may link to it; empty if any may."""
        return tuple(label for effect in self._standing("admit") for label in effect.labels)

    @cached_property
    def is_demanding(self) -> bool:
        """Whether it asks something of other bones: a second hand, or that only certain ones link to it."""
        return bool(self.admitted) or self.hands > 1

    @cached_property
    def pays_for(self) -> int:
        """How much damage."""
        return max([1, *(effect.amount for effect in self._standing("absorb"))])

    @cached_property
    def is_free(self) -> bool:
        """Whether it is played outside the turn's allowance."""
        return bool(self._standing("free-play"))

    @cached_property
    def has_side(self) -> bool:
        """Whether it is placed in front or at the back."""
        asks = any(each.side and each.is_itself for effect in self.effects for each in effect.selectors)
        return self.kind in ("accessory", "item") and (bool(self.side_defence) or asks)

    @cached_property
    def sees_shape(self) -> bool:
        """Whether it matters to the card itself which bones are linked to which."""
        return bool(self.admitted) or any(
            effect.when in ("linked", "neighbour-lost", "neighbour-swapped")
            or any(each.sees_shape for each in effect.selectors)
            for effect in self.effects
        )

    @cached_property
    def ability(self) -> tuple[Effect, ...]:
        return tuple(effect for effect in self.effects if effect.when == "use")

    @cached_property
    def costs(self) -> tuple[Cost, ...]:
        """Of its ability."""
        return tuple(dict.fromkeys(effect.cost for effect in self.ability if effect.cost))

    @cached_property
    def aimed_effect(self) -> Effect | None:
        """The effect whose target is chosen as the spell is cast or the ability used."""
        return next((effect for effect in self.effects if effect.is_aimed), None)

    def _standing(self, action: Action) -> tuple[Effect, ...]:
        return tuple(effect for effect in self.effects if effect.when == "always" and effect.do == action)

    def admits(self, bone: "Card") -> bool:
        """Whether this bone lets that one link to it."""
        return not self.admitted or not bone.labels.isdisjoint(self.admitted)

    def fits_on(self, bone: "Card") -> bool:
        """Whether this accessory or item belongs on that bone."""
        return bone.is_hand if self.kind == "item" else not bone.labels.isdisjoint(self.attaches_to)


class Entry(Stored, frozen=True):
    card: Card
    count: Annotated[int, Meta(ge=1, le=MAX_DECK)]


class Banter(Stored, frozen=True):
    """What a rival says: on meeting, after a good blow given or taken, and at the end."""

    greets: tuple[Text, ...] = ()
    gloats: tuple[Text, ...] = ()
    winces: tuple[Text, ...] = ()
    wins: tuple[Text, ...] = ()
    loses: tuple[Text, ...] = ()


class Persona(Stored, frozen=True):
    """Whom a bot plays as. The rules take no notice of it."""

    name: Text
    title: Text = Text()
    portrait: str = ""
    colour: Colour = "blue"
    banter: Banter = Banter()


class Deck(Stored, frozen=True, dict=True):
    name: Text
    entries: tuple[Entry, ...]
    description: Text = Text()
    owner: Persona | None = None
    """The rival whose deck it is."""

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

    @cached_property
    def triggers(self) -> frozenset[Trigger]:
        return frozenset(when for entry in self.entries for when in entry.card.triggers)

    @cached_property
    def actions(self) -> frozenset[Action]:
        return frozenset(action for entry in self.entries for action in entry.card.actions)

    @cached_property
    def sees_shape(self) -> bool:
        return any(entry.card.sees_shape for entry in self.entries)

    @cached_property
    def is_demanding(self) -> bool:
        return any(entry.card.is_demanding for entry in self.entries)

    @cached_property
    def has_auras(self) -> bool:
        return any(entry.card.auras for entry in self.entries)
