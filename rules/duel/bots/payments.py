"""Lives or parts, and which parts."""

from collections.abc import Sequence

from kostlivec.rules.duel.bots.judge import VICTORY, Judge
from kostlivec.rules.duel.bots.promise import lives_swing
from kostlivec.rules.duel.moves import PAY_LIVES, PayPart
from kostlivec.rules.duel.skeleton import Part, Skeleton
from kostlivec.rules.duel.state import State
from kostlivec.rules.duel.turns import try_move
from kostlivec.rules.game import Move

_PLANNED_PARTS = 6
"""A longer payment in parts is judged by its first few."""
_TRIED_PARTS = 3


def payment_worths(state: State, moves: Sequence[Move], judge: Judge) -> dict[Move, float]:
    """What the position is worth once the debt is paid, for each of these ways to begin paying."""
    results: dict[Move, State] = {move: try_move(state, move)[0] for move in moves if type(move) is PayPart}
    worths: dict[Move, float] = {move: judge.worth(after) for move, after in results.items()}
    # A part that pays for more than one damage saves others.
    price = judge.future * (judge.weights.part - judge.weights.fodder)
    owing = {move: price * after.turn.debt.owed if after.turn.debt else 0.0 for move, after in results.items()}
    if PAY_LIVES in moves:
        in_lives = judge.worth(try_move(state, PAY_LIVES)[0])
        if worths:
            cheapest = max(worths, key=lambda move: worths[move] - owing[move])
            rest = paid_off(results[cheapest], judge, worths[cheapest], in_lives)[0] - worths[cheapest]
            worths = {move: worth + rest + owing[cheapest] - owing[move] for move, worth in worths.items()}
        return {**worths, PAY_LIVES: in_lives}
    return {move: worth - owing[move] for move, worth in worths.items()}


def paid_off(state: State, judge: Judge, worth: float, to_beat: float = -VICTORY) -> tuple[float, State]:
    """Completes a payment in parts with the cheapest each time, unless it falls behind `to_beat` on the way."""
    for planned in range(_PLANNED_PARTS + 1):
        debt = state.turn.debt
        if not debt or not debt.owed or abs(worth) == VICTORY:
            break
        parts = cheapest_parts(state)
        if planned == _PLANNED_PARTS or worth < to_beat or not parts:
            return worth - judge.weights.part_paid * debt.owed, state
        results = [try_move(state, PayPart(part.id))[0] for part in parts[:1]]
        if "split-damage" in state.setup.house:
            results.append(try_move(state, PAY_LIVES)[0])
        owing = judge.weights.part_paid / 2 * (debt.owed - 1)
        worth, state = max(
            ((judge.worth(after), after) for after in results),
            key=lambda result: result[0] - owing * bool(result[1].turn.debt),
        )
    return worth, state


def cheapest_parts(state: State) -> list[Part]:
    """The few that look cheapest to give up, among those with which nothing else falls."""
    debt = state.turn.debt
    assert debt
    costs = {}
    sees_shape = state.setup.decks[state.actor].sees_shape
    for skeleton in state.sides[state.actor].skeletons:
        for part in skeleton.parts:
            if not part.gear and len(part.links) < 2:
                cost = _rough_cost(part, skeleton, debt.owed)
                costs[part.id if sees_shape else part.card.id] = (cost, -part.id, part)
    return [part for _, _, part in sorted(costs.values())[: _TRIED_PARTS + 2 * sees_shape]]


def _rough_cost(part: Part, skeleton: Skeleton, owed: int) -> float:
    card, figures = part.card, skeleton.figures
    if card.played_on == "enemy":
        return -2.0
    cost = 2.0 * card.attack + card.defence + card.side_defence / 2 + card.weight / 2 + card.joints / 4
    for effect in card.effects:
        if effect.when in ("lost", "paid"):
            cost -= min(effect.amount, owed - 1) * 2 if effect.do == "block" else lives_swing(effect) / 2
        elif effect.do == "absorb":
            cost -= (min(effect.amount, owed) - 1) * 2
        elif effect.when == "always":
            cost += 2 * effect.amount * max(1, part.counters) if effect.stat == "attack" else 0.5
    if part.links and "neighbour-lost" in skeleton.neighbours(part)[0].card.triggers:
        cost -= 2
    if card.is_head and figures.heads == 1:
        cost += 2 * figures.attack
    if card.is_leg:
        cost += 2 if figures.leg_bones == 1 else 0.5
    return cost
