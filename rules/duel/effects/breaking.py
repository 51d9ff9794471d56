"""Parts leaving their skeletons, and what that sets off."""

from msgspec.structs import replace

from kostlivec.rules.duel import events
from kostlivec.rules.duel.cards import Card
from kostlivec.rules.duel.effects.aims import place_for
from kostlivec.rules.duel.language import AttackKind, Trigger
from kostlivec.rules.duel.parts import Part, Skeletons, Spot
from kostlivec.rules.duel.placing import spare_hands
from kostlivec.rules.duel.skeleton import all_parts, locate, with_cut, with_part, without_part
from kostlivec.rules.duel.step import Step
from kostlivec.rules.duel.view import Due


def lose(step: Step, table: int, spot: Spot, source: Card | None, paid_for: AttackKind | None = None) -> None:
    """To the discard pile, with what it wears and holds."""
    pieces = _lift(step, table, spot)
    for part in (*spot.part.gear, spot.part):
        step.events.append(events.PartLost(table, part.card, source))
        _discard(step, table, part, paid_for)
    if step.is_in_a_deck("neighbour-lost"):
        step.set_off(table, neighbours_and_gear(spot), "neighbour-lost", spot.part.card)
    _settle(step, table, pieces)


def bury(step: Step, table: int, spot: Spot, source: Card) -> None:
    pieces = _lift(step, table, spot)
    for part in (*spot.part.gear, spot.part):
        step.put_under(part.owner(table), part.card)
        step.events.append(events.PartBuried(table, part.card, source))
    _settle(step, table, pieces)


def send_to_hand(step: Step, table: int, spot: Spot, source: Card) -> None:
    pieces = _lift(step, table, spot)
    for part in (*spot.part.gear, spot.part):
        step.put_in_hand(part.owner(table), (part.card.id,))
        step.events.append(events.Returned(part.owner(table), part.card, source))
    _settle(step, table, pieces)


def steal(step: Step, table: int, spot: Spot, source: Card) -> None:
    """A bone comes with its gear and stands alone until it is linked. Gear goes on the newest bone that it fits."""

    def taken(part: Part) -> Part:
        return replace(part, links=(), gear=tuple(map(taken, part.gear)), foreign=not part.foreign)

    thief, part = 1 - table, taken(spot.part)
    pieces = _lift(step, table, spot)
    own = step.state.sides[thief].skeletons
    own = with_part(own, part, None if part.card.is_bone else place_for(part, own))
    step.set_skeletons(thief, own)
    step.mark_active()
    step.events.append(events.Stolen(table, part.card, source))
    _settle(step, table, pieces)
    if part.card.is_bone:
        _settle(step, thief, own[-1:])
        let_link(step, thief, part.id)


def cut(step: Step, table: int, spot: Spot, source: Card, *, to_move: bool = False) -> None:
    parent = spot.skeleton.parent(spot.bone)
    assert parent
    skeletons = with_cut(step.state.sides[table].skeletons, spot)
    step.set_skeletons(table, skeletons)
    step.events.append(events.LinkCut(table, spot.bone.card, parent.card, source))
    _settle(step, table, skeletons[spot.index : spot.index + 2])
    if to_move:
        let_link(step, table, spot.bone.id)


def let_link(step: Step, seat: int, bone_id: int) -> None:
    turn = step.state.turn
    if turn.linking:
        step.set_turn(replace(turn, later_links=(*turn.later_links, (seat, bone_id))))
    else:
        step.set_turn(replace(turn, linking=(seat, bone_id)))


def neighbours_and_gear(spot: Spot) -> list[Part]:
    """The parts that have the one at `spot` for a neighbour."""
    return [part for bone in spot.skeleton.neighbours(spot.part) for part in (bone, *bone.gear)]


def _lift(step: Step, table: int, spot: Spot) -> Skeletons:
    """Takes a part off the table, and gives what is left of its skeleton."""
    before = step.state.sides[table].skeletons
    after = without_part(before, spot)
    step.set_skeletons(table, after)
    return after[spot.index : spot.index + 1 + len(after) - len(before)]


def _discard(step: Step, table: int, part: Part, paid_for: AttackKind | None = None) -> None:
    card, seat, owner = part.card, part.master(table), part.owner(table)
    step.discard(owner, card)
    step.mark_active()
    if "lost" in card.triggers or "paid" in card.triggers:
        when: Trigger = "paid" if paid_for else "lost"
        step.chain.append(Due(seat, card, when, attack=paid_for, counters=part.counters, foreign=owner != seat))


def _settle(step: Step, table: int, pieces: Skeletons) -> None:
    """What follows once a skeleton has become these pieces."""
    if len(pieces) > 1:
        step.events.append(events.FellApart(table, len(pieces)))
        if step.is_in_a_deck("fell-apart"):
            step.set_off(table, all_parts(pieces), "fell-apart")
    for piece in pieces:
        if unwieldy := [part for part in piece.parts if part.card.hands > 1]:
            short = -spare_hands(piece)
            while short > 0:
                item, skeletons = unwieldy.pop(), step.state.sides[table].skeletons
                short -= item.card.hands
                step.set_skeletons(table, without_part(skeletons, locate(skeletons, item.id)))
                step.events.append(events.Dropped(table, item.card))
                _discard(step, table, item)
