"""An attack, from its declaration to its payment."""

from msgspec.structs import replace

from kostlivec.rules.duel import events
from kostlivec.rules.duel.combat import Attack, AttackKind, work_out
from kostlivec.rules.duel.effects import breaking, chains
from kostlivec.rules.duel.effects.auras import with_auras
from kostlivec.rules.duel.parts import Part
from kostlivec.rules.duel.skeleton import all_parts, find, locate
from kostlivec.rules.duel.state import State
from kostlivec.rules.duel.step import Step
from kostlivec.rules.duel.view import Debt


def declare(step: Step, kind: AttackKind) -> None:
    turn = step.state.turn
    debt = _debt_for(step.state, kind)
    step.set_turn(replace(turn, built=True, attacked=True, debt=debt))
    step.events.append(events.Attacked(turn.player, debt.attack))
    if step.is_in_a_deck("attacks"):
        step.line_up(turn.player, _parts_in(step.state, debt.attack, least_damage=0), "attacks", kind)
    if step.is_in_a_deck("attacked"):
        step.line_up(1 - turn.player, all_parts(step.state.sides[1 - turn.player].skeletons), "attacked", kind)
    chains.run(step)


def _debt_for(state: State, kind: AttackKind, blocked: int = 0) -> Debt:
    seat = state.turn.player
    attack = work_out(kind, state.sides[seat].skeletons, state.sides[1 - seat].skeletons, state.setup.house)
    hitters = [part.id for part in _parts_in(state, attack, least_damage=1) if "hit" in part.card.triggers]
    return Debt(attack, tuple(hitters), blocked)


def _parts_in(state: State, attack: Attack, least_damage: int) -> list[Part]:
    skeletons = state.sides[state.turn.player].skeletons
    taking_part = tuple([skeletons[blow.skeleton] for blow in attack.blows if blow.damage >= least_damage])
    return all_parts(skeletons if taking_part and "pooled" in state.setup.house else taking_part)


def rework(step: Step, debt: Debt) -> Debt:
    """The attack as it now stands, after whatever effects have done. The first part paid fixes it."""
    if debt.parts_paid or debt.cancelled:
        return debt
    step.state = with_auras(step.state)
    anew = _debt_for(step.state, debt.attack.kind, debt.blocked)
    if anew.attack != debt.attack:
        step.events.append(events.AttackReworked(step.state.turn.player, anew.attack))
    step.set_turn(replace(step.state.turn, debt=anew))
    return anew


def must_pay(state: State, debt: Debt) -> bool:
    """A payment in parts also ends when the lost parts' own effects have emptied the table."""
    stripped = debt.parts_paid and not state.sides[1 - state.turn.player].skeletons
    return debt.owed > 0 and (not stripped or "split-damage" in state.setup.house)


def pay_lives(step: Step) -> None:
    turn = step.state.turn
    assert turn.debt
    step.change_lives(1 - turn.player, -turn.debt.owed)
    close(step, turn.debt, lives=turn.debt.owed)


def pay_part(step: Step, part_id: int) -> None:
    turn = step.state.turn
    seat, debt = 1 - turn.player, turn.debt
    assert debt
    spot = locate(step.state.sides[seat].skeletons, part_id)
    paid = replace(debt, parts_paid=debt.parts_paid + 1, absorbed=debt.absorbed + spot.part.card.pays_for - 1)
    step.set_turn(replace(turn, debt=paid))
    breaking.lose(step, seat, spot, None, debt.attack.kind)
    chains.run(step)


def close(step: Step, debt: Debt, lives: int = 0) -> None:
    attacker = step.state.turn.player
    step.set_turn(replace(step.state.turn, debt=None))
    if lives or debt.parts_paid:
        step.events.append(events.Paid(1 - attacker, debt.attack.kind, lives, debt.parts_paid))
        spots = [find(step.state.sides[attacker].skeletons, part_id) for part_id in debt.hitters]
        step.line_up(attacker, [spot.part for spot in spots if spot], "hit", debt.attack.kind)
        chains.run(step)
