"""A rival necromancer, and the duel that one of their twists makes."""

from collections.abc import Mapping, Sequence
from typing import Annotated, Final, Literal

from msgspec import Meta
from msgspec.structs import replace

from kostlivec.rules.duel.cards import MAX_DECK, Card, Deck, Persona, Text
from kostlivec.rules.duel.game import GAME
from kostlivec.rules.duel.language import Stored
from kostlivec.rules.duel.setting_up import with_start
from kostlivec.rules.duel.start import Placed, SideStart, Start
from kostlivec.rules.duel.view import DuelSetup, Side
from kostlivec.rules.game import BOT_PREFIX

PLAYER: Final = 0
RIVAL: Final = 1
"""The two seats."""


class Twist(Stored, frozen=True):
    """How a duel differs from a plain one. `cards` are those that `start` names."""

    name: Text = Text()
    text: Text = Text()
    house: tuple[str, ...] = ()
    first: Literal[0, 1] | None = None
    start: Start = Start()
    cards: tuple[Card, ...] = ()


class Find(Stored, frozen=True):
    card: Card
    count: Annotated[int, Meta(ge=1, le=MAX_DECK)] = 1
    is_heirloom: bool = False
    """It does not go into the deck, but stands on the table as each duel begins."""


class Rival(Stored, frozen=True):
    deck: Deck
    bot: str
    """A level."""
    twists: Annotated[tuple[Twist, ...], Meta(min_length=1)] = (Twist(),)
    trophies: tuple[Find, ...] = ()

    @property
    def persona(self) -> Persona:
        return self.deck.owner or Persona(self.deck.name)

    def duel(
        self,
        twist: Twist,
        player: str,
        deck: Deck,
        lives: int,
        house: Sequence[str] = (),
        heirlooms: Sequence[Card] = (),
    ) -> DuelSetup:
        """The twist's house rules come on top of `house`, and its lives go before `lives`."""
        setup = DuelSetup(
            players=(player, BOT_PREFIX + self.bot),
            lives=lives,
            house=tuple(dict.fromkeys((*house, *twist.house))),
            first=twist.first,
            decks=(deck, self.deck),
        )
        taken = [*deck.cards.values(), *self.deck.cards.values()]
        heirlooms = [_kept_apart(card, taken) for card in heirlooms]
        cards = {card.id: _kept_apart(card, [*taken, *heirlooms]) for card in twist.cards}
        own, other = (_with_cards(side, cards) for side in twist.start.sides)
        own = replace(own, skeletons=(*(Placed(card.id) for card in heirlooms), *own.skeletons))
        return with_start(setup, Start((own, other)), {card.id: card for card in (*cards.values(), *heirlooms)})


def opening_sides(setup: DuelSetup) -> tuple[Side, ...]:
    """Raises `BadSetup`."""
    return GAME.start(setup).sides


def _kept_apart(card: Card, others: Sequence[Card]) -> Card:
    """Where a deck means another card by its id, it gets a new one, and keeps the old as a tag."""
    while any(other.id == card.id and other != card for other in others):
        card = replace(card, id=f"{card.id}-2", tags=(*card.tags, card.id))
    return card


def _with_cards(side: SideStart, cards: Mapping[str, Card]) -> SideStart:
    def ids(old: Sequence[str]) -> tuple[str, ...]:
        return tuple(cards[each].id for each in old)

    def placed(part: Placed) -> Placed:
        return replace(part, card=cards[part.card].id, parts=tuple(map(placed, part.parts)))

    skeletons = tuple(map(placed, side.skeletons))
    hand = side.hand and ids(side.hand)
    return replace(side, skeletons=skeletons, hand=hand, pile=ids(side.pile), discard=ids(side.discard))
