"""The whole truth about a duel, hidden cards included."""

from collections import Counter
from random import Random

from msgspec import Struct

from kostlivec.rules.duel.cards import MAX_DECK, MIN_DECK, Card, Deck
from kostlivec.rules.duel.reasons import reason
from kostlivec.rules.duel.skeleton import all_parts
from kostlivec.rules.duel.view import DuelSetup, Phase, Side, Turn, View
from kostlivec.rules.game import CHANCE, BadSetup, Outcome

Cards = tuple[str, ...]


class State(Struct, frozen=True, gc=False):
    """`View` explains the open fields. Piles have their top card first."""

    setup: DuelSetup
    hands: tuple[Cards, Cards]
    piles: tuple[Cards, Cards]
    sides: tuple[Side, Side]
    turn: Turn
    phase: Phase
    actor: int
    first: int
    round: int
    last_active_round: int
    next_part: int
    outcome: Outcome | None


def first_state(setup: DuelSetup, rules_version: int) -> State:
    for deck in setup.decks:
        if not _is_sound(deck):
            raise BadSetup(reason("unsound-deck", least=MIN_DECK, most=MAX_DECK))
    first, side = setup.first or 0, Side(setup.lives)
    phase: Phase = "lot" if setup.first is None else "shuffle"
    return State(setup, ((), ()), ((), ()), (side, side), Turn(first), phase, CHANCE, first, 0, 0, 1, None)


def _is_sound(deck: Deck) -> bool:
    """Deck files are checked far more closely; this guards against an edited saved game."""
    return (
        len(deck.cards) == len(deck.entries)
        and MIN_DECK <= sum(entry.count for entry in deck.entries) <= MAX_DECK
        and all(map(_is_sound_card, deck.cards.values()))
    )


def _is_sound_card(card: Card) -> bool:
    return card.is_bone == (card.joints > 0) and (card.kind == "spell" or not card.cast)


def view_of(state: State, seat: int | None) -> View:
    hands, piles = state.hands, state.piles
    return View(
        state.setup,
        seat,
        () if seat is None else hands[seat],
        (len(hands[0]), len(hands[1])),
        (len(piles[0]), len(piles[1])),
        state.sides,
        state.turn,
        state.phase,
        state.actor,
        state.first,
        state.round,
        state.last_active_round,
        state.next_part,
        state.outcome,
    )


def unseen_cards(view: View, seat: int) -> list[str]:
    """A seat's cards whose place the viewer cannot know, in the order of its deck list."""
    side = view.sides[seat]
    unseen = Counter(view.setup.decks[seat].card_ids)
    unseen.subtract(side.discard)
    unseen.subtract(part.card.id for part in all_parts(side.skeletons))
    if seat == view.seat:
        unseen.subtract(view.hand)
    return list(unseen.elements())


def imagine(view: View, rng: Random | None = None) -> State:
    """A state that this view allows: the unseen cards are dealt by `rng`, or else in deck-list order."""
    hands, piles = [], []
    for seat in (0, 1):
        unseen = unseen_cards(view, seat)
        if rng:
            rng.shuffle(unseen)
        held = 0 if seat == view.seat else view.hand_sizes[seat]
        hands.append(view.hand if seat == view.seat else tuple(sorted(unseen[:held])))
        piles.append(tuple(unseen[held:]))
    return State(
        view.setup,
        (hands[0], hands[1]),
        (piles[0], piles[1]),
        view.sides,
        view.turn,
        view.phase,
        view.actor,
        view.first,
        view.round,
        view.last_active_round,
        view.next_part,
        view.outcome,
    )
