"""The course of a duel: which move does what, and who is asked next."""

from collections.abc import Iterable
from typing import assert_never, cast

from msgspec.structs import replace

from kostlivec.rules.duel import attacking, digging, events, playing
from kostlivec.rules.duel.effects import chains
from kostlivec.rules.duel.effects.auras import with_auras
from kostlivec.rules.duel.legal import link_moves, may_hold_spell
from kostlivec.rules.duel.moves import (
    Cast,
    Choose,
    DuelMove,
    Link,
    Pass,
    PayLives,
    PayPart,
    Pick,
    Play,
    PutUnder,
    Roll,
    Shuffle,
    Strike,
    Swap,
    Unearth,
    Use,
)
from kostlivec.rules.duel.setting_up import after_the_lot, side_start
from kostlivec.rules.duel.skeleton import all_parts, without_charms
from kostlivec.rules.duel.state import State, find_part
from kostlivec.rules.duel.step import Step
from kostlivec.rules.duel.view import HAND_SIZE, LAST_ROUND, MOST_EXCHANGED, QUIET_ROUNDS, Turn
from kostlivec.rules.game import CHANCE, Concede, Event, Lot, Move, TurnBegan


def advance(state: State, move: Move) -> tuple[State, list[Event]]:
    step = Step(state)
    _make(step, cast(DuelMove, move))
    if step.state.round and not step.state.outcome:
        if type(move) is Cast and may_hold_spell(step.state, 1 - state.actor, "spell-cast"):
            step.ask(1 - state.actor, "answer")
        else:
            _move_on(step)
    return with_auras(step.state), step.events


def try_move(state: State, move: Move) -> tuple[State, list[Event]]:
    """What a move does by itself if nobody answers it, as far as the first choice or die. No turn ends.

    For previews and bots only. The state's `phase` and `actor` are stale, so play cannot go on from it.
    """
    if state.turn.is_paused and not isinstance(move, Choose | Roll | Pass):
        state = replace(state, turn=replace(state.turn, choice=None, rolling=False, chain=(), queue=()))
    step = Step(state)
    _make(step, cast(DuelMove, move))
    turn = step.state.turn
    while turn.spells and not turn.is_paused:
        chains.resolve_spell(step)
        turn = step.state.turn
    if turn.debt and (state.turn.debt or turn.effects_done != state.turn.effects_done):
        attacking.rework(step, turn.debt)
    return with_auras(step.state), step.events


def try_moves(state: State, moves: Iterable[Move]) -> tuple[State, list[Event]]:
    """As `try_move`, for an attack or a payment that goes on over several moves."""
    happened: list[Event] = []
    for move in moves:
        state, more = try_move(state, move)
        happened += more
        if state.turn.debt and state.turn.debt.owed:
            state = replace(state, actor=1 - state.turn.player, phase="pay")
    return state, happened


def _make(step: Step, move: DuelMove) -> None:
    match move:
        case Play():
            playing.play(step, move)
        case Swap():
            playing.swap(step, move)
        case PayPart():
            attacking.pay_part(step, move.part)
        case Cast():
            playing.cast(step, move)
        case Pass():
            _pass(step)
        case Strike():
            attacking.declare(step, move.kind)
        case PayLives():
            attacking.pay_lives(step)
        case Link():
            playing.link(step, move)
        case Use():
            playing.use(step, move)
        case Choose():
            chains.resume_with_choice(step, move)
        case PutUnder():
            _put_under(step, move)
        case Roll():
            chains.resume_with_roll(step, move.face)
        case Shuffle():
            _shuffle(step, move)
        case Lot():
            step.state = replace(step.state, first=move.first, phase=after_the_lot(step.state.setup))
        case Unearth():
            digging.unearth(step, move)
        case Pick():
            digging.pick(step, move)
        case Concede():
            step.events.append(events.Conceded(move.seat))
            step.end(1 - move.seat, "conceded")
        case _:
            assert_never(move)


def _shuffle(step: Step, move: Shuffle) -> None:
    pile = step.state.piles[move.seat] + move.order
    dealt = HAND_SIZE if side_start(step.state, move.seat).hand is None else 0
    step.put_in_hand(move.seat, pile[:dealt])
    step.set_pile(move.seat, pile[dealt:])
    step.state = replace(step.state, shuffled=move.seat + 1, round=move.seat)
    if move.seat == 1:
        _begin_game(step)


def _begin_game(step: Step) -> None:
    """A start that gives the first player's hand, or an attack, is already past the beginning of the turn."""
    first, setup = step.state.first, step.state.setup
    attack = setup.start.attack if setup.start else None
    turn = Turn(first, opening="fair-opening" in setup.house and not attack)
    _begin_turn(step, turn, with_effects=not attack and side_start(step.state, first).hand is None)
    if attack:
        step.state = with_auras(step.state)
        attacking.declare(step, attack)


def _put_under(step: Step, move: PutUnder) -> None:
    seat, turn = step.state.actor, step.state.turn
    step.put_under(seat, step.take_from_hand(seat, move.card))
    step.set_turn(replace(turn, exchanged=turn.exchanged + 1))
    step.events.append(events.Exchanged(seat))


def _pass(step: Step) -> None:
    """Passing on an answer changes nothing: the spells resolve as the game moves on."""
    turn, phase = step.state.turn, step.state.phase
    if turn.choice:
        chains.resume_with_choice(step, None)
    elif phase == "build":
        step.set_turn(replace(turn, built=True))
        step.events.append(events.AttackDeclined(turn.player))
    elif phase == "link":
        step.set_turn(replace(turn, linking=None))
    elif phase == "react":
        step.set_turn(replace(turn, fresh=None))
    elif phase == "exchange":
        step.set_turn(replace(turn, exchanged=MOST_EXCHANGED))


def _move_on(step: Step) -> None:
    """Does all that needs no decision, innermost business first, until someone is asked or the game ends."""
    while not (state := step.state).outcome:
        turn = state.turn
        player, opponent = turn.player, 1 - turn.player
        if not chains.both_alive(state):
            alive = [seat for seat in (0, 1) if state.sides[seat].lives > 0]
            step.end(alive[0] if alive else None, "lives")
        elif turn.choice:
            return step.ask(turn.choice.seat, "choose")
        elif turn.rolling:
            return step.ask(CHANCE, "roll")
        elif turn.linking:
            if link_moves(state):
                return step.ask(turn.linking[0], "link")
            step.set_turn(replace(turn, linking=None))
        elif turn.later_links:
            step.set_turn(replace(turn, linking=turn.later_links[0], later_links=turn.later_links[1:]))
        elif turn.spells:
            chains.resolve_spell(step)
        elif turn.fresh is not None:
            if may_hold_spell(state, opponent, "part-played") and find_part(state, turn.fresh):
                return step.ask(opponent, "react")
            step.set_turn(replace(turn, fresh=None))
        elif turn.debt:
            debt = attacking.rework(step, turn.debt)
            if attacking.must_pay(step.state, debt):
                return step.ask(opponent, "pay")
            attacking.close(step, debt)
        elif not turn.built:
            return step.ask(player, "build")
        elif _may_exchange(state):
            return step.ask(player, "exchange")
        elif not turn.ending and step.is_in_a_deck("turn-end"):
            step.set_turn(replace(turn, ending=True))
            step.line_up(player, all_parts(state.sides[player].skeletons), "turn-end")
            chains.run(step)
        else:
            _end_turn(step)
    return None


def _may_exchange(state: State) -> bool:
    turn = state.turn
    is_due = not turn.played and not turn.ending and turn.exchanged < MOST_EXCHANGED
    return is_due and bool(state.hands[turn.player] and state.piles[turn.player])


def _end_turn(step: Step) -> None:
    state = step.state
    player = state.turn.player
    step.draw(player, HAND_SIZE - len(state.hands[player]))
    for seat, side in enumerate(state.sides):
        if any(skeleton.charms for skeleton in side.skeletons):
            step.set_skeletons(seat, tuple(map(without_charms, side.skeletons)))
    if player != state.first:
        if state.round - state.last_active_round >= QUIET_ROUNDS or state.round >= LAST_ROUND:
            lead = state.sides[0].lives - state.sides[1].lives
            winner = None if lead == 0 else 0 if lead > 0 else 1
            step.end(winner, "round-limit" if state.round >= LAST_ROUND else "stalemate")
            return
        step.state = replace(step.state, round=state.round + 1)
    _begin_turn(step, Turn(1 - player))


def _begin_turn(step: Step, turn: Turn, *, with_effects: bool = True) -> None:
    step.set_turn(turn)
    step.events.append(TurnBegan(turn.player, step.state.round))
    if with_effects and step.is_in_a_deck("turn"):
        step.line_up(turn.player, all_parts(step.state.sides[turn.player].skeletons), "turn")
        chains.run(step)
