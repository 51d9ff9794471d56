"""Standing boosts that look or reach beyond their own skeleton, worked into the figures after each change."""

from collections import defaultdict

from msgspec.structs import replace

from kostlivec.rules.duel.effects.aims import candidates, is_so, scope_at, tables_of
from kostlivec.rules.duel.language import Effect
from kostlivec.rules.duel.parts import Charm, Part, Skeleton
from kostlivec.rules.duel.selectors import times
from kostlivec.rules.duel.skeleton import assemble
from kostlivec.rules.duel.state import State
from kostlivec.rules.duel.step import with_own
from kostlivec.rules.duel.view import Due


def with_auras(state: State) -> State:
    """Skeletons whose auras are right already stay the same objects."""
    one, other = state.setup.decks
    if not (one.has_auras or other.has_auras):
        return state
    auras = defaultdict[int, tuple[Charm, ...]](tuple)
    for table, side in enumerate(state.sides):
        for skeleton in side.skeletons:
            for part in skeleton.parts:
                for effect in part.card.auras:
                    seat = part.master(table)
                    if not effect.stat or (effect.standing and not is_so(effect.standing, state, seat)):
                        continue
                    if count := times(effect, scope_at(state, seat, effect, part, skeleton.parts)):
                        for oldest in _reached(state, seat, effect, part, skeleton):
                            auras[oldest] += ((effect.stat, effect.amount * count),)
    sides = state.sides
    for table, side in enumerate(state.sides):
        for index, skeleton in enumerate(side.skeletons):
            if (now := auras.get(skeleton.bones[0].id, ())) != skeleton.auras:
                renewed = [*sides[table].skeletons]
                renewed[index] = assemble(skeleton.bones, skeleton.charms, now)
                sides = with_own(sides, table, replace(side, skeletons=tuple(renewed)))
    return state if sides is state.sides else replace(state, sides=sides)


def _reached(state: State, seat: int, effect: Effect, part: Part, skeleton: Skeleton) -> list[int]:
    """The oldest bone of each skeleton that gets the boost."""
    if effect.target == "this-skeleton":
        return [skeleton.bones[0].id]
    if not effect.match:
        return [each.bones[0].id for each in state.sides[tables_of(effect.target, seat)[0]].skeletons]
    return candidates(state, Due(seat, part.card, "always", part.id), effect)
