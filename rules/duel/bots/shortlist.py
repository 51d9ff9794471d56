"""Which moves are worth weighing. Weighing one costs far more than ruling it out."""

from collections.abc import Sequence

from kostlivec.rules.duel.bots.payments import cheapest_parts
from kostlivec.rules.duel.bots.promise import lives_swing
from kostlivec.rules.duel.cards import Card
from kostlivec.rules.duel.moves import PayPart, Play, Swap, Use
from kostlivec.rules.duel.skeleton import Part, Skeleton, locate
from kostlivec.rules.duel.state import State
from kostlivec.rules.duel.view import HAND_SIZE
from kostlivec.rules.game import Move

_MOST_WEIGHED = 60
"""Of one list. Only a very large table has more."""


def shortlists(state: State, moves: Sequence[Move]) -> list[Sequence[Move]]:
    """In the order of a turn: heavy bones, other parts, and last all the rest, which is never empty."""
    if state.phase == "pay":
        cheap = {part.id for part in cheapest_parts(state)}
        return [_thinned([move for move in moves if type(move) is not PayPart or move.part in cheap] or moves)]
    if state.phase != "build":
        return [_thinned(moves)]
    plays, swaps, others = [], [], []
    light: list[Move] = []
    for move in moves:
        if type(move) is Play:
            plays.append(move)
        elif type(move) is Swap:
            swaps.append(move)
        elif type(move) is Use and "play" in locate(state.sides[state.actor].skeletons, move.part).part.card.costs:
            light.append(move)
        else:
            others.append(move)
    heavy: list[Move] = []
    if plays or swaps:
        cards = state.setup.decks[state.actor].cards
        builds: list[Play | Swap] = [*_likely_plays(state, plays), *_likely_swaps(state, swaps)]
        for build in builds:
            (heavy if cards[build.card].kind == "heavy" else light).append(build)
    return [_thinned(heavy), _thinned(light), _thinned(others)]


def _thinned(moves: Sequence[Move]) -> Sequence[Move]:
    """Evenly, but the last few stay: they are the attacks and the pass."""
    return moves if len(moves) <= _MOST_WEIGHED else [*moves[: -4 : len(moves) // _MOST_WEIGHED + 1], *moves[-4:]]


def _likely_plays(state: State, plays: list[Play]) -> list[Play]:
    """Every place where shape counts, and otherwise one place in each skeleton."""
    deck, rival_deck = state.setup.decks[state.actor], state.setup.decks[1 - state.actor]
    shape_counts = deck.sees_shape or "cut" in rival_deck.actions
    places: dict[int | None, tuple[int, int]] = {None: (-1, 0)}
    free = 0
    for index, skeleton in enumerate(state.sides[state.actor].skeletons):
        for bone in skeleton.bones:
            places[bone.id] = (index, bone.card.joints)
            free += bone.card.joints - len(bone.links)
    best: dict[object, Play] = {}
    for play in plays:
        card = deck.cards[play.card]
        if play.on is None and free > 1 and not card.is_head and not card.auras:
            continue
        if card.sees_shape or card.played_on == "enemy" or (shape_counts and card.is_bone):
            best[play] = play
            continue
        index, joints = places[play.on]
        rival = best.get(key := (play.card, index, play.facing))
        if rival is None or joints > places[rival.on][1]:
            best[key] = play
    return list(best.values())


def _likely_swaps(state: State, swaps: list[Swap]) -> list[Swap]:
    """Where there is no room to add, where the old part is a burden, or where the swap itself is rewarded."""
    deck = state.setup.decks[state.actor]
    parts: dict[int, tuple[int, Part, bool]] = {}
    for index, skeleton in enumerate(state.sides[state.actor].skeletons):
        is_closed = sum([bone.card.joints for bone in skeleton.bones]) == 2 * len(skeleton.bones) - 2
        watched = _watched(skeleton) if "neighbour-swapped" in deck.triggers else ()
        for part in skeleton.parts:
            card = part.card
            is_likely = (is_closed and card.is_bone) or card.kind == "item" or part.id in watched
            parts[part.id] = (index, part, is_likely or (card.awaits_something and _wants_out(card)) or part.foreign)
    rewarded = {"swapped-in", "played"} if is_running_dry(state) else {"swapped-in"}
    likely: dict[object, Swap] = {}
    for swap in swaps:
        index, old, is_likely = parts[swap.old]
        if is_likely or not rewarded.isdisjoint(deck.cards[swap.card].triggers):
            likely.setdefault(
                swap if deck.sees_shape else (swap.card, index, swap.facing, old.card.id, old.facing), swap
            )
    return list(likely.values())


def _watched(skeleton: Skeleton) -> list[int]:
    """The bones whose swap sets off a neighbour."""
    return [link for bone in skeleton.bones if "neighbour-swapped" in bone.card.triggers for link in bone.links]


def _wants_out(card: Card) -> bool:
    if "swapped-out" in card.triggers:
        return True
    return any(effect.when in ("turn", "hit") and lives_swing(effect) < 0 for effect in card.effects)


def is_running_dry(state: State) -> bool:
    """Whether the actor's deck is too short to fill a whole hand, so that a card put under it soon comes back."""
    side = state.sides[state.actor]
    out = len(state.hands[state.actor]) + len(side.discard) + sum([len(each.parts) for each in side.skeletons])
    return len(state.setup.decks[state.actor].card_ids) - out < HAND_SIZE
