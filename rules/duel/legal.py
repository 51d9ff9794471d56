"""Which moves are open, and why any other is not. `legal_moves` and `refusal` must always agree."""

from collections import Counter
from random import Random

from kostlivec.rules.duel.cards import Card, Effect, Facing, Moment
from kostlivec.rules.duel.combat import ATTACK_KINDS, allowed_kinds, work_out
from kostlivec.rules.duel.moves import (
    PASS,
    PAY_LIVES,
    Cast,
    Link,
    Pass,
    PayLives,
    PayPart,
    Play,
    PutUnder,
    Shuffle,
    Strike,
    Swap,
)
from kostlivec.rules.duel.reasons import reason
from kostlivec.rules.duel.skeleton import Part, Skeletons, all_parts, find, has_labelled
from kostlivec.rules.duel.state import State
from kostlivec.rules.duel.view import Phase
from kostlivec.rules.game import Concede, Lot, Move, Reason, game_reason

_STRIKES = {kind: Strike(kind) for kind in ATTACK_KINDS}
_SIDES: tuple[Facing | None, ...] = ("front", "back")
_NO_SIDE: tuple[Facing | None, ...] = (None,)

_MOVES_OF_PHASE: dict[Phase, tuple[type[Move], ...]] = {
    "lot": (Lot,),
    "shuffle": (Shuffle,),
    "build": (Play, Swap, Cast, Strike, Pass),
    "link": (Link, Pass),
    "react": (Cast, Pass),
    "answer": (Cast, Pass),
    "pay": (PayLives, PayPart, Cast),
    "exchange": (PutUnder, Cast, Pass),
    "over": (),
}


def draw_chance(state: State, rng: Random) -> Move:
    if state.phase == "lot":
        return Lot(rng.randrange(2))
    seat = _seat_to_shuffle(state)
    order = list(state.setup.decks[seat].card_ids)
    rng.shuffle(order)
    return Shuffle(seat, tuple(order))


def _seat_to_shuffle(state: State) -> int:
    return 1 if state.hands[0] else 0


def legal_moves(state: State) -> list[Move]:
    seat, phase, turn = state.actor, state.phase, state.turn
    if seat < 0:
        return []
    skeletons = state.sides[seat].skeletons
    if phase == "link":
        assert turn.linking
        return [*(Link(bone.id) for bone in linkable(skeletons, turn.linking[1])), PASS]
    cards = state.setup.decks[seat].cards
    moments = open_moments(state)
    may_build = phase == "build" and not (turn.opening and turn.played)
    moves: list[Move] = []
    parts = []
    # Plain loops, here and below: a simulation spends a third of its time listing moves.
    for name in dict.fromkeys(state.hands[seat]):
        card = cards[name]
        kind = card.kind
        if kind == "spell":
            if not moments.isdisjoint(card.cast):
                for target in spell_targets(state, card):
                    moves.append(Cast(name, target))
        elif may_build and (turn.heavy_left if kind == "heavy" else turn.light_left):
            parts.append(card)
    if phase == "pay":
        if _may_pay_in_parts(state):
            moves += [PayPart(part.id) for skeleton in skeletons for part in skeleton.parts if not part.gear]
        return [*moves, PAY_LIVES] if _may_pay_in_lives(state) else moves
    if phase == "exchange":
        moves += map(PutUnder, dict.fromkeys(state.hands[seat]))
    elif phase == "build":
        if parts:
            _add_part_moves(moves, parts, skeletons)
        if not turn.opening:
            for attack in allowed_kinds(skeletons, state.sides[1 - seat].skeletons, state.setup.house):
                moves.append(_STRIKES[attack])
    moves.append(PASS)
    return moves


def _add_part_moves(moves: list[Move], cards: list[Card], skeletons: Skeletons) -> None:
    bones: tuple[Part, ...] = ()
    for skeleton in skeletons:
        bones += skeleton.bones
    places: list[int | None] = [None]
    for bone in bones:
        if bone.card.joints > len(bone.links):
            places.append(bone.id)
    for card in cards:
        name, joints = card.id, card.joints
        if joints:
            for place in places:
                moves.append(Play(name, place))
            for bone in bones:
                if joints >= len(bone.links) and not (bone.gear and _misfit(bone, card)):
                    moves.append(Swap(name, bone.id))
            continue
        for bone in bones:
            if card.fits_on(bone.card):
                in_the_way = bone.item if card.kind == "item" else None
                for facing in _facings(card):
                    if in_the_way:
                        moves.append(Swap(name, in_the_way.id, facing))
                    else:
                        moves.append(Play(name, bone.id, facing))
                        for old in bone.gear:
                            moves.append(Swap(name, old.id, facing))


def _facings(card: Card) -> tuple[Facing | None, ...]:
    return _SIDES if card.side_defence and not card.is_bone else _NO_SIDE


def _misfit(bone: Part, card: Card) -> Card | None:
    """Something on the bone that would not stay on `card`."""
    for part in bone.gear:
        if not part.card.fits_on(card):
            return part.card
    return None


def linkable(skeletons: Skeletons, bone_id: int) -> list[Part]:
    """The bones of other skeletons that this one can link to."""
    spot = find(skeletons, bone_id) if len(skeletons) > 1 else None
    if not spot or not spot.part.free_joints:
        return []
    others = [skeleton for skeleton in skeletons if skeleton is not spot.skeleton]
    return [bone for skeleton in others for bone in skeleton.bones if bone.card.joints > len(bone.links)]


_NEVER = frozenset[Moment]()
_OWN_TURN = frozenset[Moment]({"own-turn"})
_MOMENTS: dict[Phase, frozenset[Moment]] = {
    "build": _OWN_TURN,
    "exchange": _OWN_TURN,
    "react": frozenset({"part-played"}),
    "answer": frozenset({"spell-cast"}),
    "pay": frozenset({"attacked"}),
}


def open_moments(state: State) -> frozenset[Moment]:
    """The moments that it is now, for the actor's spells."""
    turn, moments = state.turn, _MOMENTS.get(state.phase, _NEVER)
    if state.actor != turn.player:
        return _NEVER if turn.debt and turn.debt.parts_paid else moments
    if turn.exchanged or (turn.opening and turn.played):
        return _NEVER
    return moments | _OWN_TURN if state.phase == "answer" else moments


def may_hold_spell(state: State, seat: int, moment: Moment) -> bool:
    """Judged by the deck list and the discard pile, never the hand, or the question would give it away."""
    discard = state.sides[seat].discard
    return any(discard.count(entry.card.id) < entry.count for entry in state.setup.decks[seat].spells.get(moment, ()))


def spell_targets(state: State, card: Card) -> list[int | None]:
    """`[None]` for a spell that needs no choice; empty if it has nothing to aim at."""
    seat, aimed = state.actor, card.aimed_effect
    for effect in card.effects:
        if effect.target == "played-part":
            spot = find(state.sides[1 - seat].skeletons, state.turn.fresh)
            if not spot or not matches(effect, spot.part):
                return []
    if aimed is None:
        return [None]
    skeletons = state.sides[target_seat(aimed, seat)].skeletons
    return [part.id for part in candidates(aimed, skeletons)]


def target_seat(effect: Effect, seat: int) -> int:
    return 1 - seat if effect.target in ("opponent", "enemy-skeleton", "enemy-part", "played-part") else seat


def matches(effect: Effect, part: Part) -> bool:
    return not effect.match or not part.card.labels.isdisjoint(effect.match)


def candidates(effect: Effect, skeletons: Skeletons) -> list[Part]:
    """The parts that an effect may be aimed at; a skeleton is named by its oldest bone."""
    if effect.target in ("own-skeleton", "enemy-skeleton"):
        return [s.bones[0] for s in skeletons if not effect.match or has_labelled(s.parts, effect.match)]
    parts = [part for part in all_parts(skeletons) if matches(effect, part)]
    return [part for part in parts if linkable(skeletons, part.id)] if effect.do == "join" else parts


def _may_pay_in_parts(state: State) -> bool:
    debt = state.turn.debt
    assert debt
    if debt.parts_paid or "split-damage" in state.setup.house:
        return True
    return debt.owed <= _parts_on_table(state)


def _may_pay_in_lives(state: State) -> bool:
    assert state.turn.debt
    return not state.turn.debt.parts_paid or "split-damage" in state.setup.house


def _parts_on_table(state: State) -> int:
    return sum([len(skeleton.parts) for skeleton in state.sides[state.actor].skeletons])


def refusal(state: State, move: Move) -> Reason | None:
    if isinstance(move, Concede):
        return None if move.seat in (0, 1) and not state.outcome else game_reason("no-such-seat")
    if not isinstance(move, _MOVES_OF_PHASE[state.phase]):
        return game_reason("not-now")
    match move:
        case Lot(first):
            return None if first in (0, 1) else game_reason("no-such-seat")
        case Shuffle(seat, order):
            whole = seat == _seat_to_shuffle(state) and Counter(order) == Counter(state.setup.decks[seat].card_ids)
            return None if whole else reason("bad-shuffle")
        case Play() | Swap() | Cast() | PutUnder():
            return _card_refusal(state, move)
        case Link(to):
            assert state.turn.linking
            bones = linkable(state.sides[state.actor].skeletons, state.turn.linking[1])
            return None if any(bone.id == to for bone in bones) else reason("cannot-link")
        case Strike(kind):
            return _strike_refusal(state, move) if kind in ATTACK_KINDS else game_reason("not-now")
        case PayLives():
            return None if _may_pay_in_lives(state) else reason("paying-in-parts")
        case PayPart(part):
            return _payment_refusal(state, part)
    return None


def _strike_refusal(state: State, move: Strike) -> Reason | None:
    if state.turn.opening:
        return reason("opening-no-attack")
    own, other = state.sides[state.actor], state.sides[1 - state.actor]
    return work_out(move.kind, own.skeletons, other.skeletons, state.setup.house).refusal


def _payment_refusal(state: State, part_id: int) -> Reason | None:
    assert state.turn.debt
    spot = find(state.sides[state.actor].skeletons, part_id)
    if not spot:
        return reason("no-such-part")
    if not _may_pay_in_parts(state):
        return reason("too-few-parts", parts=_parts_on_table(state), owed=state.turn.debt.owed)
    return reason("gear-first", card=spot.part.gear[0].card) if spot.part.gear else None


def _card_refusal(state: State, move: Play | Swap | Cast | PutUnder) -> Reason | None:
    if move.card not in state.hands[state.actor]:
        return reason("not-in-hand")
    if isinstance(move, PutUnder):
        return None
    card = state.setup.decks[state.actor].cards[move.card]
    if (card.kind == "spell") != isinstance(move, Cast):
        return game_reason("not-now")
    if why := timing_refusal(state, card):
        return why
    if isinstance(move, Cast):
        return None if move.target in spell_targets(state, card) else reason("no-target")
    skeletons = state.sides[state.actor].skeletons
    why = placing_refusal(skeletons, card, move.on) if isinstance(move, Play) else _swap_refusal(skeletons, card, move)
    return why or (None if move.facing in _facings(card) else reason("wrong-facing"))


def timing_refusal(state: State, card: Card) -> Reason | None:
    """Why a card in the actor's hand cannot be played now, wherever it might go."""
    turn = state.turn
    if turn.opening and turn.played and state.actor == turn.player:
        return reason("opening-one-card")
    if card.kind == "spell":
        return reason("wrong-moment", card=card) if open_moments(state).isdisjoint(card.cast) else None
    if state.phase != "build":
        return reason("not-building")
    if card.kind == "heavy":
        return None if turn.heavy_left else reason("heavy-used")
    return None if turn.light_left else reason("light-used")


def placing_refusal(skeletons: Skeletons, card: Card, on: int | None) -> Reason | None:
    """Why a part cannot be added to the bone `on`, or set down alone."""
    if on is None:
        return None if card.is_bone else reason("needs-hand" if card.kind == "item" else "needs-bone", card=card)
    spot = find(skeletons, on)
    if not spot or spot.part is not spot.bone:
        return reason("no-such-part")
    bone = spot.bone
    if card.is_bone:
        return None if bone.free_joints else reason("no-free-joint", bone=bone.card, joints=bone.card.joints)
    if not card.fits_on(bone.card):
        return reason("does-not-fit", card=card, bone=bone.card)
    return reason("hand-full", bone=bone.card) if card.kind == "item" and bone.item else None


def _swap_refusal(skeletons: Skeletons, card: Card, move: Swap) -> Reason | None:
    spot = find(skeletons, move.old)
    if not spot:
        return reason("no-such-part")
    old, bone = spot.part, spot.bone
    if card.is_bone != old.card.is_bone:
        return reason("swap-kind")
    if card.is_bone:
        if card.joints < len(old.links):
            return reason("too-few-joints", joints=card.joints, links=len(old.links))
        misfit = _misfit(old, card)
        return reason("does-not-fit", card=misfit, bone=card) if misfit else None
    if not card.fits_on(bone.card):
        return reason("does-not-fit", card=card, bone=bone.card)
    return reason("hand-full", bone=bone.card) if card.kind == "item" and bone.item not in (None, old) else None
