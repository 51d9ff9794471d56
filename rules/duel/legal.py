"""Which moves are open. Each condition is a function of its own, which `refusals.py` asks as well."""

from collections.abc import Sequence

from kostlivec.rules.duel.cards import Card, Moment
from kostlivec.rules.duel.combat import ATTACK_KINDS, allowed_kinds
from kostlivec.rules.duel.digging import pick_moves
from kostlivec.rules.duel.effects.actions import card_options
from kostlivec.rules.duel.effects.aims import aims, candidates, has_room, times_now
from kostlivec.rules.duel.moves import (
    PASS,
    PAY_LIVES,
    Cast,
    Choose,
    Link,
    PayPart,
    Play,
    PutUnder,
    Strike,
    Swap,
    Use,
)
from kostlivec.rules.duel.parts import Part, Skeletons
from kostlivec.rules.duel.placing import (
    bone_swap_fault,
    facings,
    holding_fault,
    linkable,
    linking_fault,
    open_bones,
    replaceable,
    swap_fault,
)
from kostlivec.rules.duel.reasons import DuelCode
from kostlivec.rules.duel.skeleton import all_parts, locate
from kostlivec.rules.duel.state import State
from kostlivec.rules.duel.view import DIE_FACES, MOST_CARDS, Due, Phase, Public, Turn
from kostlivec.rules.game import Move

_STRIKES = {kind: Strike(kind) for kind in ATTACK_KINDS}


def legal_moves(state: State) -> list[Move]:
    seat, phase = state.actor, state.phase
    if seat < 0:
        return []
    if phase == "link":
        return [*link_moves(state), PASS]
    if phase == "pick":
        return pick_moves(state)
    if phase == "choose":
        return choice_moves(state)
    cards, held = state.setup.decks[seat].cards, dict.fromkeys(state.hands[seat])
    moves: list[Move] = []
    parts = []
    if not _turn_fault(state):
        moments, is_building = open_moments(state), phase == "build"
        for name in held:
            card = cards[name]
            if card.kind == "spell":
                if not moments.isdisjoint(card.cast):
                    moves += [Cast(name, target) for target in spell_targets(state, card)]
            elif is_building and has_play_for(state.turn, card):
                parts.append(card)
    if phase == "pay":
        if may_pay_in_parts(state):
            moves += [PayPart(part.id) for part in all_parts(state.sides[seat].skeletons) if may_be_paid(part)]
        return [*moves, PAY_LIVES] if may_pay_in_lives(state) else moves
    if phase == "exchange":
        moves += map(PutUnder, held)
    elif phase == "build":
        if parts:
            _add_part_moves(moves, state, parts)
        for part in with_abilities(state):
            if not ability_fault(state, part):
                moves += [Use(part.id, target) for target in ability_targets(state, part)]
        if may_attack(state):
            own, other = state.sides[seat].skeletons, state.sides[1 - seat].skeletons
            moves += [_STRIKES[kind] for kind in allowed_kinds(own, other, state.setup.house)]
    moves.append(PASS)
    return moves


def _add_part_moves(moves: list[Move], state: State, cards: Sequence[Card]) -> None:
    seat, (one, other) = state.actor, state.setup.decks
    own, room = state.sides[seat].skeletons, has_room(state, seat)
    bones = own[0].bones if len(own) == 1 else [bone for skeleton in own for bone in skeleton.bones]
    free = open_bones(bones)
    for card in cards:
        if card.joints:
            name, places, olds = card.id, free, replaceable(card, bones)
            if one.is_demanding or other.is_demanding:
                places = [bone for bone in places if not linking_fault(card, bone)]
                olds = [bone for bone in olds if not bone_swap_fault(card, bone, locate(own, bone.id).skeleton)]
            if room:
                moves.append(Play(name))
                for bone in places:
                    moves.append(Play(name, bone.id))
            for bone in olds:
                moves.append(Swap(name, bone.id))
        elif (table := table_for(state, card)) == seat:
            _add_gear_moves(moves, card, own, room)
        else:
            _add_gear_moves(moves, card, state.sides[table].skeletons, has_room(state, table))


def _add_gear_moves(moves: list[Move], card: Card, skeletons: Skeletons, room: bool) -> None:
    name, sides, fits_on = card.id, facings(card), card.fits_on
    for skeleton in skeletons:
        for bone in skeleton.bones:
            if not fits_on(bone.card):
                continue
            has_place = room and not holding_fault(card, bone, skeleton)
            for facing in sides:
                if has_place:
                    moves.append(Play(name, bone.id, facing))
                for old in bone.gear:
                    if not swap_fault(card, old, bone, skeleton):
                        moves.append(Swap(name, old.id, facing))


def table_for(public: Public, card: Card) -> int:
    """The seat on whose side the actor plays this part."""
    return 1 - public.actor if card.played_on == "enemy" else public.actor


def link_moves(public: Public) -> list[Move]:
    assert public.turn.linking
    seat, bone_id = public.turn.linking
    return [Link(bone.id) for bone in linkable(public.sides[seat].skeletons, bone_id)]


def choice_moves(state: State) -> list[Move]:
    """The answers to `turn.choice`. It also works on a state that `try_move` gave."""
    choice = state.turn.choice
    assert choice
    moves: list[Move]
    if choice.zone == "table":
        moves = [Choose(part) for part in candidates(state, state.turn.chain[0], choice.effect)]
    else:
        moves = [Choose(card=card) for card in dict.fromkeys(card_options(state, choice))]
    return [*moves, PASS] if choice.is_optional else moves


def may_attack(public: Public) -> bool:
    return not public.turn.opening


def timing_fault(public: Public, card: Card) -> DuelCode | None:
    """Why a card in the actor's hand cannot be played now, wherever it might go."""
    if code := _turn_fault(public):
        return code
    if card.kind == "spell":
        return "wrong-moment" if open_moments(public).isdisjoint(card.cast) else None
    if public.phase != "build":
        return "not-building"
    return None if has_play_for(public.turn, card) else "heavy-used" if card.kind == "heavy" else "light-used"


def has_play_for(turn: Turn, card: Card) -> bool:
    """Whether the turn's allowance has room for a part."""
    return (turn.heavy_left if card.kind == "heavy" else turn.light_left) > 0 or card.is_free


def _turn_fault(public: Public) -> DuelCode | None:
    turn = public.turn
    if turn.opening and turn.played and public.actor == turn.player:
        return "opening-one-card"
    return "card-limit" if public.has_limits and turn.cards_played[public.actor] >= MOST_CARDS else None


_NEVER = frozenset[Moment]()
_OWN_TURN = frozenset[Moment]({"own-turn"})
_MOMENTS: dict[Phase, frozenset[Moment]] = {
    "build": _OWN_TURN,
    "exchange": _OWN_TURN,
    "react": frozenset({"part-played"}),
    "answer": frozenset({"spell-cast"}),
    "pay": frozenset({"attacked"}),
}


def open_moments(public: Public) -> frozenset[Moment]:
    """The moments that it is now, for the actor's spells."""
    turn, moments = public.turn, _MOMENTS.get(public.phase, _NEVER)
    if public.actor != turn.player:
        return _NEVER if turn.debt and turn.debt.parts_paid else moments
    if turn.exchanged:
        return _NEVER
    return moments | _OWN_TURN if public.phase == "answer" else moments


def may_hold_spell(public: Public, seat: int, moment: Moment) -> bool:
    """Judged by the deck list and the discard pile, never the hand, or the question would give it away."""
    for entry in public.setup.decks[seat].spells.get(moment, ()):
        if public.sides[seat].discard.count(entry.card.id) < entry.count:
            return True
    return False


def spell_targets(state: State, card: Card) -> list[int | None]:
    """`[None]` for a spell that needs no choice; empty if it has nothing to aim at."""
    return aims(state, Due(state.actor, card, "cast"))


def with_abilities(public: Public) -> list[Part]:
    """The actor's parts that have one."""
    one, other = public.setup.decks
    if "use" not in one.triggers and "use" not in other.triggers:
        return []
    seat = public.actor
    return [part for part in all_parts(public.sides[seat].skeletons) if part.card.ability and part.master(seat) == seat]


def ability_fault(state: State, part: Part) -> DuelCode | None:
    """Why the ability of one of `with_abilities` cannot be used now, whatever its target."""
    turn, costs = state.turn, part.card.costs
    if code := _turn_fault(state):
        return code
    if part.id in turn.used:
        return "ability-used"
    if "attack" in costs and not may_attack(state):
        return "opening-no-attack"
    if "play" in costs and not turn.light_left:
        return "light-used"
    if "counter" in costs and not part.counters:
        return "no-counter"
    works = (times_now(state, state.actor, effect, part.id, die=DIE_FACES) for effect in part.card.ability)
    return None if any(works) else "ability-idle"


def ability_targets(state: State, part: Part) -> list[int | None]:
    return aims(state, Due(state.actor, part.card, "use", part.id))


def may_pay_in_parts(public: Public) -> bool:
    debt = public.turn.debt
    assert debt
    return bool(debt.parts_paid) or "split-damage" in public.setup.house or debt.owed <= payable(public)


def may_pay_in_lives(public: Public) -> bool:
    assert public.turn.debt
    return not public.turn.debt.parts_paid or "split-damage" in public.setup.house


def may_be_paid(part: Part) -> bool:
    """A bone goes only after what it wears and holds."""
    return not part.gear


def payable(public: Public) -> int:
    """The damage that all the actor's parts would pay for."""
    return sum([part.card.pays_for for part in all_parts(public.sides[public.actor].skeletons)])
