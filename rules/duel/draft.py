"""The next state while a move is worked out, with the small steps that moves and effects are made of."""

from msgspec.structs import astuple, replace

from kostlivec.rules.duel import events
from kostlivec.rules.duel.cards import Card
from kostlivec.rules.duel.skeleton import Skeletons
from kostlivec.rules.duel.state import Cards, State
from kostlivec.rules.duel.view import DuelSetup, Phase, Side, Turn
from kostlivec.rules.game import NOBODY, Event, GameEnded, Outcome


class Draft:
    """A mutable `State`, and the events so far."""

    __slots__ = (*State.__struct_fields__, "events")

    setup: DuelSetup
    hands: list[Cards]
    piles: list[Cards]
    sides: list[Side]
    turn: Turn
    phase: Phase
    actor: int
    first: int
    round: int
    last_active_round: int
    next_part: int
    outcome: Outcome | None

    def __init__(self, state: State) -> None:
        (
            self.setup,
            hands,
            piles,
            sides,
            self.turn,
            self.phase,
            self.actor,
            self.first,
            self.round,
            self.last_active_round,
            self.next_part,
            self.outcome,
        ) = astuple(state)
        self.hands, self.piles, self.sides = [*hands], [*piles], [*sides]
        self.events: list[Event] = []

    def state(self) -> State:
        hands, piles, sides = self.hands, self.piles, self.sides
        return State(
            self.setup,
            (hands[0], hands[1]),
            (piles[0], piles[1]),
            (sides[0], sides[1]),
            self.turn,
            self.phase,
            self.actor,
            self.first,
            self.round,
            self.last_active_round,
            self.next_part,
            self.outcome,
        )

    def ask(self, seat: int, phase: Phase) -> None:
        self.actor, self.phase = seat, phase

    def end(self, winner: int | None, cause: str) -> None:
        self.outcome = Outcome(winner, cause)
        self.ask(NOBODY, "over")
        self.events.append(GameEnded(self.outcome))

    def stir(self) -> None:
        """Something was lost or added, so this round does not count towards a stalemate."""
        self.last_active_round = self.round

    def set_skeletons(self, seat: int, skeletons: Skeletons) -> None:
        side = self.sides[seat]
        self.sides[seat] = Side(side.lives, skeletons, side.discard)

    def take_from_hand(self, seat: int, card_id: str) -> Card:
        hand = [*self.hands[seat]]
        hand.remove(card_id)
        self.hands[seat] = tuple(hand)
        return self.setup.decks[seat].cards[card_id]

    def put_under(self, seat: int, card: Card) -> None:
        self.piles[seat] += (card.id,)

    def discard(self, seat: int, card: Card) -> None:
        side = self.sides[seat]
        self.sides[seat] = Side(side.lives, side.skeletons, (*side.discard, card.id))

    def change_lives(self, seat: int, change: int, source: Card | None = None) -> None:
        side = self.sides[seat] = replace(self.sides[seat], lives=self.sides[seat].lives + change)
        if change < 0:
            self.stir()
        self.events.append(events.LivesChanged(seat, change, side.lives, source))
