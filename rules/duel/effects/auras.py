"""Standing boosts that look or reach beyond their own skeleton, worked into the figures after each change."""

from collections import defaultdict

from msgspec.structs import replace

from kostlivec.rules.duel.effects.aims import candidates, times_now
from kostlivec.rules.duel.parts import Charm, Skeleton
from kostlivec.rules.duel.skeleton import assemble
from kostlivec.rules.duel.state import State
from kostlivec.rules.duel.view import Due, Side


def with_auras(state: State) -> State:
    """Skeletons whose auras are right already stay the same objects."""
    one, other = state.setup.decks
    if not (one.has_auras or other.has_auras):
        return state
    auras = defaultdict[int, list[Charm]](list)
    for table, side in enumerate(state.sides):
        for skeleton in side.skeletons:
            for part in skeleton.parts:
                for effect in part.card.auras:
                    seat = part.master(table)
                    if effect.stat and (count := times_now(state, seat, effect, part.id)):
                        is_own = effect.target == "this-skeleton"
                        due = Due(seat, part.card, "always", part.id)
                        for oldest in [skeleton.bones[0].id] if is_own else candidates(state, due, effect):
                            auras[oldest].append((effect.stat, effect.amount * count))

    def renewed(skeleton: Skeleton) -> Skeleton:
        now = tuple(auras.get(skeleton.bones[0].id, ()))
        return skeleton if now == skeleton.auras else assemble(skeleton.bones, skeleton.charms, now)

    def renewed_side(side: Side) -> Side:
        skeletons = tuple([renewed(skeleton) for skeleton in side.skeletons])
        return side if skeletons == side.skeletons else replace(side, skeletons=skeletons)

    return replace(state, sides=(renewed_side(state.sides[0]), renewed_side(state.sides[1])))
