"""The whole truth about a duel, hidden cards included, and what a view shows of it."""

from collections import Counter
from collections.abc import Callable
from operator import attrgetter
from random import Random
from typing import Any

from kostlivec.rules.duel.parts import Spot
from kostlivec.rules.duel.skeleton import all_parts, find
from kostlivec.rules.duel.view import Public, View

Cards = tuple[str, ...]


class State(Public, frozen=True, gc=False):
    """Hands are sorted. Piles have their top card first."""

    hands: tuple[Cards, Cards]
    piles: tuple[Cards, Cards]


_public: Callable[[Public], Any] = attrgetter(*Public.__struct_fields__)


def view_of(state: State, seat: int | None) -> View:
    hands, piles = state.hands, state.piles
    own = (seat, () if seat is None else hands[seat], (len(hands[0]), len(hands[1])), (len(piles[0]), len(piles[1])))
    return View(*_public(state) + own)


def known_state(view: View) -> State:
    """With no hidden card at all: the other hand and both piles are empty. Far cheaper than `imagine`."""
    return State(*_public(view) + ((view.hand, ()) if view.seat == 0 else ((), view.hand), ((), ())))  # noqa: RUF005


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
    return State(*_public(view) + (tuple(hands), tuple(piles)))  # noqa: RUF005


def unseen_cards(view: View, seat: int) -> list[str]:
    """A seat's cards whose place the viewer cannot know, in the order of its deck list."""
    return cards_left(view, seat, view.hand if seat == view.seat else ())


def cards_left(public: Public, seat: int, known: Cards) -> list[str]:
    """A seat's deck list without what is on the table, discarded or `known`."""
    left = Counter(public.setup.decks[seat].card_ids)
    left.subtract((*public.sides[seat].discard, *known))
    for table, side in enumerate(public.sides):
        left.subtract(part.card.id for part in all_parts(side.skeletons) if part.owner(table) == seat)
    return list(left.elements())


def find_part(public: Public, part_id: int | None) -> tuple[int, Spot] | None:
    """The seat on whose side a part lies, and where."""
    if part_id is not None:
        for table in (0, 1):
            if spot := find(public.sides[table].skeletons, part_id):
                return table, spot
    return None
