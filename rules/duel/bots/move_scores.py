"""A rule of thumb for how good a move is, for the prompts' defaults and the bots."""

from collections.abc import Sequence

from kostlivec.rules.duel.bots.judge import VICTORY, Judge, Weights, damages
from kostlivec.rules.duel.bots.payments import payment_worths
from kostlivec.rules.duel.cards import Card
from kostlivec.rules.duel.effects.aims import times_now
from kostlivec.rules.duel.moves import PASS, Cast, Link, Play, PutUnder, Strike, Swap
from kostlivec.rules.duel.skeleton import all_parts, find, locate
from kostlivec.rules.duel.state import State
from kostlivec.rules.duel.turns import try_move
from kostlivec.rules.game import Move

_NUDGE = 0.001
"""Orders moves that are otherwise alike, and keeps the attack until no card is worth playing."""


def score_moves(state: State, moves: Sequence[Move], judge: Judge) -> list[float]:
    """One score for each of the actor's moves; the highest is the move to make. Reads no hidden card."""
    idle = try_move(state, PASS)[0] if state.phase == "answer" else state
    now = judge.worth(idle)
    payments = payment_worths(state, moves, judge) if state.phase == "pay" else {}
    best_payment = max(payments.values(), default=0.0)
    scores = []
    for move in moves:
        if isinstance(move, Play | Swap | Link | Cast):
            after = try_move(state, move)[0]
            scores.append(judge.worth(after) - now + _beyond_the_table(state, move, after, judge))
        elif isinstance(move, Strike):
            scores.append(_strike(state, move, judge))
        elif isinstance(move, PutUnder):
            scores.append(_NUDGE * _uselessness(state, _card(state, move.card)))
        else:
            scores.append(payments.get(move, best_payment) - best_payment)
    return scores


def _card(state: State, card_id: str) -> Card:
    return state.setup.decks[state.actor].cards[card_id]


def _beyond_the_table(state: State, move: Play | Swap | Link | Cast, after: State, judge: Judge) -> float:
    """What the position after a move does not show: links and plays to come, and a spell's better days."""
    seat, turn, extra = state.actor, after.turn, -_NUDGE
    if isinstance(move, Link):
        return _NUDGE * locate(state.sides[seat].skeletons, move.to).bone.card.joints
    card = _card(state, move.card)
    if card.effects:
        heavy_left, light_left = state.turn.heavy_left, state.turn.light_left
        if card.kind == "spell":
            extra -= _worth_in_hand(state, card, judge.weights)
        elif card.kind == "heavy":
            heavy_left -= 1
        else:
            light_left -= 1
        if not turn.opening and (turn.heavy_left > heavy_left or turn.light_left > light_left):
            gained = _plays(after, turn.heavy_left, turn.light_left) - _plays(after, heavy_left, light_left)
            extra += judge.weights.extra_play * (1 + judge.future) * gained
    if turn.linking and len(after.sides[seat].skeletons) > 1:
        extra += _best_link(after, turn.linking[1], judge)
    if isinstance(move, Play) and move.on:
        # On a trunk a part is out of the way, and the outer bones stay free to be paid.
        extra += _NUDGE / 100 * min(50, locate(state.sides[seat].skeletons, move.on).bone.card.joints)
    return extra


def _plays(state: State, heavy_left: int, light_left: int) -> int:
    kinds = [_card(state, card).kind for card in state.hands[state.actor]]
    heavy = kinds.count("heavy")
    return min(heavy_left, heavy) + min(light_left, len(kinds) - heavy - kinds.count("spell"))


def _best_link(state: State, bone_id: int, judge: Judge) -> float:
    skeletons = state.sides[state.actor].skeletons
    spot = find(skeletons, bone_id)
    if not spot or not spot.part.free_joints:
        return 0.0
    others = sorted((s for s in skeletons if s is not spot.skeleton), key=lambda s: -len(s.parts))
    ends = [end for s in others if (end := next((bone for bone in s.bones if bone.free_joints), None))]
    now = judge.worth(state)
    return max([0.0, *(judge.worth(try_move(state, Link(end.id))[0]) - now for end in ends[:2])])


def _worth_in_hand(state: State, spell: Card, weights: Weights) -> float:
    """A spell is kept for a better moment, unless the hand is clogged with spells."""
    worth = weights.spell
    for effect in spell.effects:
        if not times_now(state, state.actor, effect, die=6):
            worth += weights.unmet_condition * max(1, abs(effect.amount))
    spells = sum(_card(state, card).kind == "spell" for card in state.hands[state.actor])
    return worth * min(1.0, 1.6 - spells / 5)


def _strike(state: State, move: Strike, judge: Judge) -> float:
    own, other = state.sides[state.actor], state.sides[1 - state.actor]
    jump, face, rear = damages(judge.forces(own.skeletons)[1], judge.forces(other.skeletons)[1])
    damage = face if move.kind == "face" else jump if move.kind == "jump" else rear
    if not damage:
        return -_NUDGE
    parts = all_parts(other.skeletons)
    stings = [
        effect.amount
        for part in parts
        for effect in part.card.effects
        if effect.when == "lost" and effect.do == "hurt" and effect.target == "opponent"
    ]
    if damage <= len(parts) and sum(sorted(stings)[-damage:]) >= own.lives:
        return -VICTORY
    # Of equal attacks, the one that the fewest spells can spoil.
    return _NUDGE * (2 - 1 / (damage + (move.kind == "face") / 2))


def _uselessness(state: State, card: Card) -> float:
    """Above 0 for a card to exchange. Nothing was worth playing this turn, so most cards are."""
    skeletons = state.sides[state.actor].skeletons
    copies = state.hands[state.actor].count(card.id)
    if card.is_head and not any(skeleton.figures.heads for skeleton in skeletons):
        return copies - 2
    if card.kind == "spell":
        return copies - 0.5
    if card.is_bone:
        return copies + 1 / card.joints - 0.5
    return copies + 1 + (not any(card.fits_on(bone.card) for s in skeletons for bone in s.bones))
