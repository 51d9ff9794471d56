"""The order in which effects go off, and their pauses for a choice or a die.

A card's effects go off in the order written. What they set off in other cards waits until it is done, oldest first.
Every chain ends, since a turn has only `MOST_EFFECTS`. The effects of rules version 1 need no limit: each link in their
chains takes a part off the table, and only a move adds one.
"""

from msgspec.structs import replace

from kostlivec.rules.duel import events
from kostlivec.rules.duel.effects import breaking
from kostlivec.rules.duel.effects.actions import act, act_on, choose_card
from kostlivec.rules.duel.effects.aims import times_now
from kostlivec.rules.duel.language import Effect, Trigger
from kostlivec.rules.duel.moves import Choose
from kostlivec.rules.duel.state import State, find_part
from kostlivec.rules.duel.step import Step
from kostlivec.rules.duel.view import MOST_EFFECTS, Due

_IS_ALSO: dict[Trigger, Trigger] = {"paid": "lost", "swapped-in": "played"}


def both_alive(state: State) -> bool:
    return state.sides[0].lives > 0 and state.sides[1].lives > 0


def run(step: Step) -> None:
    """Works through the step's chain and queue. At a pause, what is left of them goes into the turn."""
    while step.chain or step.queue:
        if step.chain:
            due = step.chain.pop(0)
        else:
            due = step.queue.pop(0)
            if not both_alive(step.state) or not find_part(step.state, due.part):
                continue
        if not _go_off(step, due):
            return _put_by(step)
    return None


def _put_by(step: Step) -> None:
    step.set_turn(replace(step.state.turn, chain=tuple(step.chain), queue=tuple(step.queue)))
    step.chain, step.queue = [], []


def _go_off(step: Step, due: Due) -> bool:
    """False if it has paused, and waits at the head of the chain."""
    turn = step.state.turn
    before = (len(step.events), turn.linking, turn.later_links)
    for done, effect in enumerate(due.card.effects[due.done :], due.done + 1):
        if not _answers(effect, due):
            continue
        count = times_now(step.state, due.seat, effect, due.part, due.counters, due.die)
        if count and _is_within_limit(step):
            act(step, due, effect, effect.amount * count)
            turn = step.state.turn
            if turn.is_paused:
                step.chain.insert(0, replace(due, done=done))
                return False
    if due.trigger == "cast" and not due.done and before == (len(step.events), turn.linking, turn.later_links):
        step.events.append(events.Fizzled(due.seat, due.card))
    if due.trigger == "use" and "discard" in due.card.costs and (found := find_part(step.state, due.part)):
        breaking.lose(step, *found, due.card)
    return True


def _answers(effect: Effect, due: Due) -> bool:
    if effect.when != due.trigger and effect.when != _IS_ALSO.get(due.trigger):
        return False
    if effect.about and not (due.other and not due.other.labels.isdisjoint(effect.about)):
        return False
    return effect.attack in (None, due.attack)


def _is_within_limit(step: Step) -> bool:
    turn = step.state.turn
    step.set_turn(replace(turn, effects_done=turn.effects_done + 1))
    if step.state.has_limits and turn.effects_done == MOST_EFFECTS:
        step.events.append(events.LimitReached(turn.player, MOST_EFFECTS))
    return not step.state.has_limits or turn.effects_done < MOST_EFFECTS


def resolve_spell(step: Step) -> None:
    """The last one cast."""
    turn = step.state.turn
    spell = turn.spells[-1]
    step.set_turn(replace(turn, spells=turn.spells[:-1]))
    step.chain.append(Due(spell.seat, spell.card, "cast", aim=spell.target))
    run(step)


def resume_with_choice(step: Step, move: Choose | None) -> None:
    """None declines it."""
    choice = step.state.turn.choice
    assert choice
    _take_up(step)
    if move and move.part is not None:
        act_on(step, step.chain[0], choice.effect, choice.amount, move.part)
    elif move and move.card is not None:
        choose_card(step, choice, move.card)
    if step.state.turn.choice:
        _put_by(step)
    else:
        run(step)


def resume_with_roll(step: Step, face: int) -> None:
    _take_up(step)
    due = step.chain[0] = replace(step.chain[0], die=face)
    step.events.append(events.DieRolled(due.seat, face, due.card))
    run(step)


def _take_up(step: Step) -> None:
    turn = step.state.turn
    step.chain, step.queue = list(turn.chain), list(turn.queue)
    step.set_turn(replace(turn, choice=None, rolling=False, chain=(), queue=()))
