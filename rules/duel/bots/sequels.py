"""What comes of a move once its own questions are answered: the die, the chosen target and the links."""

from msgspec.structs import replace

from kostlivec.rules.duel.bots.judge import Judge
from kostlivec.rules.duel.legal import choice_moves
from kostlivec.rules.duel.moves import PASS, Link, Roll
from kostlivec.rules.duel.skeleton import find
from kostlivec.rules.duel.state import State
from kostlivec.rules.duel.turns import try_move
from kostlivec.rules.game import Move

_USUAL_ROLL = Roll(3)
_QUESTIONS = 3
_TARGETS = 8
_SKELETONS = 2
"""The most that are tried of each, so that no card makes a bot slow."""
_EFFECTS_TO_A_WEIGHING = 6
"""Trying a long chain of effects counts against the hard bot's budget."""


def followed(state: State, move: Move, judge: Judge) -> tuple[float, State]:
    """The worth of the table that the move leads to, and that table."""
    after = try_move(state, move)[0]
    for _ in range(_QUESTIONS):
        if not after.turn.is_paused:
            break
        after = _answered(after, judge)
    worth, turn = judge.worth(after), after.turn
    judge.weighed += (turn.effects_done - state.turn.effects_done) // _EFFECTS_TO_A_WEIGHING
    for seat, bone_id in (turn.linking, *turn.later_links) if turn.linking else turn.later_links:
        if seat == judge.seat and len(after.sides[seat].skeletons) > 1:
            worth, after = _linked(after, worth, bone_id, judge)
    return worth, after


def _answered(state: State, judge: Judge) -> State:
    choice = state.turn.choice
    if not choice or choice.zone != "table":
        return try_move(state, PASS if choice else _USUAL_ROLL)[0]
    results = [try_move(state, answer)[0] for answer in choice_moves(state)[-_TARGETS:]]
    return (max if choice.seat == judge.seat else min)(results, key=judge.worth)


def _linked(state: State, worth: float, bone_id: int, judge: Judge) -> tuple[float, State]:
    """With the best link of that bone to one of the largest other skeletons, if any is better than none."""
    skeletons = state.sides[judge.seat].skeletons
    spot, best = find(skeletons, bone_id), (worth, state)
    if not spot or not spot.part.free_joints:
        return best
    state = replace(state, turn=replace(state.turn, linking=(judge.seat, bone_id)))
    others = sorted((each for each in skeletons if each is not spot.skeleton), key=lambda each: -len(each.parts))
    open_bones = [found for each in others if (found := [bone for bone in each.bones if bone.free_joints])]
    tried = _TARGETS if state.setup.decks[judge.seat].sees_shape else 1
    for bone in [bone for bones in open_bones[:_SKELETONS] for bone in bones[:tried]][:_TARGETS]:
        after = try_move(state, Link(bone.id))[0]
        if (linked := judge.worth(after)) > best[0]:
            best = (linked, after)
    return best
