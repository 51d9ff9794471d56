"""One move being worked out: the state so far, what has happened, and the effects that wait."""

from collections.abc import Iterable
from typing import TypeVar

from msgspec.structs import replace

from kostlivec.rules.duel import events
from kostlivec.rules.duel.cards import Card
from kostlivec.rules.duel.language import AttackKind, Trigger
from kostlivec.rules.duel.parts import Part, Skeletons
from kostlivec.rules.duel.state import Cards, State
from kostlivec.rules.duel.view import Due, Phase, Side, Turn
from kostlivec.rules.game import NOBODY, Event, GameEnded, Outcome

T = TypeVar("T")


def with_own(pair: tuple[T, T], seat: int, value: T) -> tuple[T, T]:
    """A pair with one seat's value changed."""
    return (pair[0], value) if seat else (value, pair[1])


def without_one(cards: Cards, card_id: str) -> Cards:
    """Without the first copy, if there is one."""
    if card_id not in cards:
        return cards
    index = cards.index(card_id)
    return cards[:index] + cards[index + 1 :]


class Step:
    __slots__ = ("chain", "events", "queue", "state")

    def __init__(self, state: State) -> None:
        self.state = state
        self.events: list[Event] = []
        self.chain: list[Due] = []
        """Cards that have been set off, oldest first."""
        self.queue: list[Due] = []
        """Parts that go off one at a time after the chain, each only if it is still on the table."""

    def set_turn(self, turn: Turn) -> None:
        self.state = replace(self.state, turn=turn)

    def ask(self, seat: int, phase: Phase) -> None:
        self.state = replace(self.state, actor=seat, phase=phase)

    def end(self, winner: int | None, cause: str) -> None:
        outcome = Outcome(winner, cause)
        self.state = replace(self.state, outcome=outcome, actor=NOBODY, phase="over")
        self.events.append(GameEnded(outcome))

    def mark_active(self) -> None:
        """Something was lost or added, so this round does not count towards a stalemate."""
        if self.state.last_active_round != self.state.round:
            self.state = replace(self.state, last_active_round=self.state.round)

    def set_side(self, seat: int, side: Side) -> None:
        self.state = replace(self.state, sides=with_own(self.state.sides, seat, side))

    def set_skeletons(self, seat: int, skeletons: Skeletons) -> None:
        self.set_side(seat, replace(self.state.sides[seat], skeletons=skeletons))

    def set_discard(self, seat: int, discard: Cards) -> None:
        self.set_side(seat, replace(self.state.sides[seat], discard=discard))

    def set_pile(self, seat: int, pile: Cards) -> None:
        self.state = replace(self.state, piles=with_own(self.state.piles, seat, pile))

    def take_from_hand(self, seat: int, card_id: str) -> Card:
        state = self.state
        self.state = replace(state, hands=with_own(state.hands, seat, without_one(state.hands[seat], card_id)))
        return state.setup.decks[seat].cards[card_id]

    def put_in_hand(self, seat: int, cards: Cards) -> None:
        hands = self.state.hands
        self.state = replace(self.state, hands=with_own(hands, seat, tuple(sorted(hands[seat] + cards))))

    def put_under(self, seat: int, card: Card) -> None:
        self.set_pile(seat, (*self.state.piles[seat], card.id))

    def discard(self, seat: int, card: Card) -> None:
        self.set_discard(seat, (*self.state.sides[seat].discard, card.id))

    def draw(self, seat: int, count: int, source: Card | None = None) -> None:
        pile = self.state.piles[seat]
        if drawn := pile[: max(0, count)]:
            self.set_pile(seat, pile[len(drawn) :])
            self.put_in_hand(seat, drawn)
            self.events.append(events.Drew(seat, len(drawn), source))

    def change_lives(self, seat: int, change: int, source: Card | None = None) -> None:
        side = self.state.sides[seat]
        hurt_in = self.state.turn_number if change < 0 else side.hurt_in
        self.set_side(seat, replace(side, lives=side.lives + change, hurt_in=hurt_in))
        if change < 0:
            self.mark_active()
        self.events.append(events.LivesChanged(seat, change, side.lives + change, source))

    def is_in_a_deck(self, when: Trigger) -> bool:
        """Whether any card has this trigger. Most games need not look for most triggers."""
        one, other = self.state.setup.decks
        return when in one.triggers or when in other.triggers

    def set_off(self, table: int, parts: Iterable[Part], when: Trigger, other: Card | None = None) -> None:
        """Adds those of the parts on a seat's side that have the trigger to the chain."""
        for part in parts:
            if when in part.card.triggers:
                self.chain.append(Due(part.master(table), part.card, when, part.id, other=other))

    def line_up(self, table: int, parts: Iterable[Part], when: Trigger, attack: AttackKind | None = None) -> None:
        """As `set_off`, but into the queue."""
        for part in parts:
            if when in part.card.triggers:
                self.queue.append(Due(part.master(table), part.card, when, part.id, attack=attack))
