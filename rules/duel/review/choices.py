"""What a choice cost. It is judged from the player's view alone, in random deals of the unseen cards."""

from collections.abc import Iterator, Sequence
from random import Random
from statistics import fmean, stdev

from msgspec import Struct
from msgspec.structs import replace

from kostlivec.rules.duel.bots.judge import Judge
from kostlivec.rules.duel.bots.move_scores import score_moves
from kostlivec.rules.duel.bots.normal import best_of
from kostlivec.rules.duel.bots.shortlist import shortlists
from kostlivec.rules.duel.bots.weights import WEIGHTS
from kostlivec.rules.duel.game import GAME
from kostlivec.rules.duel.legal import legal_moves
from kostlivec.rules.duel.moves import PASS, PayLives, PayPart, Pick
from kostlivec.rules.duel.review.chances import chance_of
from kostlivec.rules.duel.skeleton import all_parts
from kostlivec.rules.duel.state import State, imagine, known_state, view_of
from kostlivec.rules.duel.turns import advance
from kostlivec.rules.duel.view import View
from kostlivec.rules.game import CHANCE, Concede, Move
from kostlivec.rules.match import Match

Line = tuple[Move, ...]
"""One move, or all those of a payment in parts."""

LEAST_COST = 0.03
"""Anything smaller is lost in the estimate's own error."""
_RIVALS = 4
_SUSPECTS = 10
_TURNS_AHEAD = 4
_HEAT, _DEALS, _MOST_DEALS = 5, 16, 64
_SURE = 2.0
"""In standard errors."""
_USUAL_TABLE = 24
_LONGEST_TRIAL = 120
_HASTY = replace(WEIGHTS, foresight=0.0)


class Decision(Struct, frozen=True):
    length: int
    """The number of moves before it."""
    view: View
    played: Line


class Suspect(Struct, frozen=True):
    decision: Decision
    rivals: tuple[Line, ...]
    rough_cost: float


class Mistake(Struct, frozen=True):
    decision: Decision
    better: Line
    chance_played: float
    chance_better: float
    sequel: tuple[tuple[View, Move], ...] = ()
    """How the turn might go on after the better move, each step with the view before it."""

    @property
    def cost(self) -> float:
        return self.chance_better - self.chance_played


def decisions_of(match: Match, seat: int) -> list[Decision]:
    """All but a draft's picks and giving up."""
    found: list[Decision] = []
    for length, move in enumerate(match.moves):
        state = match.states[length]
        if state.actor != seat or isinstance(move, Pick | Concede):
            continue
        last = found[-1] if found else None
        if last and last.length + len(last.played) == length and _goes_on(last.played, state, move):
            found[-1] = replace(last, played=(*last.played, move))
        else:
            found.append(Decision(length, view_of(state, seat), (move,)))
    return found


def _goes_on(line: Line, state: State, move: Move) -> bool:
    return isinstance(line[-1], PayPart) and state.phase == "pay" and isinstance(move, PayPart | PayLives)


def suspects(decisions: Sequence[Decision]) -> list[Suspect]:
    """Those worth a closer look, by how their turn would have ended: the likeliest first, and one of a turn at most."""
    found = sorted(filter(None, map(_suspect, decisions)), key=lambda suspect: -suspect.rough_cost)
    by_turn: dict[int, Suspect] = {}
    for suspect in found:
        by_turn.setdefault(suspect.decision.view.turn_number, suspect)
    return list(by_turn.values())[:_SUSPECTS]


def _suspect(decision: Decision) -> Suspect | None:
    view = decision.view
    if not (rivals := [line for line in _likely_lines(view) if set(line) != set(decision.played)]):
        return None
    played, *others = _trial(view, [decision.played, *rivals[:_RIVALS]], 0, turns=1)
    # The same chance means the same table, reached in another order.
    gains = {line: chance - played for line, chance in zip(rivals, others, strict=False) if chance != played}
    return Suspect(decision, tuple(gains), max(gains.values())) if gains else None


def _likely_lines(view: View) -> list[Line]:
    """The best way to play each card, to attack and to pay, by the rule of thumb. The normal bot's own comes first."""
    state = known_state(view)
    if len(legal := legal_moves(state)) < 2:
        return []
    moves, judge = [move for listed in shortlists(state, legal) for move in listed], Judge(state, state.actor)
    scores = dict(zip(moves, score_moves(state, moves, judge), strict=True))
    unlike: dict[object, Move] = {}
    for move in (best_of(state, legal, judge), *sorted(moves, key=lambda move: -scores[move])):
        unlike.setdefault((type(move), getattr(move, "card", None)) if state.phase in ("build", "pay") else move, move)
    return [_completed(view, move) for move in list(unlike.values())[: _RIVALS + 1]]


def _completed(view: View, move: Move) -> Line:
    line: Line = (move,)
    state = imagine(view)
    while isinstance(line[-1], PayPart):
        state = advance(state, line[-1])[0]
        if not (payments := [each for each in legal_moves(state) if _goes_on(line, state, each)]):
            break
        line += (_hasty_move(state, payments),)
    return line


def mistake_in(suspect: Suspect) -> Mistake | None:
    """A heat picks the best rival. Fresh deals then price it, or its luck in the heat would count as merit."""
    decision, view, better = suspect.decision, suspect.decision.view, suspect.rivals[0]
    if len(suspect.rivals) > 1:
        heat = [_trial(view, suspect.rivals, -deal) for deal in range(1, _HEAT + 1)]
        better = max(zip(suspect.rivals, zip(*heat, strict=True), strict=True), key=lambda pair: sum(pair[1]))[0]
    size = sum(len(all_parts(side.skeletons)) for side in view.sides)
    results = []
    for deal in range(1, max(_DEALS, _MOST_DEALS * _USUAL_TABLE // max(size, _USUAL_TABLE)) + 1):
        results.append(_trial(view, (decision.played, better), deal))
        if deal >= _DEALS:
            costs = [instead - played for played, instead in results]
            cost, error = fmean(costs), stdev(costs) / deal**0.5
            if cost + error < LEAST_COST:
                return None
            if error < cost / 5 or error < LEAST_COST / 3:
                break
    if cost < max(LEAST_COST, _SURE * error):
        return None
    chance_played, chance_better = map(fmean, zip(*results, strict=True))
    return Mistake(decision, better, chance_played, chance_better, tuple(_sequel(view, better)))


def _sequel(view: View, line: Line) -> Iterator[tuple[View, Move]]:
    """Up to the attack, if nobody casts a spell at it. It ends early at a die, or at a card not yet drawn."""
    state, held = imagine(view), {card.id for card in view.hand_cards}
    for move in line:
        state = advance(state, move)[0]
    for _ in range(_LONGEST_TRIAL):
        if state.outcome or state.turn_number != view.turn_number or state.actor == CHANCE or state.phase == "pay":
            return
        moves = legal_moves(state)
        move = _hasty_move(state, moves) if state.actor == view.actor else PASS
        if move not in moves or getattr(move, "card", None) not in (None, *held):
            return
        if move != PASS:
            yield view_of(state, view.actor), move
        state = advance(state, move)[0]


def _trial(view: View, lines: Sequence[Line], deal: int, turns: int = _TURNS_AHEAD) -> list[float]:
    """The player's chance after each line, all in the same deal."""
    state = imagine(view, Random(f"{view.turn_number}/{deal}"))
    return [chance_of(_played_on(state, line, turns, Random(deal)), view.actor) for line in lines]


def _played_on(state: State, line: Line, turns: int, dice: Random) -> State:
    """By the rule of thumb on both sides, until so many turns have ended."""
    last_turn = state.turn_number + turns
    for move in line:
        state = advance(state, move)[0]
    for _ in range(_LONGEST_TRIAL):
        if state.outcome or state.turn_number >= last_turn:
            break
        move = GAME.draw_chance(state, dice) if state.actor == CHANCE else _hasty_move(state, legal_moves(state))
        state = advance(state, move)[0]
    return state


def _hasty_move(state: State, moves: Sequence[Move]) -> Move:
    return moves[0] if len(moves) == 1 else best_of(state, moves, Judge(state, state.actor, _HASTY))
