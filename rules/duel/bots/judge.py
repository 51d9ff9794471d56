"""What a position is worth to one player, in lives."""

from math import log

from msgspec import Struct

from kostlivec.rules.duel.bots.promise import promise_of, worst_cut
from kostlivec.rules.duel.bots.weights import WEIGHTS, Weights
from kostlivec.rules.duel.combat import Guard, damages_against, fighters, guard_of
from kostlivec.rules.duel.skeleton import Figures, Skeleton, Skeletons, without_charms
from kostlivec.rules.duel.state import State

VICTORY = 10_000.0


class Force(Struct, frozen=True, gc=False):
    """One side of the table, summed up."""

    headed: list[Figures]
    guard: Guard
    parts: int
    promise: float
    """What its parts may yet come to, whoever stands opposite."""


class Judge:
    """Weighs the positions that may follow one state, for one seat."""

    def __init__(self, state: State, seat: int, weights: Weights = WEIGHTS) -> None:
        self.seat, self.weights, self._house = seat, weights, state.setup.house
        self._decks = state.setup.decks
        self.weighed = 0
        """How many positions so far."""
        fewer, more = sorted(side.lives for side in state.sides)
        self.future = weights.near_future + weights.far_future * min(20.0, (2 * fewer + more) / 3)
        # Most moves leave most skeletons alone. Each entry keeps its object alive, so that no id is reused.
        self._forces: dict[int, tuple[Skeletons, Force, Force]] = {}
        self._promises: dict[int, tuple[Skeleton, float]] = {}
        self._settled: dict[int, float] = {}

    def worth(self, state: State) -> float:
        """Counts the attack that is being paid or may still be made this turn."""
        self.weighed += 1
        turn, weights = state.turn, self.weights
        mover, waiter = state.sides[turn.player], state.sides[1 - turn.player]
        sign = 1 if turn.player == self.seat else -1
        if mover.lives <= 0 or waiter.lives <= 0:
            return sign * VICTORY * ((mover.lives > 0) - (waiter.lives > 0))
        _, movers_now, movers = self._forces_of(mover.skeletons, turn.player)
        _, waiters_now, waiters = self._forces_of(waiter.skeletons, 1 - turn.player)
        ours, theirs = damages_against(movers.headed, waiters.guard), damages_against(waiters.headed, movers.guard)
        our_best, their_best = max(ours), max(theirs)
        if turn.debt:
            due = 0 if turn.debt.parts_paid else turn.debt.owed
        elif turn.built or turn.opening:
            due = 0
        elif movers_now is movers and waiters_now is waiters:
            due = our_best
        else:
            due = max(damages_against(movers_now.headed, waiters_now.guard))
        our_second, their_second = sum(ours) - our_best - min(ours), sum(theirs) - their_best - min(theirs)
        lead = mover.lives - waiter.lives + weights.last_lives * log(mover.lives / waiter.lives)
        if due:
            lead += self._toll(waiter.lives, waiters.parts, due, VICTORY / 2)
        if their_best:
            lead -= weights.next_attack * self._toll(mover.lives, movers.parts, their_best, 30 + their_best)
        prospects = (
            weights.damage * (our_best - their_best)
            + weights.second_attack * (our_second - their_second)
            + movers.promise
            - waiters.promise
        )
        return sign * (lead + self.future * prospects)

    def _toll(self, lives: int, parts: int, damage: int, death: float) -> float:
        """What damage costs a defender who pays the cheaper way."""
        weights = self.weights
        if damage >= lives:
            return death if damage > parts else damage * (weights.part_paid + weights.last_lives / 2)
        in_lives = damage + weights.last_lives * log(lives / (lives - damage))
        return in_lives if damage > parts else min(in_lives, damage * weights.part_paid)

    def _forces_of(self, skeletons: Skeletons, seat: int) -> tuple[Skeletons, Force, Force]:
        """The skeletons, their force now, and their force once this turn's boosts have worn off."""
        known = self._forces.get(id(skeletons))
        if known is None:
            now = lasting = self._force(skeletons, seat)
            for skeleton in skeletons:
                if skeleton.charms:
                    lasting = self._force(tuple(map(without_charms, skeletons)), seat)
                    break
            known = self._forces[id(skeletons)] = (skeletons, now, lasting)
        return known

    def _force(self, skeletons: Skeletons, seat: int) -> Force:
        weights, guard, parts = self.weights, guard_of(skeletons, self._house), 0
        headed = [figures for figures in fighters(skeletons, self._house) if figures.heads]
        promise = weights.weight * guard.weight + weights.legs * guard.legs
        promise += weights.front * guard.front + weights.back * guard.back
        for skeleton in skeletons:
            known = self._promises.get(id(skeleton))
            if known is None:
                known = self._promises[id(skeleton)] = (skeleton, self._promise(skeleton, seat))
            promise += known[1]
            parts += len(skeleton.parts)
        if skeletons:
            promise += weights.skeleton
        if headed:
            promise += weights.head
        return Force(headed, guard, parts, promise)

    def _promise(self, skeleton: Skeleton, seat: int) -> float:
        promise = promise_of(skeleton, self.weights, self._settled)
        if "cut" in self._decks[1 - seat].actions and skeleton.figures.heads:
            promise -= self.weights.cut_off * skeleton.figures.attack * worst_cut(skeleton)
        return promise
