"""What a position is worth to one player, in lives. Cards count by their numbers and effects alone."""

from math import log

from msgspec import Struct

from kostlivec.rules.duel.cards import Effect
from kostlivec.rules.duel.combat import fighters
from kostlivec.rules.duel.skeleton import Figures, Skeleton, Skeletons, assemble
from kostlivec.rules.duel.state import State

VICTORY = 10_000.0


class Weights(Struct, frozen=True):
    """The prices in the rule of thumb. `tests/bench/tune_bot.py` fits them by self-play."""

    last_lives: float = 4.2
    """How much dearer a life gets as they run out."""
    part_paid: float = 1.6
    """What it costs to pay one damage in parts."""
    next_attack: float = 1.7
    near_future: float = 0.45
    far_future: float = 0.21
    """With `near_future`, how far the game is expected to go on: this much more for each life left."""
    # All the rest is multiplied by that future.
    damage: float = 4.9
    second_attack: float = 0.22
    attack: float = 1.4
    headless_attack: float = 0.082
    pierce: float = 0.54
    front: float = 0.53
    back: float = 0.097
    weight: float = 2.0
    legs: float = 0.54
    spare_jump: float = 0.062
    spare_carrying: float = 0.015
    head: float = 0.45
    free_joint: float = 1.3
    free_hand: float = 0.34
    part: float = 5.5
    skeleton: float = 2.7
    """The cost of each skeleton, so that bones are joined."""
    each_turn: float = 9.6
    on_hit: float = 0.3
    when_lost: float = 0.17
    fodder: float = 3.0
    """Taken off `part` for one that does its owner good when lost, since it is there to be paid with."""
    # Cards in the hand.
    extra_play: float = 21.0
    spell: float = 0.3
    unmet_condition: float = 0.34
    """For each point of an effect that would work only at a better moment."""


WEIGHTS = Weights()


class Force(Struct, frozen=True, gc=False):
    """One side of the table, summed up."""

    headed: list[Figures]
    weight: int
    front: int
    back: int
    legs: int
    parts: int
    promise: float
    """What its parts may yet come to, whoever stands opposite."""


def damages(attacker: Force, defender: Force) -> tuple[int, int, int]:
    """Jump, face and rear as `combat.work_out` has them, at a fraction of its cost."""
    jump = face = rear = 0
    for figures in attacker.headed:
        if attack := figures.attack:
            reach = attack + figures.pierce
            if reach > defender.front:
                face += min(attack, reach - defender.front)
            if figures.legs > defender.legs and reach > defender.back:
                rear += min(attack, reach - defender.back)
        if figures.legs and figures.jumps >= figures.weight > defender.weight:
            jump += figures.weight - defender.weight
    return jump, face, rear


def lives_swing(effect: Effect) -> float:
    """How far an effect moves the lives in its owner's favour. One of another sort counts as a life."""
    if effect.do in ("heal", "hurt"):
        swing = effect.amount if (effect.do == "heal") == (effect.target == "you") else -effect.amount
    else:
        harmful = effect.do in ("destroy", "bury") or effect.amount < 0
        swing = 1 if harmful == effect.target.startswith(("enemy", "played")) else -1
    return swing / 2 if effect.standing else swing


class Judge:
    """Weighs the positions that may follow one state, for one seat."""

    def __init__(self, state: State, seat: int, weights: Weights = WEIGHTS) -> None:
        self.seat, self.weights, self._house = seat, weights, state.setup.house
        fewer, more = sorted(side.lives for side in state.sides)
        self.future = weights.near_future + weights.far_future * min(20.0, (2 * fewer + more) / 3)
        # Most moves leave most skeletons alone. Each entry keeps its object alive, so that no id is reused.
        self._forces: dict[int, tuple[Skeletons, Force, Force]] = {}
        self._promises: dict[int, tuple[Skeleton, float]] = {}

    def worth(self, state: State) -> float:
        """Counts the attack that is being paid or may still be made this turn."""
        turn, weights = state.turn, self.weights
        mover, waiter = state.sides[turn.player], state.sides[1 - turn.player]
        sign = 1 if turn.player == self.seat else -1
        if mover.lives <= 0 or waiter.lives <= 0:
            return sign * VICTORY * ((mover.lives > 0) - (waiter.lives > 0))
        _, movers_now, movers = self.forces(mover.skeletons)
        _, waiters_now, waiters = self.forces(waiter.skeletons)
        ours, theirs = damages(movers, waiters), damages(waiters, movers)
        our_best, their_best = max(ours), max(theirs)
        if turn.debt:
            due = 0 if turn.debt.parts_paid else turn.debt.owed
        elif turn.built or turn.opening:
            due = 0
        elif movers_now is movers and waiters_now is waiters:
            due = our_best
        else:
            due = max(damages(movers_now, waiters_now))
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

    def forces(self, skeletons: Skeletons) -> tuple[Skeletons, Force, Force]:
        """The skeletons, their force now, and their force once this turn's boosts have worn off."""
        known = self._forces.get(id(skeletons))
        if known is None:
            now = lasting = self._force(skeletons)
            for skeleton in skeletons:
                if skeleton.charms:
                    lasting = self._force(tuple(assemble(s.bones) if s.charms else s for s in skeletons))
                    break
            known = self._forces[id(skeletons)] = (skeletons, now, lasting)
        return known

    def _force(self, skeletons: Skeletons) -> Force:
        headed = []
        weight = front = back = legs = parts = 0
        for figures in fighters(skeletons, self._house):
            if figures.heads:
                headed.append(figures)
            if figures.weight > weight:
                weight = figures.weight
            if figures.front > front:
                front = figures.front
            if figures.back > back:
                back = figures.back
            if figures.legs > legs:
                legs = figures.legs
        weights = self.weights
        promise = weights.weight * weight + weights.front * front + weights.back * back + weights.legs * legs
        for skeleton in skeletons:
            known = self._promises.get(id(skeleton))
            if known is None:
                known = self._promises[id(skeleton)] = (skeleton, self._promise(skeleton))
            promise += known[1]
            parts += len(skeleton.parts)
        if skeletons:
            promise += weights.skeleton
        if headed:
            promise += weights.head
        return Force(headed, weight, front, back, legs, parts, promise + weights.part * parts)

    def _promise(self, skeleton: Skeleton) -> float:
        weights, figures = self.weights, skeleton.figures
        promise = -weights.skeleton
        free_joints = 2 - 2 * len(skeleton.bones)
        for bone in skeleton.bones:
            free_joints += bone.card.joints
            if bone.card.is_hand and not bone.gear:
                promise += weights.free_hand
        for part in skeleton.parts:
            parting_gift = 0.0
            for effect in part.card.effects:
                if effect.when == "lost":
                    parting_gift += lives_swing(effect)
                elif effect.when == "turn":
                    promise += weights.each_turn * lives_swing(effect)
                elif effect.when == "hit" and figures.heads:
                    promise += weights.on_hit * lives_swing(effect)
            if parting_gift:
                promise += weights.when_lost * parting_gift - weights.fodder * (parting_gift > 0)
        # The first free joints matter most, and a skeleton of one closed bone has nothing to build on.
        promise += weights.free_joint * _JOINT_WORTH[min(free_joints, 6)] * min(3, len(skeleton.bones) + 1) / 2
        if figures.heads:
            promise += weights.attack * figures.attack + weights.pierce * figures.pierce
        elif free_joints:
            promise += weights.headless_attack * figures.attack
        if figures.leg_bones:
            promise += weights.spare_jump * max(0, min(8, figures.jumps - figures.weight + 4))
            promise += weights.spare_carrying * max(0, min(8, figures.carries - figures.weight + 2))
        return promise


_JOINT_WORTH = (0.0, 1.0, 1.7, 2.2, 2.5, 2.7, 2.8)
