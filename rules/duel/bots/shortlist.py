"""Which moves are worth weighing. Weighing one costs far more than ruling it out."""

from collections.abc import Sequence

from kostlivec.rules.duel.bots.judge import lives_swing
from kostlivec.rules.duel.bots.payments import cheapest_parts
from kostlivec.rules.duel.cards import Card
from kostlivec.rules.duel.moves import PayPart, Play, Swap
from kostlivec.rules.duel.skeleton import Part
from kostlivec.rules.duel.state import State
from kostlivec.rules.game import Move


def shortlists(state: State, moves: Sequence[Move]) -> list[Sequence[Move]]:
    """In the order of a turn: heavy bones, other parts, and last all the rest, which is never empty."""
    if state.phase == "pay":
        cheap = {part.id for part in cheapest_parts(state)}
        return [[move for move in moves if type(move) is not PayPart or move.part in cheap] or moves]
    if state.phase != "build" or not (state.turn.heavy_left or state.turn.light_left):
        return [moves]
    places: dict[int | None, tuple[int, int]] = {None: (-1, 0)}
    swappable: dict[int, tuple[int, Part]] = {}
    free, cards = 0, state.setup.decks[state.actor].cards
    for index, skeleton in enumerate(state.sides[state.actor].skeletons):
        free_before = free
        for bone in skeleton.bones:
            places[bone.id] = (index, bone.card.joints)
            free += bone.card.joints - len(bone.links)
        for part in skeleton.parts:
            card = part.card
            if (free == free_before and card.is_bone) or card.kind == "item" or (card.effects and _is_burden(card)):
                swappable[part.id] = (index, part)
    best: dict[object, Play] = {}
    swaps: dict[object, Swap] = {}
    others = []
    for move in moves:
        if type(move) is Play:
            index, joints = places[move.on]
            if move.on is None and free > 1 and not cards[move.card].is_head:
                continue
            rival = best.get(key := (move.card, index, move.facing))
            if rival is None or joints > places[rival.on][1]:
                best[key] = move
        elif type(move) is Swap:
            if move.old in swappable:
                index, old = swappable[move.old]
                swaps.setdefault((move.card, index, move.facing, old.card.id, old.facing), move)
        else:
            others.append(move)
    builds: list[Play | Swap] = [*best.values(), *swaps.values()]
    heavy = [move for move in builds if cards[move.card].kind == "heavy"]
    return [heavy, [move for move in builds if cards[move.card].kind != "heavy"], others]


def _is_burden(card: Card) -> bool:
    return any(effect.when in ("turn", "hit") and lives_swing(effect) < 0 for effect in card.effects)
