"""A rule of thumb for how good a move is."""

from collections.abc import Sequence

from kostlivec.rules.duel.bots.judge import VICTORY, Judge
from kostlivec.rules.duel.bots.payments import payment_worths
from kostlivec.rules.duel.bots.plans import best_gain
from kostlivec.rules.duel.bots.sequels import followed
from kostlivec.rules.duel.bots.shortlist import is_running_dry
from kostlivec.rules.duel.bots.weights import Weights
from kostlivec.rules.duel.cards import Card
from kostlivec.rules.duel.combat import ATTACK_KINDS, damages
from kostlivec.rules.duel.effects.aims import times_now
from kostlivec.rules.duel.moves import (
    PASS,
    Cast,
    Choose,
    Link,
    Pass,
    PayLives,
    PayPart,
    Play,
    PutUnder,
    Strike,
    Swap,
    Use,
)
from kostlivec.rules.duel.skeleton import all_parts, find, locate
from kostlivec.rules.duel.state import State
from kostlivec.rules.duel.turns import try_move
from kostlivec.rules.game import Move

_NUDGE = 0.001
"""Orders moves that are otherwise alike, and keeps the attack until no card is worth playing."""
_SCORED_ALONE = frozenset({Strike, Pass, PutUnder, PayPart, PayLives})
"""Their scores do not depend on what the table is worth now."""
_CARD_MOVERS = frozenset({"draw", "fetch", "recover", "discard"})


def score_moves(state: State, moves: Sequence[Move], judge: Judge) -> list[float]:
    """One score for each of the actor's moves; the highest is the move to make. Reads no hidden card."""
    if state.phase == "choose":
        return [_answer(state, move, judge) for move in moves]
    idle = try_move(state, PASS)[0] if state.phase == "answer" else state
    now = 0.0 if all(type(move) in _SCORED_ALONE for move in moves) else judge.worth(idle)
    payments = payment_worths(state, moves, judge) if state.phase == "pay" else {}
    best_payment = max(payments.values(), default=0.0)
    scores = []
    for move in moves:
        if isinstance(move, Play | Swap | Cast | Use):
            worth, after = followed(state, move, judge)
            scores.append(worth - now + _beyond_the_table(state, move, after, worth - now, judge))
        elif isinstance(move, Link):
            joints = locate(state.sides[state.actor].skeletons, move.to).bone.card.joints
            scores.append(judge.worth(try_move(state, move)[0]) - now + _NUDGE * joints)
        elif isinstance(move, Strike):
            scores.append(_strike(state, move))
        elif isinstance(move, PutUnder):
            scores.append(_NUDGE * _uselessness(state, _card(state, move.card)))
        else:
            scores.append(payments.get(move, best_payment) - best_payment)
    return scores


def _card(state: State, card_id: str) -> Card:
    return state.setup.decks[state.actor].cards[card_id]


def _answer(state: State, move: Move, judge: Judge) -> float:
    """To an effect's question: a target by what comes of it, and a card by what it would add to the table."""
    assert state.turn.choice
    zone = state.turn.choice.zone
    if zone == "table":
        return followed(state, move, judge)[0]
    if not isinstance(move, Choose) or not move.card:
        return -VICTORY
    card = _card(state, move.card)
    if zone == "hand":
        return _uselessness(state, card)
    return judge.weights.card if card.kind == "spell" else best_gain(state, card, judge)


def _beyond_the_table(state: State, move: Play | Swap | Cast | Use, after: State, gain: float, judge: Judge) -> float:
    """What the position after a move does not show: plays and cards to come, and a spell's better days."""
    skeletons, weights, extra = state.sides[state.actor].skeletons, judge.weights, -_NUDGE
    card = locate(skeletons, move.part).part.card if isinstance(move, Use) else _card(state, move.card)
    if card.kind == "spell":
        extra -= _worth_in_hand(state, card, weights)
    if not card.actions.isdisjoint(_CARD_MOVERS):
        moments = ("use",) if isinstance(move, Use) else ("cast", "played")
        extra += weights.card * sum(e.amount for e in card.effects if e.when in moments and e.do in _CARD_MOVERS)
    if isinstance(move, Swap):
        # A swap that gives its play back adds no part, so it is only as good as what it changes.
        if gain > 0 and (plays := _plays_gained(state, card, after)):
            extra += weights.extra_play * (1 + judge.future) * plays
            if is_running_dry(state) and not (old := locate(skeletons, move.old).part).foreign:
                extra += best_gain(after, old.card, judge)
    elif card.effects:
        plays = _plays_gained(state, None if isinstance(move, Use) else card, after)
        extra += weights.extra_play * (1 + judge.future) * plays
    if type(move) is Play and move.on and (spot := find(skeletons, move.on)):
        # On a trunk a part is out of the way, and the outer bones stay free to be paid.
        extra += _NUDGE / 100 * min(50, spot.bone.card.joints)
    return extra


def _plays_gained(state: State, card: Card | None, after: State) -> int:
    """How many more cards of the hand can be played this turn than if `card` had only used its own play."""
    heavy_left, light_left, turn = state.turn.heavy_left, state.turn.light_left, after.turn
    if card and card.kind == "heavy":
        heavy_left -= 1
    elif card and card.kind != "spell":
        light_left -= 1
    if turn.opening or (turn.heavy_left <= heavy_left and turn.light_left <= light_left):
        return 0
    kinds = [_card(after, name).kind for name in after.hands[after.actor]]
    heavy = kinds.count("heavy")
    light = len(kinds) - heavy - kinds.count("spell")
    return min(turn.heavy_left, heavy) + min(turn.light_left, light) - min(heavy_left, heavy) - min(light_left, light)


def _worth_in_hand(state: State, spell: Card, weights: Weights) -> float:
    """A spell is kept for a better moment, unless the hand is clogged with spells."""
    worth = weights.spell
    for effect in spell.effects:
        if not times_now(state, state.actor, effect, die=1):
            worth += weights.unmet_condition * max(1, abs(effect.amount))
    spells = sum(_card(state, card).kind == "spell" for card in state.hands[state.actor])
    return worth * min(1.0, 1.6 - spells / 5)


def _strike(state: State, move: Strike) -> float:
    own, other = state.sides[state.actor], state.sides[1 - state.actor]
    damage = damages(own.skeletons, other.skeletons, state.setup.house)[ATTACK_KINDS.index(move.kind)]
    if not damage:
        return -_NUDGE
    parts, thorns = all_parts(other.skeletons), 0
    stings = [
        effect.amount
        for part in parts
        for effect in part.card.effects
        if effect.do == "hurt" and effect.target == "opponent" and effect.when in ("lost", "paid", "neighbour-lost")
    ]
    if "attacked" in state.setup.decks[1 - state.actor].triggers:
        thorns = own.lives - try_move(state, move)[0].sides[state.actor].lives
    if thorns + (sum(sorted(stings)[-damage:]) if damage <= len(parts) else 0) >= own.lives:
        return -VICTORY
    if thorns > damage:
        return -_NUDGE
    # Of equal attacks, the one that the fewest spells can spoil.
    return _NUDGE * (2 - 1 / (1 + damage - thorns + (move.kind == "face") / 2))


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
